import type { Reference } from "pdfkit";
import { at, remember, times } from "../base/lists.js";
import type { Font } from "../drawing/font.js";
import type { Glyph } from "../drawing/glyph.js";
import { LEAST_SPACE } from "../drawing/wrap.js";
import { inPdfSyntax, pdfText, type Streams } from "./pdf-streams.js";
import { keepingGlyphs } from "./truetype-subset.js";

type Subset = ReturnType<ReturnType<Font["face"]>["createSubset"]>;

/** For a font, the code that stands for each of its glyphs in a page's operators. */
export type GlyphCodes = (font: Font) => (glyph: number) => number;

/**
 * A PDF can map any codes to a TrueType subset's glyphs, so those are their own ids in every build. It must number a
 * PostScript subset's as they lie, so those depend on what else a build sets.
 */
export const hasPostScriptOutlines = ({ description, face }: Font): boolean => !description && "CFF " in face();

const hex = (code: number): string => code.toString(16).padStart(4, "0");

/** What each code says, so that the text can be searched and copied. */
function toUnicode(glyphs: readonly Pick<Glyph, "id" | "text">[], codeOf: (glyph: number) => number): Uint8Array {
  const rows = glyphs.map(
    ({ id, text }) => `<${hex(codeOf(id))}><${times(text.length, (i) => hex(text.charCodeAt(i))).join("")}>`,
  );
  const blocks = times(Math.ceil(rows.length / 100), (i) => rows.slice(i * 100, i * 100 + 100));
  const lines = [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
    "1 begincodespacerange <0000><ffff> endcodespacerange",
    ...blocks.flatMap((block) => [`${block.length} beginbfchar`, ...block, "endbfchar"]),
    "endcmap CMapName currentdict /CMap defineresource pop end end",
  ];
  return new TextEncoder().encode(lines.join("\n"));
}

/** A font as a PDF holds it. */
export interface FontProgram {
  /** Six capitals, which tell a subset from any other of its font. A whole font has none. */
  tag?: string;
  bytes: Uint8Array;
  /** For each code, which of a TrueType subset's glyphs it is, unless they have kept their ids. */
  map?: Uint8Array | undefined;
  text: Uint8Array;
  /** As a PDF lists them. */
  widths: string;
}

/** Each font's latest subset, by the glyphs in it, since a kit and its next edit mostly ask for the same. */
export type LatestSubsets = WeakMap<Font, { key: string; program: FontProgram }>;

/** The fonts of one build. Its files share one subset of each. */
export interface Subsets {
  codes: GlyphCodes;
  use(font: Font, glyphs: ReadonlyMap<number, Glyph>): void;
  /** Once all glyphs are known. */
  programOf(font: Font): FontProgram;
}

const thousandths = (ems: number): number => Math.round(ems * 1e5) / 100;

export function openSubsets(latest: LatestSubsets): Subsets {
  const used = new Map<Font, Map<number, Glyph>>();
  const subsets = new Map<Font, Subset>();
  const coders = new Map<Font, (glyph: number) => number>();
  const programs = new Map<Font, FontProgram>();
  const subsetOf = (font: Font): Subset => remember(subsets, font, () => font.face().createSubset());
  const codes: GlyphCodes = (font) =>
    remember(coders, font, () =>
      hasPostScriptOutlines(font) ? (glyph) => subsetOf(font).includeGlyph(glyph) : (glyph) => glyph,
    );

  function cutDown(font: Font, ids: readonly number[]): Pick<FontProgram, "bytes" | "map"> {
    if (font.description) return { bytes: keepingGlyphs(font.bytes, ids) };
    const map = new DataView(new ArrayBuffer(2 * ((ids.at(-1) ?? 0) + 1)));
    for (const id of ids) map.setUint16(2 * id, subsetOf(font).includeGlyph(id));
    return { bytes: subsetOf(font).encode(), map: new Uint8Array(map.buffer) };
  }

  function makeProgram(font: Font): FontProgram {
    const glyphs = [...(used.get(font)?.values() ?? [])].sort((a, b) => a.id - b.id);
    const codeOf = codes(font);
    const key = glyphs.map(({ id, text }) => `${id} ${codeOf(id)} ${text}`).join();
    const earlier = latest.get(font);
    if (earlier?.key === key) return earlier.program;
    const { bytes, map } = cutDown(
      font,
      glyphs.map(({ id }) => id),
    );
    const program = {
      tag: tagOf(bytes),
      bytes,
      map,
      text: toUnicode(glyphs, codeOf),
      widths: `[${glyphs.map(({ id, width }) => `${codeOf(id)} [${thousandths(width)}]`).join(" ")}]`,
    };
    latest.set(font, { key, program });
    return program;
  }

  return {
    codes,
    use(font, glyphs) {
      const all = remember(used, font, () => new Map());
      for (const [id, glyph] of glyphs) if (!all.has(id)) all.set(id, glyph);
    },
    programOf: (font) => remember(programs, font, () => makeProgram(font)),
  };
}

