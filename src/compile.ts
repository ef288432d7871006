import { furnitureArtist } from "./art/furniture/index.js";
import { inker } from "./art/ink.js";
import { styleCalled } from "./art/styles/index.js";
import { type Diagnostic, hasErrors, inSourceOrder } from "./base/diagnostic.js";
import { type BuildOptions, readOptions } from "./base/options.js";
import type { Palette } from "./base/palette.js";
import { DEFAULT_SETTINGS, PARTS, type Part, type PrintSettings } from "./base/settings.js";
import type { Piece } from "./drawing/piece.js";
import type { Host, ThemeSource } from "./host.js";
import type { Kit } from "./kit/kit.js";
import { planKit } from "./kit/plan.js";
import { reportTables, type TableReport } from "./kit/report.js";
import { loadPictures } from "./pictures.js";
import { drawCards } from "./pieces/cards.js";
import { drawMapPaper } from "./pieces/map-paper.js";
import { drawQuest } from "./pieces/quest.js";
import { drawSheet } from "./pieces/sheet.js";
import { drawStandees } from "./pieces/standees.js";
import type { Drawn, Studio } from "./pieces/studio.js";
import { drawTileDrop } from "./pieces/tile-drop.js";
import { drawTiles } from "./pieces/tiles.js";
import { drawTokens } from "./pieces/tokens.js";
import { missingCharacters, unknownIcons } from "./pieces/vet.js";
import { type Arrangement, impose, largestPiece, readingArea } from "./print/impose.js";
import { type ManifestRow, manifestRows } from "./print/manifest.js";
import { drawPages } from "./print/pages.js";
import { loadSupplies } from "./supplies.js";
import { plain } from "./text/rich-text.js";
import { wording } from "./text/wording.js";
import { decodeText } from "./theme/decode.js";
import { readTheme } from "./theme/read.js";

export interface CheckResult {
  diagnostics: Diagnostic[];
  /** Each table by its key in a theme. Empty if the theme could not be read. */
  tables: Record<string, TableReport>;
}

/** One PDF of a kit. */
export interface BuiltPart {
  part: Part;
  file: string;
  pages: number;
  bytes: Uint8Array;
  /** Its rows of the manifest. */
  pieces: ManifestRow[];
}

export interface BuiltKit {
  title: string;
  settings: PrintSettings;
  parts: BuiltPart[];
}

export interface BuildResult extends CheckResult {
  /** Undefined if there are errors. */
  kit?: BuiltKit;
}

const MAKERS: Record<Part, { draw: (kit: Kit, studio: Studio) => Drawn; arrangement: Arrangement }> = {
  sheet: { draw: drawSheet, arrangement: "pages" },
  quest: { draw: drawQuest, arrangement: "pages" },
  cards: { draw: drawCards, arrangement: "cards" },
  tokens: { draw: drawTokens, arrangement: "rows" },
  tiles: { draw: drawTiles, arrangement: "packed" },
  standees: { draw: drawStandees, arrangement: "rows" },
  "tile-drop": { draw: drawTileDrop, arrangement: "pages" },
  "map-paper": { draw: drawMapPaper, arrangement: "pages" },
};

interface Draft {
  kit: Kit;
  studio: Studio;
  settings: PrintSettings;
  palette: Palette;
  parts: { part: Part; pieces: Piece[] }[];
}

/** Reads, plans and draws: every step that can find fault with a theme. */
async function draft(source: ThemeSource, host: Host, options: BuildOptions): Promise<CheckResult & { draft?: Draft }> {
  const { settings: flags, only, seed } = readOptions(options);

  const { theme, printed, diagnostics } = readTheme(decodeText(source.content), source.file);
  const style = styleCalled(theme?.style, diagnostics);
  const supplies = await loadSupplies(host, style);
  diagnostics.push(...missingCharacters(printed, supplies.text));
  if (!theme) return { diagnostics: inSourceOrder(diagnostics), tables: {} };

  const words = wording();
  const { kit, diagnostics: unplanned } = planKit(theme, { words, seed, style });

  const settings = { ...DEFAULT_SETTINGS, ...theme.print, ...flags };
  const wanted = PARTS.filter((part) => (only ?? theme.parts ?? PARTS).includes(part));
  const { pictures, diagnostics: unseen } = await loadPictures(
    wanted.includes("standees") ? kit.standees : [],
    source,
    host,
    settings.ink,
  );
  const studio: Studio = {
    ...supplies,
    words,
    style,
    pictures,
    furnish: furnitureArtist(supplies.icons, seed),
    square: settings.square,
    page: readingArea(settings),
    largest: largestPiece(settings),
  };
  const parts = wanted.map((part) => ({ part, ...MAKERS[part].draw(kit, studio) }));

  diagnostics.push(
    ...unplanned,
    ...unseen,
    ...unknownIcons(kit, supplies.icons),
    ...parts.flatMap((part) => part.diagnostics),
  );
  return {
    diagnostics: inSourceOrder(diagnostics),
    tables: reportTables(kit.tables, words),
    draft: { kit, studio, settings, parts, palette: { ...style.palette, ...theme.palette } },
  };
}

/** Reports all that `build` would, and the tables as they will print. Throws an `OptionError` for a bad option. */
export async function check(source: ThemeSource, host: Host, options: BuildOptions = {}): Promise<CheckResult> {
  const { diagnostics, tables } = await draft(source, host, options);
  return { diagnostics, tables };
}

/** Compiles a theme to PDFs, in memory. Throws an `OptionError` for a bad option. */
export async function build(source: ThemeSource, host: Host, options: BuildOptions = {}): Promise<BuildResult> {
  const { draft: drafted, ...result } = await draft(source, host, options);
  if (!drafted || hasErrors(result.diagnostics)) return result;

  const { kit, studio, settings } = drafted;
  const { words, text: family } = studio;
  const { exportPdf } = await import("./export/pdf.js");
  const ink = inker(settings.ink, drafted.palette);
  const title = plain(kit.title.runs);
  const parts: BuiltPart[] = [];
  for (const { part, pieces } of drafted.parts.filter((each) => each.pieces.length)) {
    const { arrangement } = MAKERS[part];
    const name = words.say(`part.${part}`);
    const imposed = impose(
      pieces.map((piece) => ({ ...piece, front: ink(piece.front) })),
      arrangement,
      settings,
    );
    const pages = drawPages(imposed, arrangement, settings, { title: kit.title.runs, part: name, family, words });
    const bytes = await exportPdf(pages, {
      title: `${title}: ${plain(name)}`,
      author: kit.author && plain(kit.author.runs),
    });
    const file = `${part}.pdf`;
    parts.push({ part, file, pages: pages.length, bytes, pieces: manifestRows(imposed, file) });
  }
  return { ...result, kit: { title, settings, parts } };
}
