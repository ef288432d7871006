import { groupBy } from "../base/lists.js";
import { BLACK, type Item, shape } from "../drawing/frame.js";
import { type Box, corners, type Point } from "../drawing/geometry.js";
import { line, type Path } from "../drawing/path.js";

const EPSILON = 1e-3;
const MARK_LENGTH = 3.4;
const CROSS_ARM = 1.6;
const WEIGHT = 0.2;

/** A cut down the page at `at`, between two heights. Cuts across are found by flipping the boxes. */
interface Cut {
  at: number;
  from: number;
  to: number;
}

const flip = ({ x, y, width, height }: Box): Box => ({ x: y, y: x, width: height, height: width });

/** The boxes' upright edges, joined where they meet, so that a shared cut is drawn once. */
function cutsDown(boxes: readonly Box[]): Cut[] {
  const edges = boxes.flatMap(({ x, y, width, height }) =>
    [x, x + width].map((at) => ({ at, from: y, to: y + height })),
  );
  return [...groupBy(edges, ({ at }) => at.toFixed(3)).values()].flatMap((inLine) => {
    const cuts: Cut[] = [];
    for (const edge of inLine.sort((a, b) => a.from - b.from)) {
      const last = cuts.at(-1);
      if (last && edge.from <= last.to + EPSILON) last.to = Math.max(last.to, edge.to);
      else cuts.push({ ...edge });
    }
    return cuts;
  });
}

/** A mark at each end of every cut that goes right across. The others get none, lest a knife follow one through a piece. */
function marksDown(boxes: readonly Box[], printable: Box): Cut[] {
  const top = Math.min(...boxes.map(({ y }) => y));
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height));
  const lines = new Map(cutsDown(boxes).map(({ at }) => [at.toFixed(3), at]));
  return [...lines.values()]
    .filter((at) => !boxes.some(({ x, width }) => at > x + EPSILON && at < x + width - EPSILON))
    .flatMap((at) => [
      { at, from: Math.max(printable.y, top - MARK_LENGTH), to: top },
      { at, from: bottom, to: Math.min(printable.y + printable.height, bottom + MARK_LENGTH) },
    ]);
}

function bothWays(find: (boxes: readonly Box[], printable: Box) => Cut[], boxes: readonly Box[], printable: Box): Path {
  return [
    ...find(boxes, printable).flatMap(({ at, from, to }) => line([at, from], [at, to])),
    ...find(boxes.map(flip), flip(printable)).flatMap(({ at, from, to }) => line([from, at], [to, at])),
  ];
}

/**
 * Marks outside the pieces, and a line along every cut, which is still there when the marks have been cut away.
 * On cards the line is faint, since it would show on a finished card, and crosses mark the corners.
 */
export function cutMarks(boxes: readonly Box[], printable: Box, areCards: boolean): Item[] {
  const marks = shape(bothWays(marksDown, boxes, printable), { stroke: BLACK, weight: WEIGHT, sharp: true });
  const cuts = bothWays(cutsDown, boxes, printable);
  if (!areCards) return [shape(cuts, { stroke: BLACK, weight: WEIGHT, dash: [1.4, 0.8], sharp: true }), marks];

  const points = boxes.flatMap(({ x, y, width, height }) => corners(x, y, width, height));
  const within = ([x, y]: Point): Point => [
    Math.max(printable.x, Math.min(printable.x + printable.width, x)),
    Math.max(printable.y, Math.min(printable.y + printable.height, y)),
  ];
  const crosses = [...new Map(points.map((point) => [point.map((n) => n.toFixed(3)).join(), point])).values()].flatMap(
    ([x, y]) => [
      ...line(within([x - CROSS_ARM, y]), within([x + CROSS_ARM, y])),
      ...line(within([x, y - CROSS_ARM]), within([x, y + CROSS_ARM])),
    ],
  );
  return [
    shape(cuts, { stroke: "#999999", weight: 0.15, dash: [0.3, 1.2], sharp: true }),
    shape(crosses, { stroke: BLACK, weight: WEIGHT, sharp: true }),
    marks,
  ];
}
