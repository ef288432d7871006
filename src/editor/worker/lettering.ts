import { remember } from "../../base/lists.js";
import type { Font } from "../../drawing/font.js";
import type { Colour, Frame, Item, Text } from "../../drawing/frame.js";
import { apply, corners, type Matrix } from "../../drawing/geometry.js";
import { outlineOf } from "../../export/svg.js";

/** A page's words, for a canvas. As an SVG they take a browser several times as long to load as to paint. */
export interface Lettering {
  /** Path data in the fonts' units, by numbers that mean the same on every page. */
  outlines: Map<number, string>;
  runs: GlyphRun[];
}

export interface GlyphRun {
  text: string;
  fill: Colour;
  /** From its font's units to the page's millimetres. */
  matrix: Matrix;
  /** Three numbers for each: which outline, and its x and y. */
  glyphs: number[];
  /** How far up and down the page its ink could reach. */
  top: number;
  bottom: number;
}

const fontNumbers = new WeakMap<Font, number>();
let fontsSeen = 0;
const GLYPHS_TO_A_FONT = 2 ** 16;

/** `inner` and then `outer`. */
function joined(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...apply(turn, [a, b]), ...apply(turn, [c, d]), ...apply(outer, [e, f])];
}

/** A page's art, and its words, which lie over all of that. Typing changes only the second, and the first is slow to paint. */
export function artAndLettering({ width, height, items }: Frame): [art: Frame, words: Lettering] {
  const words: Lettering = { outlines: new Map(), runs: [] };

  function note({ x, y, font, size, glyphs, fill }: Text, onPage: Matrix): void {
    const em = font.face().unitsPerEm;
    const first = remember(fontNumbers, font, () => ++fontsSeen) * GLYPHS_TO_A_FONT;
    const placed: number[] = [];
    let [text, left] = ["", 0];
    for (const glyph of glyphs) {
      if (!words.outlines.has(first + glyph.id)) words.outlines.set(first + glyph.id, outlineOf(font, glyph.id));
      if (glyph.text !== " ")
        placed.push(first + glyph.id, Math.round((left + glyph.dx) * em), Math.round(glyph.dy * em));
      text += glyph.text;
      left += glyph.advance;
    }
    const matrix = joined(onPage, [size / em, 0, 0, -size / em, x, y]);
    const depths = corners(-em / 2, -0.7 * em, (left + 1) * em, 2.2 * em).map((corner) => apply(matrix, corner)[1]);
    words.runs.push({ text, fill, matrix, glyphs: placed, top: Math.min(...depths), bottom: Math.max(...depths) });
  }

  const artAmong = (some: readonly Item[], onPage: Matrix): Item[] =>
    some.flatMap((item): Item | [] => {
      if (item.kind === "text") {
        note(item, onPage);
        return [];
      }
      if (item.kind === "shape" || item.kind === "picture") return item;
      // A stamp stays whole, so that it is written once, and so does what is cut off at an edge.
      if (item.kind === "placement" ? item.frame.isStamp : "clip" in item && item.clip) return item;
      const transform = item.kind === "field" ? undefined : item.transform;
      const inner = artAmong(
        item.kind === "placement" ? item.frame.items : item.items,
        transform ? joined(onPage, transform) : onPage,
      );
      return inner.length ? { kind: "group", transform, items: inner } : [];
    });
  return [{ width, height, items: artAmong(items, [1, 0, 0, 1, 0, 0]) }, words];
}
