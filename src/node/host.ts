import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import zlib from "node:zlib";
import type { Host, PictureRequest } from "../assets/host.js";
import { recent } from "../base/lists.js";
import type { Bitmap } from "../drawing/frame.js";
import { digest } from "./ledger.js";
import { PACKAGE } from "./package.js";
import { normalisePicture } from "./picture.js";

/** Below this many bytes, handing work to another thread costs more than doing it. */
const WORTH_A_THREAD = 8000;

const deflateOnThread = promisify(zlib.deflate);

async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  // With room for all of its output, the other thread need not wait for this one.
  const chunkSize = Math.max(256, Math.ceil(bytes.length * 0.6));
  // This takes half the time and memory of zlib's usual settings, for a file that is a twentieth larger.
  if (bytes.length >= WORTH_A_THREAD)
    return deflateOnThread(bytes, { chunkSize, level: 4, windowBits: 14, memLevel: 7 });
  // Clearing zlib's usual tables would take longer than the work.
  return zlib.deflateSync(bytes, { chunkSize, level: 4, windowBits: 13, memLevel: 5 });
}

const pictures = recent<{ bitmap?: Bitmap }>(100);

/** Preparing a picture takes longer than the rest of a rebuild. */
async function picture(bytes: Uint8Array, request: PictureRequest): Promise<Bitmap> {
  const kept = pictures(JSON.stringify([digest(bytes), request]), () => ({}));
  kept.bitmap ??= await normalisePicture(bytes, request);
  return kept.bitmap;
}

async function png(svg: string): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  return sharp(Buffer.from(svg), { limitInputPixels: false, unlimited: true }).removeAlpha().png().toBuffer();
}

export const iconsPath = (): string => createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");

/** Reads the fonts and icons that are installed with Delvepress. To wait for other threads to do so would take longer. */
export const nodeHost: Host = {
  font: async (file) => readFileSync(new URL(`fonts/${file}`, PACKAGE)),
  // It is ASCII, which is quickest read as Latin-1.
  icons: async () => readFileSync(iconsPath(), "latin1"),
  deflate,
  picture,
  png,
};
