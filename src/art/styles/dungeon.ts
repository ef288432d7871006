import { times } from "../../base/lists.js";
import type { Random } from "../../dice/random.js";
import { fill, type Item, stroke, WHITE } from "../../drawing/frame.js";
import {
  along,
  centre,
  corners,
  cutPolygon,
  distance,
  inset,
  nearestTo,
  type Point,
  type Polygon,
  polar,
  type Size,
} from "../../drawing/geometry.js";
import { polygon, rectangle, rounded } from "../../drawing/path.js";
import { LEAVES, stoneJambs } from "../doors.js";
import { crossHatching } from "../hatching.js";
import { bones, chain, drain, puddle, stones, strew, weeds } from "../litter.js";
import { blockWall, edgeCrack, pillar, slab, toolMarks } from "../masonry.js";
import { FINE, handLine, lines, rubble, SQUARE, scatter, solid, stipple, taper, waver } from "../pen.js";
import type { Style } from "../style.js";

const JOINT = 0.3;
const WHOLE = corners(JOINT, JOINT, SQUARE - 2 * JOINT, SQUARE - 2 * JOINT);

/** Joints inside a square are thinner than those round it, so that the grid stays plain. */
function halves(stone: Polygon, a: Point, b: Point): Polygon[] {
  return [cutPolygon(stone, a, b, 0.13), cutPolygon(stone, b, a, 0.13)];
}

function smallSlabs(random: Random): Item[] {
  const turn = random.pick([0, 90, 180, 270]);
  const middle = polar(centre(WHOLE), random.jitter(3), turn + 90);
  const [whole = [], rest = []] = halves(WHOLE, middle, polar(middle, 1, turn));
  const joint = polar(middle, random.jitter(4), turn);
  const parts = random.chance(0.75) ? halves(rest, joint, polar(joint, 1, turn + 90)) : [rest];
  return [whole, ...parts].flatMap((part) => slab(part, random, 1.2));
}

/** A flagstone that has lost a corner, with earth and its own pieces in the gap. */
function brokenSlab(random: Random): Item[] {
  const corner = random.pick(WHOLE);
  const inward = along(corner, centre(WHOLE), random.between(0.45, 0.65));
  const slant = (Math.atan2(inward[1] - corner[1], inward[0] - corner[0]) * 180) / Math.PI - 90 + random.jitter(16);
  const [stone = [], gap = []] = halves(WHOLE, inward, polar(inward, 1, slant));
  return [
    fill(polygon(inset(gap, 0.12)), WHITE),
    ...rubble(centre(gap), 2.4, 4, random),
    ...slab(stone, random),
    edgeCrack(stone, random),
  ];
}

function flagstone(random: Random): Item[] {
  const kind = random.between(0, 1);
  if (kind < 0.17) return smallSlabs(random);
  if (kind < 0.26) return brokenSlab(random);
  const items = slab(WHOLE, random);
  if (kind < 0.34) {
    const [from, to]: [Point, Point] = [
      [random.between(5, 20), 0],
      [random.between(5, 20), SQUARE],
    ];
    const split = waver(from, to, random, 1.1, 2.4).map(([x, y]): Point => (kind < 0.3 ? [x, y] : [y, x]));
    items.push(fill(taper(split, 0.42, 0.16)));
  } else if (kind < 0.6) items.push(edgeCrack(WHOLE, random));
  if (random.chance(0.4)) items.push(toolMarks([random.between(4, 16), random.between(6, 21)], random));
  return items;
}

/** Here and there a few cobbles are only hinted at, as a pen would do it, which also spares ink. */
function cobbles(random: Random): Item[] {
  const isUpright = random.chance(0.5);
  const sites = times(4, (row) => {
    const count = random.pick([3, 3, 4]);
    return times(count, (i): Point => {
      const [u, v] = [
        ((i + 0.5) * SQUARE) / count + random.jitter(1.5),
        ((row + 0.5) * SQUARE) / 4 + random.jitter(0.9),
      ];
      return isUpright ? [v, u] : [u, v];
    });
  }).flat();
  const bounds = corners(0.35, 0.35, SQUARE - 0.85, SQUARE - 0.85);
  const worn = polar([SQUARE / 2, SQUARE / 2], random.between(2, 14), random.between(0, 360));
  return sites.flatMap((site): Item[] => {
    const stone = inset(nearestTo(site, sites, bounds), random.between(0.26, 0.42));
    if (distance(site, worn) + random.jitter(2.5) < 5.5)
      return [stipple(scatter(site, 3.2, 13, random), 0.24), ...rubble(site, 1.5, random.whole(0, 2), random)];
    const outline = rounded(stone, random.between(1.3, 2));
    const texture = random.chance(0.3) ? [stipple(scatter(polar(site, 1, 45), 1.5, 4, random), 0.22)] : [];
    return [...solid(outline, { lift: 0.22, weight: FINE }), ...texture];
  });
}

function gridLines({ width, height }: Size, random: Random): Item[] {
  const inner = (length: number): number[] => times(Math.round(length / SQUARE) - 1, (i) => (i + 1) * SQUARE);
  const [columns, rows] = [inner(width), inner(height)];
  const grid = [
    ...columns.flatMap((x) => handLine([x, 0], [x, height], random, 0.1)),
    ...rows.flatMap((y) => handLine([0, y], [width, y], random, 0.1)),
  ];
  const knots = columns.flatMap((x) =>
    rows.flatMap(
      (y) =>
        [
          [
            [x - 1, y],
            [x + 1, y],
          ],
          [
            [x, y - 1],
            [x, y + 1],
          ],
        ] as Point[][],
    ),
  );
  return [stroke(grid, 0.5), stroke(lines(knots), 0.8)];
}

/** Flagged rooms and cobbled passages in dressed stone. */
export const dungeon: Style = {
  name: "dungeon",
  room: {
    bed: ({ width, height }) => [fill(rectangle(0, 0, width, height))],
    square: flagstone,
    wear: (size, random) => strew(size, [stones, stones, puddle, bones, weeds, drain, chain], 6, random),
  },
  corridor: {
    bed: gridLines,
    square: cobbles,
    wear: (size, random) => strew(size, [stones, puddle, bones, weeds], 12, random),
  },
  wall: blockWall,
  post: pillar,
  door: (kind, random) => [...LEAVES[kind](random), ...stoneJambs(random)],
  rock: crossHatching,
};
