import { groupBy } from "../base/lists.js";
import { BLACK, type Item, shape, transformed } from "../drawing/frame.js";
import { type Box, corners, flip, type Point, quarterTurns } from "../drawing/geometry.js";
import { line, type Path } from "../drawing/path.js";
import { shrink } from "./areas.js";
import type { Face, Page } from "./impose.js";

const EPSILON = 1e-3;
const MARK_LENGTH = 2.7;
const CROSS_ARM = 1.6;
const WEIGHT = 0.2;

/** A cut down the page at `at`, between two heights. Cuts across are found by flipping the boxes. */
interface Cut {
  at: number;
  from: number;
  to: number;
}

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
function marksDown(boxes: readonly Box[], bled: readonly Box[], printable: Box): Cut[] {
  const [first, last] = [printable.y, printable.y + printable.height];
  const top = Math.min(...bled.map(({ y }) => y));
  const bottom = Math.max(...bled.map(({ y, height }) => y + height));
  const lines = new Map(cutsDown(boxes).map(({ at }) => [at.toFixed(3), at]));
  return [...lines.values()]
    .filter((at) => !boxes.some(({ x, width }) => at > x + EPSILON && at < x + width - EPSILON))
    .filter((at) => at > printable.x - EPSILON && at < printable.x + printable.width + EPSILON)
    .flatMap((at) => [
      { at, from: Math.max(first, top - MARK_LENGTH), to: top },
      { at, from: bottom, to: Math.min(last, bottom + MARK_LENGTH) },
    ])
    .filter(({ from, to }) => to > from + EPSILON);
}

const FAINT = "#999999";

/** Marks in the margin: black for the trim, and grey for the edge of the bleed. */
function marginMarks(faces: readonly Face[], printable: Box): Item[] {
  const bled = faces.map((face) => shrink(face, -face.bleed, -face.bleed));
  const marksFor = (boxes: readonly Box[]): Path => [
    ...marksDown(boxes, bled, printable).flatMap(({ at, from, to }) => line([at, from], [at, to])),
    ...marksDown(boxes.map(flip), bled.map(flip), flip(printable)).flatMap(({ at, from, to }) =>
      line([from, at], [to, at]),
    ),
  ];
  const bleed = faces.some((face) => face.bleed && !face.piece.outline) ? marksFor(bled) : [];
  return [
    shape(bleed, { stroke: FAINT, weight: WEIGHT, sharp: true }),
    shape(marksFor(faces), { stroke: BLACK, weight: WEIGHT, sharp: true }),
  ];
}

/** A cross at each corner of each card. With a bleed, its arms stay outside the trim and vanish with it. */
function cornerMarks(faces: readonly Face[], printable: Box): Path {
  const within = ([x, y]: Point): Point => [
    Math.max(printable.x, Math.min(printable.x + printable.width, x)),
    Math.max(printable.y, Math.min(printable.y + printable.height, y)),
  ];
  const arms = faces.flatMap(({ x, y, width, height, bleed }) =>
    corners(x, y, width, height).flatMap(([cornerX, cornerY]) => {
      const [outX, outY] = [cornerX === x ? -1 : 1, cornerY === y ? -1 : 1];
      const [from, to] = bleed >= CROSS_ARM ? [0.3, bleed] : [-CROSS_ARM, CROSS_ARM];
      return [
        [from, to].map((reach) => within([cornerX + outX * reach, cornerY])),
        [from, to].map((reach) => within([cornerX, cornerY + outY * reach])),
      ];
    }),
  );
  const key = (arm: Point[]): string =>
    arm
      .map((point) => point.map((n) => n.toFixed(3)).join())
      .sort()
      .join();
  return [...new Map(arms.map((arm) => [key(arm), arm])).values()].flatMap((arm) => line(...arm));
}

/**
 * Marks outside the pieces, and a line along every cut of the fronts, which is still there when the marks have been cut
 * away. On cards the line is faint, since it would show on a finished card; with a bleed, their corner marks do alone.
 */
export function cutMarks({ faces, fold }: Page, printable: Box, areCards: boolean): Item[] {
  if (!faces.length) return [];
  const fronts = faces.filter(({ side }) => side === "front");
  const boxed = fronts.filter(({ piece, bleed }) => !piece.outline && !(areCards && bleed >= CROSS_ARM));
  const cuts = [
    ...cutsDown(boxed).flatMap(({ at, from, to }) => line([at, from], [at, to])),
    ...cutsDown(boxed.map(flip)).flatMap(({ at, from, to }) => line([from, at], [to, at])),
  ];
  const outlines = fronts.flatMap(({ piece: { outline, front }, turns, x, y }) =>
    outline
      ? [
          transformed(quarterTurns(turns, front, x, y), [
            shape(outline, { stroke: BLACK, weight: 0.15, dash: [1, 0.6], sharp: true }),
          ]),
        ]
      : [],
  );
  return [
    shape(
      cuts,
      areCards
        ? { stroke: FAINT, weight: 0.12, dash: [1.4, 1.4], sharp: true }
        : { stroke: BLACK, weight: WEIGHT, dash: [1.4, 0.8], sharp: true },
    ),
    shape(areCards ? cornerMarks(fronts, printable) : [], { stroke: BLACK, weight: WEIGHT, sharp: true }),
    shape(fold ? line(...fold) : [], { stroke: BLACK, weight: 0.4, dash: [0.02, 1.2] }),
    ...outlines,
    ...marginMarks(faces, printable),
  ];
}
