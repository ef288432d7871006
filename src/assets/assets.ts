import { type ArtCaches, openArtCaches } from "../art/caches.js";
import { furnitureArtist } from "../art/furniture/index.js";
import { type IconFile, iconsIn } from "../art/icon-file.js";
import { type Icons, openIcons } from "../art/icons.js";
import type { Style } from "../art/style.js";
import type { Diagnostic } from "../base/diagnostic.js";
import type { ThemeSource } from "../base/files.js";
import { type Keep, type Keeper, keepNothing, openKeeper } from "../base/keep.js";
import { remember } from "../base/lists.js";
import type { Palette } from "../base/palette.js";
import type { PrintSettings } from "../base/settings.js";
import { type Family, type Font, openFont } from "../drawing/font.js";
import type { PdfFile, PdfWriter } from "../export/pdf.js";
import type { DrawingTools } from "../layout/tools.js";
import { largestPiece, readingArea } from "../print/areas.js";
import type { Wording } from "../text/wording.js";
import type { Located } from "../theme/readers.js";
import type { WrittenFonts } from "../theme/theme.js";
import type { Host } from "./host.js";
import { type FontStyles, openOwnFont } from "./own-fonts.js";

/** The fonts and icons that a kit is drawn with, and the art that has been drawn with them. */
export interface Assets {
  text: Family;
  display: Family;
  icons: Icons;
  caches: ArtCaches;
}

/** For what a style's fonts lack: ♠ ★ ☠ and the like. */
const SYMBOL_FONTS = ["NotoSansSymbols2-Subset", "NotoSansSymbols-Subset"];

/** All that is kept from one build to the next. It holds nothing that failed, and nothing of another host's. */
interface HostCache {
  byStyle: Map<Style, Omit<Assets, "caches">>;
  art: ArtCaches;
  /** The pieces and pages of the theme that was built last. */
  last?: { file: string; keeper: Keeper };
  icons?: Icons;
  pdfs?: PdfWriter;
}

const hostCaches = new WeakMap<Host, HostCache>();

const cacheOf = (host: Host): HostCache =>
  remember(hostCaches, host, () => ({ byStyle: new Map(), art: openArtCaches() }));

/** What a host has kept of a theme. A build asks once, at its start, since that is when full caches are emptied. */
export function keeperFor(host: Host, file: string): Keeper {
  const cache = cacheOf(host);
  const isArtFull = cache.art.isFull();
  if (isArtFull) cache.art = openArtCaches();
  if (isArtFull || cache.last?.file !== file || cache.last.keeper.isFull()) cache.last = { file, keeper: openKeeper() };
  return cache.last.keeper;
}

/** Writes some PDFs. pdfkit is loaded only now, since a check has no need of it. */
export async function exportPdfs(host: Host, files: readonly PdfFile[]): Promise<Uint8Array[]> {
  const { openPdfWriter } = await import("../export/pdf.js");
  const cache = cacheOf(host);
  cache.pdfs ??= openPdfWriter(host);
  return cache.pdfs(files);
}

/** The command's own host has this too, and so need not read all the icons. */
export const ICON_FILE = Symbol();
export type CommandHost = Host & { [ICON_FILE]?(): IconFile };

const iconFileOf = async (host: CommandHost): Promise<IconFile> => host[ICON_FILE]?.() ?? iconsIn(await host.icons());

