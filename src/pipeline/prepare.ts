import { keeperFor } from "../assets/assets.js";
import type { Host } from "../assets/host.js";
import { type Diagnostic, hasErrors, type Span } from "../base/diagnostic.js";
import type { ThemeSource } from "../base/files.js";
import { at } from "../base/lists.js";
import type { Game } from "../games/game.js";
import { reportTables, type TableReport } from "../kit/report.js";
import type { PassedOver } from "../tables/cells.js";
import { plain } from "../text/rich-text.js";
import type { Theme } from "../theme/theme.js";
import { withBox } from "./box.js";
import { type FittedKit, fitKit } from "./fit.js";
import { gameStandingAlone } from "./one-game.js";
import { type BuildOptions, readOptions, withLength } from "./options.js";
import { CARD_PARTS, type Part } from "./parts.js";
import { readTheme } from "./read.js";
import { reported, type Sources } from "./report.js";

export interface CheckResult {
  diagnostics: Diagnostic[];
  /** Each table by its key in a theme. Empty if the theme could not be read. */
  tables: Record<string, TableReport>;
  /** For a campaign: each level's. `tables` then has those at the top of the theme, or else the first level's. */
  levels?: { level: number; title: string; tables: Record<string, TableReport> }[];
  /** What the table files and blocks hold besides their entries, if anything, and what each was taken for. */
  passedOver?: (Span & Omit<PassedOver, "span">)[];
}

/** An option that no caller can give: in place of the theme's parts, the card game's decks and any other cards among them. */
export const CARDS_ALONE = Symbol();

/** Another: the one part that is tried for fit. The others are drawn only if their pieces are asked for. */
export const PART_TRIED = Symbol();

/** Another, for a caller that wants only the files: the result may lack the tables and the faults of the other games. */
export const FILES_ALONE = Symbol();

/** Reads, plans and draws: every step that can find fault with a theme. `rolled` is the one game that will be played, from the whole kit. */
export async function prepare(
  source: ThemeSource,
  host: Host,
  options: BuildOptions & { [CARDS_ALONE]?: boolean; [PART_TRIED]?: Part | undefined; [FILES_ALONE]?: boolean },
  rolled?: Game,
): Promise<{ result: CheckResult; sources: Sources; theme?: Theme; fitted?: FittedKit }> {
  const choices = readOptions(options);
  const {
    theme,
    printed,
    icons = [],
    sources,
    diagnostics,
    passedOver: cells = [],
  } = await readTheme(source, choices.play ?? rolled);
  if (!theme) return { result: { diagnostics: reported(diagnostics, sources), tables: {} }, sources };

  const decks = CARD_PARTS.filter((part) => part === "cards" || theme.parts?.includes(part));
  const wasRead = !hasErrors(diagnostics);
  const whole = {
    theme: withLength(theme, choices),
    printed,
    icons,
    source,
    keeper: keeperFor(host, source.file),
    tried: options[PART_TRIED],
  };
  const wanted = {
    ...choices,
    only: choices.only ?? (options[CARDS_ALONE] ? decks : undefined),
    alone: options[FILES_ALONE] ? gameStandingAlone(choices.only) : undefined,
  };
  const unboxed = theme.levels
    ? await (await import("./levels/fit.js")).fitLevels(theme.levels, whole, host, wanted, diagnostics)
    : await fitKit(whole, host, wanted, diagnostics);
  const fitted = await withBox(unboxed, theme, diagnostics);
  const tables = wasRead ? tablesOf(fitted) : { tables: {} };
  const passedOver = cells.map(({ span, ...cell }) => ({ ...cell, ...span }));
  return {
    result: { diagnostics: reported(diagnostics, sources), ...tables, ...(cells.length > 0 && { passedOver }) },
    sources,
    theme,
    fitted,
  };
}

export function tablesOf({ kit, words, levels }: FittedKit): Pick<CheckResult, "tables" | "levels"> {
  if (!levels) return { tables: reportTables(kit.tables, words) };
  const reports = levels.map((each, i) => ({ level: i + 1, title: plain(each.kit.title.runs), ...tablesOf(each) }));
  const inherited = reports.flatMap(({ tables }, i) =>
    Object.entries(tables).filter(([name]) => !levels[i]?.theme.level?.ownKeys.includes(name)),
  );
  return { tables: { ...at(reports, 0).tables, ...Object.fromEntries(inherited.reverse()) }, levels: reports };
}
