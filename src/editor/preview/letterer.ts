import { at, remember } from "../../base/lists.js";
import type { GlyphRun, Lettering } from "../worker/lettering.js";

/** Paints one page's words after another's on one canvas, at so many pixels to a millimetre, and only where they differ. */
export function letterer(across: number, down: number): (context: CanvasRenderingContext2D, words: Lettering) => void {
  const shapes = new Map<number, Path2D>();
  let painted: Map<string, GlyphRun> | undefined;

  /** For each row of pixels, whether the words in it have changed. */
  function changedRows(now: ReadonlyMap<string, GlyphRun>, rows: number): Uint8Array {
    const changed = new Uint8Array(rows).fill(painted ? 0 : 1);
    for (const [key, run] of [...now, ...(painted ?? [])])
      if (now.has(key) !== painted?.has(key)) changed.fill(1, ...rowsOf(run));
    return changed;
  }
  const rowsOf = ({ top, bottom }: GlyphRun): [from: number, to: number] => [
    Math.max(0, Math.floor(top * down)),
    Math.max(0, Math.ceil(bottom * down)),
  ];

  return (context, { outlines, runs }) => {
    const { width, height } = context.canvas;
    const now = new Map(runs.map((run) => [`${run.fill} ${run.matrix} ${run.glyphs}`, run]));
    const changed = changedRows(now, height);
    painted = now;

    context.save();
    context.beginPath();
    for (let from = changed.indexOf(1); from >= 0; ) {
      const next = changed.indexOf(0, from);
      const to = next < 0 ? height : next;
      context.rect(0, from, width, to - from);
      context.clearRect(0, from, width, to - from);
      from = changed.indexOf(1, to);
    }
    context.clip();
    let colour = "";
    for (const run of runs.filter((each) => changed.subarray(...rowsOf(each)).includes(1))) {
      const { fill, matrix, glyphs } = run;
      const [a, b, c, d, e, f] = matrix.map((value, i) => value * (i % 2 ? down : across)) as [...typeof matrix];
      // To set it makes the browser work out the page's styles again.
      if (fill !== colour) context.fillStyle = fill;
      colour = fill;
      for (let i = 0; i < glyphs.length; i += 3) {
        const [outline, x, y] = [at(glyphs, i), at(glyphs, i + 1), at(glyphs, i + 2)];
        context.setTransform(a, b, c, d, a * x + c * y + e, b * x + d * y + f);
        context.fill(remember(shapes, outline, () => new Path2D(outlines.get(outline))));
      }
    }
    context.restore();
  };
}
