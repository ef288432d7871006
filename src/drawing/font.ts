import { create, type Font as Face } from "fontkit";
import { at, remember, sum, times } from "../base/lists.js";

/** A glyph and the text that it stands for. Measures are in ems. */
export interface Glyph {
  id: number;
  text: string;
  advance: number;
  dx: number;
  dy: number;
}

export interface Word {
  glyphs: readonly Glyph[];
  width: number;
  /** Whether the font has all of its characters. */
  isWhole: boolean;
}

/** A font file, ready to set text in. */
export interface Font {
  face: Face;
  capHeight: number;
  has(character: string): boolean;
  shape(word: string): Word;
  /** About how much a glyph covers, in square ems. */
  area(glyph: number): number;
}

/** The voices of one typeface. */
export interface Family {
  regular: Font;
  bold: Font;
  italic: Font;
  boldItalic: Font;
  /** Tried in order for a character that those lack. */
  fallbacks: readonly Font[];
}

// Lining digits suit dice and ranges. With no ligatures, each glyph is one letter to a reader's search.
const FEATURES = { lnum: true, liga: false };

export function openFont(bytes: Uint8Array): Font {
  const face = create(bytes) as Face;
  const em = face.unitsPerEm;
  const words = new Map<string, Word>();
  const areas = new Map<number, number>();
  const shape = (word: string): Word => {
    const run = face.layout(word, { ...FEATURES });
    const letters = [...word];
    const glyphs = run.glyphs.map((glyph, i): Glyph => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = run.positions[i] ?? {};
      const text = (letters.length === run.glyphs.length && letters[i]) || String.fromCodePoint(...glyph.codePoints);
      return { id: glyph.id, text, advance: xAdvance / em, dx: xOffset / em, dy: yOffset / em };
    });
    return { glyphs, width: sum(glyphs.map(({ advance }) => advance)), isWhole: glyphs.every(({ id }) => id) };
  };
  return {
    face,
    capHeight: face.capHeight / em || 0.7,
    area: (id) => remember(areas, id, () => outlineArea(face, id) / em ** 2),
    has: (character) => face.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
    // A no-break space is set as a plain one, so that text copied from the PDF has plain spaces.
    shape: (word) => remember(words, word, () => shape(word.replaceAll("\u00A0", " "))),
  };
}

/** Takes control points for corners, which is near enough to budget ink by. */
function outlineArea(face: Face, id: number): number {
  const contours: number[][] = [];
  for (const { command, args } of face.getGlyph(id).path.commands) {
    if (command === "moveTo") contours.push([]);
    contours.at(-1)?.push(...args);
  }
  const twice = contours.flatMap((xy) =>
    times(xy.length / 2, (i) => at(xy, 2 * i - 2) * at(xy, 2 * i + 1) - at(xy, 2 * i) * at(xy, 2 * i - 1)),
  );
  return Math.abs(sum(twice)) / 2;
}
