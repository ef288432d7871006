import { lstat, mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PARTS } from "../base/settings.js";
import type { BuiltKit } from "../compile.js";
import type { Manifest, ManifestRow } from "../print/manifest.js";

const MANIFEST = "manifest.json";

/**
 * Writes a kit's PDFs and `manifest.json` to a folder. Parts that are there from before keep their files and rows.
 * Every file is written in full under another name first, so a full disk leaves the old kit whole.
 */
export async function writeKit({ parts }: BuiltKit, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  const earlier = await earlierRows(folder);
  const pieces: ManifestRow[] = [];
  for (const part of PARTS) {
    const file = `${part}.pdf`;
    const fresh = parts.find((each) => each.part === part)?.pieces;
    const isThere = fresh || (await lstat(join(folder, file)).catch(() => undefined));
    if (isThere) pieces.push(...(fresh ?? earlier.filter((row) => row?.file === file)));
  }
  const manifest = `{\n  "pieces": [\n${pieces.map((row) => `    ${JSON.stringify(row)}`).join(",\n")}\n  ]\n}\n`;

  const files = [...parts, { file: MANIFEST, bytes: manifest }].map(({ file, bytes }) => ({
    bytes,
    path: join(folder, file),
    draft: join(folder, `.${file}.${process.pid}.tmp`),
  }));
  try {
    for (const { path, draft, bytes } of files) {
      // Found now, this cannot stop the renaming halfway.
      if ((await lstat(path).catch(() => undefined))?.isDirectory()) {
        throw Object.assign(new Error(`${path} is a folder`), { code: "EISDIR", path });
      }
      await writeFile(draft, bytes);
    }
    for (const { path, draft } of files) await rename(draft, path);
  } finally {
    await Promise.all(files.map(({ draft }) => rm(draft, { force: true })));
  }
}

async function earlierRows(folder: string): Promise<ManifestRow[]> {
  try {
    const { pieces }: Manifest = JSON.parse(await readFile(join(folder, MANIFEST), "utf8"));
    return Array.isArray(pieces) ? pieces : [];
  } catch {
    return [];
  }
}
