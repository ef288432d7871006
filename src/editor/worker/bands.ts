import { recent, remember, sum, times } from "../../base/lists.js";
import type { Frame, Item, Picture, Shape, Text } from "../../drawing/frame.js";
import type { Matrix } from "../../drawing/geometry.js";
import { type Path, rectangle } from "../../drawing/path.js";

/** A strip across a page, with its edges as shares of the page's height. Its frame is the whole page's size. */
export interface Band {
  top: number;
  bottom: number;
  frame: Frame;
}

/** How far down the page a point of some drawing lies, in bands: so much for its x, so much for its y, and so much more. */
type Depth = readonly [perX: number, perY: number, offset: number];

const BANDS = 16;

/** A band runs on under the next by this share of its height, so that no seam shows. */
const OVERLAP = 0.08;

/**
 * Cuts a page into bands, each with only what shows in it. A browser takes longer to load a whole page of art than a
 * typist takes between keys, and most edits leave most bands as they were.
 */
export function bandsOf(page: Frame): Band[] {
  return sorted(page.items, [0, BANDS / page.height, 0]).map((items, i) => ({
    top: i / BANDS,
    bottom: Math.min(1, (i + 1 + OVERLAP) / BANDS),
    frame: { width: page.width, height: page.height, items },
  }));
}

/** The items that show in each band. */
function sorted(items: readonly Item[], depth: Depth, isInStamp = false): Item[][] {
  const bands = times(BANDS, (): Item[] => []);
  for (const item of items) {
    if (item.kind === "shape" || item.kind === "text" || item.kind === "picture") {
      const [top, bottom] = reach(item, depth);
      for (let i = Math.max(0, Math.floor(top - OVERLAP)); i <= Math.min(bottom, BANDS - 1); i++) bands[i]?.push(item);
      continue;
    }
    const inner = item.kind === "placement" ? item.frame.items : item.items;
    const transform = item.kind === "field" ? undefined : item.transform;
    const within = transform ? through(depth, transform) : depth;
    const isOutermostStamp = !isInStamp && item.kind === "placement" && item.frame.isStamp;
    const shares = isOutermostStamp ? sortedStamp(inner, within) : sorted(inner, within, isInStamp);
    for (const [i, share] of shares.entries()) {
      if (!share.length) continue;
      // A frame that is whole stays itself, so that its repeats are written once.
      if (share.length === inner.length && share.every((each, j) => each === inner[j])) bands[i]?.push(item);
      else if (item.kind === "placement") bands[i]?.push({ kind: "group", transform: item.transform, items: share });
      else bands[i]?.push({ ...item, items: share });
    }
  }
  return bands;
}

const stampNumbers = new WeakMap<readonly Item[], number>();
const sortedStamps = recent<Item[][]>(1000);
let stampsSeen = 0;

/** Most of a page's points are in its stamps, and most edits leave those where they lay. */
function sortedStamp(items: readonly Item[], depth: Depth): Item[][] {
  const number = remember(stampNumbers, items, () => ++stampsSeen);
  return sortedStamps(`${number} ${depth}`, () => sorted(items, depth, true));
}

function through([perX, perY, offset]: Depth, [a, b, c, d, e, f]: Matrix): Depth {
  return [perX * a + perY * b, perX * c + perY * d, perX * e + perY * f + offset];
}

/** The least and the greatest depth that an item's ink could have. */
function reach(item: Shape | Text | Picture, [perX, perY, offset]: Depth): [number, number] {
  let top = Infinity;
  let bottom = -Infinity;
  // Plain loops, since a page of tiles has some hundred thousand points.
  for (const segment of outline(item)) {
    for (let i = 1; i < segment.length; i += 2) {
      const depth = perX * Number(segment[i]) + perY * Number(segment[i + 1]) + offset;
      top = Math.min(top, depth);
      bottom = Math.max(bottom, depth);
    }
  }
  // Wide enough for a sharp corner of the pen's line.
  const pen = item.kind === "shape" ? 2 * (item.weight ?? 0.25) * Math.hypot(perX, perY) : 0;
  return [top - pen, bottom + pen];
}

/** A path whose points an item lies among. */
function outline(item: Shape | Text | Picture): Path {
  if (item.kind === "shape") return item.path;
  if (item.kind === "picture") return rectangle(0, 0, item.width, item.height);
  const { x, y, size, glyphs } = item;
  return rectangle(x - size / 2, y - 1.3 * size, (sum(glyphs.map(({ advance }) => advance)) + 1) * size, 1.9 * size);
}
