import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pack, shelve } from "../../src/print/pack.js";

const SLACK = 1e-6;
const side = fc.integer({ min: 1, max: 14 }).map((halves) => halves * 12.7);
const things = fc.array(fc.record({ width: side, height: side }), { minLength: 1, maxLength: 25 });
const page = fc.record({ width: fc.integer({ min: 178, max: 210 }), height: fc.integer({ min: 180, max: 290 }) });

/** Whether straight cuts, each from edge to edge, can part all the boxes. No two that overlap can be parted. */
function cutsApart(boxes) {
  if (boxes.length < 2) return true;
  for (const [start, length] of [
    ["x", "width"],
    ["y", "height"],
  ]) {
    for (const { [start]: cut } of boxes) {
      const before = boxes.filter((box) => box[start] + box[length] <= cut + SLACK);
      const after = boxes.filter((box) => box[start] >= cut - SLACK);
      if (before.length && before.length + after.length === boxes.length) return cutsApart(before) && cutsApart(after);
    }
  }
  return false;
}

describe.each([
  ["pack", pack],
  ["shelve", shelve],
])("%s", (_, arrange) => {
  test("places each thing once, at its own size, on the page, for edge-to-edge cuts", () => {
    fc.assert(
      fc.property(things, page, (items, paper) => {
        const pages = arrange(items, paper);
        expect(pages.flat()).toHaveLength(items.length);
        expect(new Set(pages.flat().map(({ item }) => item)).size).toBe(items.length);
        for (const { item, x, y, width, height, isTurned } of pages.flat()) {
          expect(isTurned ? [height, width] : [width, height]).toEqual([item.width, item.height]);
          expect(Math.min(x, y, paper.width - x - width, paper.height - y - height)).toBeGreaterThan(-SLACK);
        }
        expect(pages.every(cutsApart)).toBe(true);
      }),
      { numRuns: 80 },
    );
  });

  test("refuses what is larger than the page", () => {
    expect(arrange([{ width: 300, height: 10 }], { width: 200, height: 280 })).toBeUndefined();
  });
});

test("pack fills the gaps that large things leave", () => {
  const squares = (width, height) => ({ width: width * 25, height: height * 25 });
  expect(pack([squares(2, 5), squares(5, 5), squares(5, 7)], squares(7, 10))).toHaveLength(1);
});
