import { randomInt } from "node:crypto";
import { join } from "node:path";
import { counted } from "../base/lists.js";
import { type RollOptions, type RollResult, roll, rollPages } from "../commands/roll.js";
import { folderFor } from "../node/themes.js";
import { writeDungeon } from "../node/write-dungeon.js";
import { gameCalled, OptionError } from "../pipeline/options.js";
import type { RolledFile } from "../pipeline/screen.js";
import { readScreen } from "../pipeline/screen-options.js";
import { lackOfRenderer, showDiagnostics, tryOpen } from "./faults.js";
import { commandHost } from "./host.js";
import { EXIT, type Terminal } from "./terminal.js";
import { writing } from "./writing.js";

interface RollFlags extends Omit<RollOptions, "seed"> {
  seed?: string | undefined;
  out?: string | undefined;
  json?: boolean | undefined;
  "allow-folder"?: string[] | undefined;
}

/** Each file by its name, without the number of a level. */
const ABOUT: Record<string, string> = {
  "dungeon.pdf": "the map and its key, for the game master",
  "players-map.pdf": "the map with no key or secrets",
  "miniatures.pdf": "the whole map at the scale of the tiles, behind a key to its sheets",
  "dungeon.png": "the map with its numbers, for the game master",
  "dungeon.svg": "the map with its numbers, for the game master",
  "players-map.png": "the map with no key or secrets",
  "players-map.svg": "the map with no key or secrets",
  "dungeon.dd2vtt": "to import: the players' map with its walls, doors and lights",
  "battle-map.png": "its picture alone",
  "key.md": "the key, as text",
};

function fileRows(files: readonly RolledFile[]): string[] {
  const longest = Math.max(...files.map(({ file }) => file.length));
  return files.map(({ file, pages, grid }) => {
    const count = file.endsWith(".pdf") ? `${counted(pages, "page").padEnd(9)} ` : "";
    const size = grid ? `: ${grid.x} × ${grid.y} squares of ${grid.pixels} pixels` : "";
    return `  ${file.padEnd(longest)}  ${count}${ABOUT[file.replace(/-\d+\./, ".")]}${size}`;
  });
}

/** With `--json` and no `--out`, nothing is written. */
export async function rollCommand(theme: string, flags: RollFlags, terminal: Terminal): Promise<number> {
  const { out, json, play = "sheet", seed = String(randomInt(1, 1e6)) } = flags;
  if (out === "") throw new OptionError("--out needs the name of a folder");
  const target = readScreen(flags, gameCalled(play))?.target ?? "pdf";
  const source = await tryOpen(theme, flags["allow-folder"]);
  const options = { ...flags, seed };
  async function rolled(): Promise<RollResult> {
    if (!("content" in source)) return { diagnostics: [source], files: [] };
    if (json && !out) return { ...(await rollPages(source, commandHost, options)), files: [] };
    const lacks = target === "png" || target === "vtt" ? await lackOfRenderer(source) : [];
    return lacks.length ? { diagnostics: lacks, files: [] } : roll(source, commandHost, options);
  }
  const { diagnostics, dungeon, files } = await rolled();
  showDiagnostics(diagnostics, terminal);

  const name = (text: string): string => text.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 60);
  const folder = out ?? join("out", folderFor(theme), `${dungeon?.play}-${name(seed)}`);
  if (dungeon && files.length && !(await writing(() => writeDungeon(folder, dungeon, target, files), terminal)))
    return EXIT.badTheme;
  if (json) terminal.out(JSON.stringify({ ...dungeon, diagnostics }));
  else if (dungeon) {
    const places = counted(dungeon.areas.filter(({ key }) => key).length, "numbered place");
    terminal.out(
      [
        `A dungeon of ${places} is in ${folder}`,
        "",
        ...fileRows(files),
        ...(target === "vtt"
          ? ["", "Its secret doors are walls, so that players see no handle. Open one when it is found."]
          : []),
        "",
        `Its seed is ${seed}. Add --seed ${/^[\p{L}\p{N}][\p{L}\p{N}_.+-]*$/u.test(seed) ? seed : JSON.stringify(seed)} to roll the same one again.`,
      ].join("\n"),
    );
  }
  return dungeon ? EXIT.done : EXIT.badTheme;
}