/** A style's fonts, with the symbol fonts behind them. */
export async function loadAssets(host: Host, style: Style): Promise<Assets> {
  const cache = cacheOf(host);
  const kept = cache.byStyle.get(style);
  if (kept) return { ...kept, caches: cache.art };

  const font = async (name: string): Promise<Font> => {
    const hasMetrics = !SYMBOL_FONTS.includes(name);
    const [bytes, metrics] = await Promise.all([
      host.font(`${name}.ttf`),
      hasMetrics && host.font(`metrics/${name}.json`),
    ]);
    return openFont(bytes, metrics ? JSON.parse(new TextDecoder().decode(metrics)) : undefined);
  };
  const { text, display: headings } = style.fonts;
  const [icons, regular, bold, italic, boldItalic, display, ...symbols] = await Promise.all([
    cache.icons ?? iconFileOf(host).then(openIcons),
    font(`${text}-Regular`),
    font(`${text}-Bold`),
    font(`${text}-Italic`),
    font(`${text}-BoldItalic`),
    font(headings),
    ...SYMBOL_FONTS.map(font),
  ]);
  cache.icons ??= icons;
  const shared = { icons: cache.icons };
  const assets = remember(cache.byStyle, style, () => ({
    text: { regular, bold, italic, boldItalic, fallbacks: symbols },
    display: oneVoice(display, [bold, ...symbols]),
    ...shared,
  }));
  return { ...assets, caches: cache.art };
}

function oneVoice(font: Font, fallbacks: readonly Font[]): Family {
  return { regular: font, bold: font, italic: font, boldItalic: font, fallbacks };
}

/** Puts a theme's fonts before the style's, and its extra ones after. `printed` is the text that they will set. */
export async function withOwnFonts(
  bundled: Assets,
  { text = {}, headings, extra = [] }: WrittenFonts,
  printed: string,
  source: ThemeSource,
  diagnostics: Diagnostic[],
  keep = keepNothing,
): Promise<Assets> {
  const characters = [...new Set(printed)];
  const open = async (file: Located<string> | undefined, letters: readonly string[]): Promise<FontStyles | undefined> =>
    file && openOwnFont(file, { characters, letters }, source, diagnostics, keep);
  const extras = (await Promise.all(extra.map((file) => open(file, [])))).flatMap((voices) => voices?.regular ?? []);
  const wanted = characters.filter((each) => /[\p{L}\p{N}]/u.test(each) && !extras.some((font) => font.has(each)));
  const [ownRegular, ownBold, ownItalic, ownBoldItalic, ownDisplay] = await Promise.all([
    ...[text.regular, text.bold, text.italic, text["bold-italic"]].map((file) => open(file, wanted)),
    open(headings, []),
  ]);

  const { regular } = ownRegular ?? bundled.text;
  const { bold } = ownBold ?? ownRegular ?? bundled.text;
  const { italic } = ownItalic ?? ownRegular ?? bundled.text;
  const variableItalic = ownItalic?.boldItalic === ownItalic?.italic ? undefined : ownItalic;
  const { boldItalic } = ownBoldItalic ?? variableItalic ?? ownBold ?? ownItalic ?? ownRegular ?? bundled.text;
  const fallbacks = [regular, ...extras, bundled.text.regular, ...bundled.text.fallbacks];
  return {
    ...bundled,
    text: { regular, bold, italic, boldItalic, fallbacks },
    display: oneVoice((ownDisplay ?? bundled.display).bold, [bundled.display.bold, bold, ...fallbacks]),
  };
}

/** All that pieces are drawn with, but for an author's pictures. */
export function drawingTools(
  assets: Assets,
  {
    words,
    style,
    seed,
    palette,
  }: { words: Wording; style: Style; seed: string; palette?: Partial<Palette> | undefined },
  settings: PrintSettings,
  keep: Keep = keepNothing,
): DrawingTools {
  const { width, height } = readingArea(settings);
  return {
    ...assets,
    keep,
    words,
    style,
    ink: settings.ink,
    palette: { ...style.palette, ...palette },
    pictures: new Map(),
    furnish: furnitureArtist(assets.icons, seed, assets.caches.furniture),
    square: settings.square,
    card: settings.card,
    counter: settings.counter,
    counterSize: settings["counter-size"],
    hasBacks: settings.backs !== "none",
    bleed: settings.bleed,
    isFillable: settings.fillable,
    page: { width, height },
    largest: largestPiece(settings),
  };
}