/** A program that joins PDFs takes subsets with one tag for the same, so the tag is a hash of the subset (FNV-1a). */
function tagOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ (bytes[i] as number), 0x01000193);
  return times(6, (i) => String.fromCharCode(65 + (Math.floor((hash >>> 0) / 26 ** i) % 26))).join("");
}

/** Embeds all of a TrueType font, for a reader to set text in. Its glyphs' codes are their ids. */
export function embedWholeFont(streams: Streams, font: Font): Reference {
  const face = font.face();
  const glyphs = new Map<number, Pick<Glyph, "id" | "text">>();
  // A reader finds a letter's glyph by what the glyphs say. Digits are shaped, to be the ones that the page has.
  for (const point of face.characterSet.filter((each) => each >= 0x20).sort((a, b) => a - b)) {
    const text = String.fromCodePoint(point);
    const { id } = /\d/.test(text) ? at(font.shape(text).glyphs, 0) : face.glyphForCodePoint(point);
    if (id && !glyphs.has(id)) glyphs.set(id, { id, text });
  }
  const widthOf = (id: number): number =>
    Math.max(glyphs.get(id)?.text === " " ? LEAST_SPACE : 0, face.getGlyph(id).advanceWidth / face.unitsPerEm);
  return embedFont(streams, font, {
    bytes: font.bytes,
    text: toUnicode([...glyphs.values()], (id) => id),
    widths: `[0 [${times(face.numGlyphs, (id) => thousandths(widthOf(id))).join(" ")}]]`,
  });
}

export function embedFont(streams: Streams, font: Font, { tag, bytes, map, text, widths }: FontProgram): Reference {
  const face = font.description ?? font.face();
  const isPostScript = hasPostScriptOutlines(font);
  const scaled = (units: number): number => Math.round((units * 1000) / face.unitsPerEm);
  const name = `${tag ? `${tag}+` : ""}${(face.postscriptName ?? "Font").replace(/[^\w-]/g, "_")}`;
  const { minX, minY, maxX, maxY } = face.bbox;
  const descriptor = streams.object({
    Type: "FontDescriptor",
    FontName: name,
    Flags: 4,
    FontBBox: [minX, minY, maxX, maxY].map(scaled),
    ItalicAngle: face.italicAngle,
    Ascent: scaled(face.ascent),
    Descent: scaled(face.descent),
    CapHeight: Math.round(font.capHeight * 1000),
    StemV: 0,
    ...(isPostScript
      ? { FontFile3: streams.stream({ Subtype: "CIDFontType0C" }, bytes) }
      : { FontFile2: streams.stream({ Length1: bytes.length }, bytes) }),
  });
  const descendant = streams.object({
    Type: "Font",
    BaseFont: name,
    CIDSystemInfo: { Registry: pdfText("Adobe"), Ordering: pdfText("Identity"), Supplement: 0 },
    FontDescriptor: descriptor,
    W: inPdfSyntax(widths),
    ...(isPostScript
      ? { Subtype: "CIDFontType0" }
      : { Subtype: "CIDFontType2", CIDToGIDMap: map ? streams.stream({}, map) : "Identity" }),
  });
  return streams.object({
    Type: "Font",
    Subtype: "Type0",
    BaseFont: name,
    Encoding: "Identity-H",
    DescendantFonts: [descendant],
    ToUnicode: streams.stream({}, text),
  });
}
