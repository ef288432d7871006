import { furnitureArtist } from "./art/furniture/index.js";
import { inker } from "./art/ink.js";
import { styleCalled } from "./art/styles/index.js";
import { type Diagnostic, forReport, hasErrors } from "./base/diagnostic.js";
import type { ThemeSource } from "./base/files.js";
import { type BuildOptions, readOptions } from "./base/options.js";
import type { Palette } from "./base/palette.js";
import { DEFAULT_SETTINGS, PARTS, type Part, type PrintSettings } from "./base/settings.js";
import type { Host } from "./host.js";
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
import { backwardsText, missingCharacters, unknownIcons } from "./pieces/vet.js";
import { type Arrangement, impose, largestPiece, readingArea } from "./print/impose.js";
import { type ManifestRow, manifestRows } from "./print/manifest.js";
import { drawPages } from "./print/pages.js";
import { loadSupplies, withOwnFonts } from "./supplies.js";
import { plain } from "./text/rich-text.js";
import { wording } from "./text/wording.js";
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
  /** Whether these are all of the theme's parts, and not a choice made with `only`. */
  isWhole: boolean;
}

export interface BuildResult extends CheckResult {
  /** Undefined if there are errors. */
  kit?: BuiltKit;
}

/** A part that `alwaysFits` has nothing to report, so it is drawn only to be printed. */
const MAKERS: Record<Part, { draw: (kit: Kit, studio: Studio) => Drawn; arrangement: Arrangement; alwaysFits?: true }> =
  {
    sheet: { draw: drawSheet, arrangement: "pages" },
    quest: { draw: drawQuest, arrangement: "pages" },
    cards: { draw: drawCards, arrangement: "cards" },
    tokens: { draw: drawTokens, arrangement: "rows" },
    tiles: { draw: drawTiles, arrangement: "packed", alwaysFits: true },
    standees: { draw: drawStandees, arrangement: "rows" },
    "tile-drop": { draw: drawTileDrop, arrangement: "pages" },
    "map-paper": { draw: drawMapPaper, arrangement: "pages", alwaysFits: true },
  };

interface Draft {
  kit: Kit;
  studio: Studio;
  settings: PrintSettings;
  palette: Palette;
  language: string;
  parts: { part: Part; drawn?: Drawn | undefined }[];
}

/** Reads, plans and draws: every step that can find fault with a theme. */
async function draft(source: ThemeSource, host: Host, options: BuildOptions): Promise<CheckResult & { draft?: Draft }> {
  const { settings: flags, only, seed } = readOptions(options);

  const { theme, printed, sources, diagnostics } = await readTheme(source);
  if (!theme) return { diagnostics: forReport(diagnostics, sources), tables: {} };
  const wasRead = !hasErrors(diagnostics);

  const style = styleCalled(theme.style, diagnostics);
  const usual = await loadSupplies(host, style);
  const allText = printed.map(({ runs }) => plain(runs)).join("");
  const supplies = theme.fonts ? await withOwnFonts(usual, theme.fonts, allText, source, diagnostics) : usual;
  diagnostics.push(...backwardsText(printed), ...missingCharacters(printed, supplies.text));

  const words = wording(theme);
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
  const parts = wanted.map((part) => ({
    part,
    drawn: MAKERS[part].alwaysFits ? undefined : MAKERS[part].draw(kit, studio),
  }));

  diagnostics.push(
    ...unplanned,
    ...unseen,
    ...unknownIcons(kit, supplies.icons),
    ...parts.flatMap(({ drawn }) => drawn?.diagnostics ?? []),
  );
  return {
    diagnostics: forReport(diagnostics, sources),
    tables: wasRead ? reportTables(kit.tables, words) : {},
    draft: {
      kit,
      studio,
      settings,
      parts,
      palette: { ...style.palette, ...theme.palette },
      language: theme.language ?? "en",
    },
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
  for (const { part, drawn } of drafted.parts) {
    const { draw, arrangement } = MAKERS[part];
    const { pieces } = drawn ?? draw(kit, studio);
    if (!pieces.length) continue;
    const name = words.say(`part.${part}`);
    const imposed = impose(
      pieces.map((piece) => ({ ...piece, front: ink(piece.front) })),
      arrangement,
      settings,
    );
    const pages = drawPages(imposed, arrangement, settings, { title: kit.title.runs, part: name, family, words });
    const bytes = await exportPdf(pages, {
      title: `${title}: ${plain(name)}`,
      language: drafted.language,
      author: kit.author && plain(kit.author.runs),
    });
    const file = `${part}.pdf`;
    parts.push({ part, file, pages: pages.length, bytes, pieces: manifestRows(imposed, file) });
  }
  return { ...result, kit: { title, settings, parts, isWhole: !options.only } };
}
