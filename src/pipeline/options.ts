import { oneOf } from "../base/lists.js";
import { DEFAULT_SETTINGS, type PrintSettings, SETTINGS } from "../base/settings.js";
import type { Game } from "../games/game.js";
import { GAMES } from "../games/index.js";
import { normalKey } from "../text/spelling.js";
import { LENGTHS, parseRooms } from "../theme/length.js";
import type { Theme } from "../theme/theme.js";
import { partsFor } from "./one-game.js";
import { PARTS, type Part } from "./parts.js";

/** The options of a build, named and written as on the command line. A bare number is in millimetres. */
export interface BuildOptions extends Partial<Record<keyof PrintSettings, string | number | boolean | undefined>> {
  /** The parts to make, in place of the theme's `parts`. */
  only?: readonly string[] | undefined;
  /** The one game to make a kit for. */
  play?: string | undefined;
  seed?: string | number | undefined;
  /** The rooms to the boss, in place of the theme's `length`. */
  length?: string | number | undefined;
}

/** The call is at fault, not the theme. */
export class OptionError extends Error {
  override name = "OptionError";
}

export interface CheckedOptions {
  settings: Partial<PrintSettings>;
  only?: Part[] | undefined;
  play?: Game | undefined;
  /** The one game that need be planned, if only parts of it are wanted. */
  alone?: Game | undefined;
  seed?: string | undefined;
  length?: number | undefined;
}

const DEFAULT_SEED = "1";

export function gameCalled(written: string): (typeof GAMES)[number] {
  const game = GAMES.find(({ name }) => normalKey(name) === normalKey(written));
  if (!game) throw new OptionError(`--play cannot be "${written}": use ${oneOf(GAMES.map(({ name }) => name))}`);
  return game;
}

export function readOptions(options: BuildOptions): CheckedOptions {
  const settings = Object.entries(SETTINGS).flatMap(([name, { parse, expected }]) => {
    const written = options[name as keyof PrintSettings];
    if (written === undefined) return [];
    const value = parse(String(written).trim());
    if (value === undefined) throw new OptionError(`--${name} cannot be "${written}": use ${expected}`);
    return [[name, value]];
  });
  const only = options.only?.map((written) => {
    const part = PARTS.find(
      (each) =>
        each ===
        written
          .trim()
          .toLowerCase()
          .replace(/\.pdf$/, ""),
    );
    if (!part) throw new OptionError(`--only cannot be "${written}": use ${oneOf(PARTS)}`);
    return part;
  });
  const play = options.play === undefined ? undefined : gameCalled(options.play);
  const stray = play && only?.find((part) => !partsFor(play).includes(part));
  if (play && stray)
    throw new OptionError(`--play ${play.name} has no ${stray}.pdf: for --only use ${oneOf(partsFor(play))}`);
  const length = options.length === undefined ? undefined : parseRooms(String(options.length));
  if (options.length !== undefined && !length)
    throw new OptionError(`--length cannot be "${options.length}": use ${LENGTHS}`);
  return { settings: Object.fromEntries(settings), only, play, length, seed: options.seed?.toString() };
}

export const seedFor = (theme: Pick<Theme, "seed">, flag: string | undefined): string =>
  flag ?? theme.seed ?? DEFAULT_SEED;

/** `--length` wins over the theme's own. */
export const withLength = (theme: Theme, { length }: Pick<CheckedOptions, "length">): Theme =>
  length ? { ...theme, length: { value: length, span: theme.span } } : theme;

/** A flag wins over the theme's own setting. */
export function settingsFor({ print }: Theme, flags: CheckedOptions["settings"]): PrintSettings {
  return { ...DEFAULT_SETTINGS, ...print?.value, ...flags };
}
