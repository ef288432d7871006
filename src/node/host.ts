import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Host } from "../host.js";
import { normalisePicture } from "./picture.js";

export const PACKAGE = new URL("../../", import.meta.url);

/** Reads the fonts and icons that are installed with Delvepress. */
export const nodeHost: Host = {
  font: (file) => readFile(new URL(`fonts/${file}`, PACKAGE)),
  icons: async () => createRequire(import.meta.url)("@iconify-json/game-icons/icons.json"),
  picture: normalisePicture,
};
