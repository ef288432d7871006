import { readdir, readFile, stat } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { ThemeSource } from "../host.js";
import { filesBeside } from "./beside.js";
import { PACKAGE } from "./host.js";

const THEMES = new URL("themes/", PACKAGE);

export async function bundledThemes(): Promise<string[]> {
  const files = await readdir(THEMES);
  return files.flatMap((file) => /^(.+)\.yaml$/.exec(file)?.[1] ?? []).sort();
}

/** Reads a theme file or, if there is no file of that name, the bundled theme that has it. */
export async function openTheme(nameOrPath: string): Promise<ThemeSource> {
  const isFile = await stat(nameOrPath).then(
    (found) => !found.isDirectory(),
    () => false,
  );
  const isBundled = !isFile && (await bundledThemes()).includes(nameOrPath);
  const file = isBundled ? fileURLToPath(new URL(`${nameOrPath}.yaml`, THEMES)) : nameOrPath;
  return { file, content: await readFile(file), readFile: filesBeside(file) };
}
