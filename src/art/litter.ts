import { at, times } from "../base/lists.js";
import type { Random } from "../dice/random.js";
import { BLACK, fill, type Item, shape, stroke, transformed, WHITE } from "../drawing/frame.js";
import { along, type Point, polar, rotation, type Size } from "../drawing/geometry.js";
import { curve, ellipse, line, svgPath } from "../drawing/path.js";
import { FINE, lines, lump, MEDIUM, rubble, SQUARE, scatter, solid, stipple, taper, wander } from "./pen.js";

/** Something small that lies on a floor, drawn about the origin and within 9 mm of it. */
export type Litter = (random: Random) => Item[];

const ORIGIN: Point = [0, 0];

/** Drops litter on about one square in `rarity`, never twice on one, and never the same thing twice running. */
export function strew({ width, height }: Size, kinds: readonly Litter[], rarity: number, random: Random): Item[] {
  const across = Math.round(width / SQUARE);
  const squares = random.shuffle(times(across * Math.round(height / SQUARE), (i) => i));
  const order = random.shuffle(kinds);
  const count = Math.floor(squares.length / rarity + random.between(0, 1));
  return squares.slice(0, count).map((square, i) => {
    const x = ((square % across) + 0.5) * SQUARE + random.jitter(3);
    const y = (Math.floor(square / across) + 0.5) * SQUARE + random.jitter(3);
    return transformed(rotation(random.jitter(30), x, y), at(order, i % order.length)(random));
  });
}

export const stones: Litter = (random) => rubble(ORIGIN, random.between(3, 5.5), random.whole(4, 7), random);

export const puddle: Litter = (random) => {
  const shore = lump(ORIGIN, 4.8, random, 10, 0.36).map(([x, y]): Point => [x * 1.5, y * 0.9]);
  const shallows = shore.map((point) => along(point, ORIGIN, 0.2));
  const [x, y] = [random.jitter(1.2), random.jitter(0.4)];
  return [
    ...solid(curve(shore, true), { lift: -0.3, weight: 0.22 }),
    shape(curve(shallows, true), { stroke: BLACK, weight: FINE, dash: [5, 1, 0.1, 1, 2, 3] }),
    stroke([...ellipse(x, y, 0.8, 0.5), ...ellipse(x, y, 2, 1.25)], FINE),
    ...times(2, (i) =>
      solid(ellipse(7.5 - i * 13, 4.6 - i * 9.4, 1 - i * 0.3, 0.65 - i * 0.2), { lift: 0, weight: 0.2 }),
    ).flat(),
  ];
};

const BONE = svgPath(
  "M-3.2-.45H3.2C3.5-1.6 5.2-1.3 4.6 0C5.2 1.3 3.5 1.6 3.2.45H-3.2C-3.5 1.6-5.2 1.3-4.6 0C-5.2-1.3-3.5-1.6-3.2-.45Z",
);
const SKULL = svgPath(
  "M0-3.2C2-3.2 3-1.8 3-.3C3 .9 2.4 1.5 1.7 1.8V3.2H-1.7V1.8C-2.4 1.5-3 .9-3-.3C-3-1.8-2-3.2 0-3.2Z",
);

export function bone(x: number, y: number, angle: number): Item {
  return transformed(rotation(angle, x, y), solid(BONE, { lift: 0.25, weight: 0.22 }));
}

export function skull(x: number, y: number, angle = 0): Item {
  return transformed(rotation(angle, x, y), [
    ...solid(SKULL, { lift: 0.4, weight: MEDIUM }),
    fill([...ellipse(-1.2, 0, 0.8, 0.9), ...ellipse(1.2, 0, 0.8, 0.9), ...svgPath("M0 .8L.45 1.7H-.45Z")]),
    stroke(
      lines(
        [-0.8, 0, 0.8].map((tooth) => [
          [tooth, 2.3],
          [tooth, 3.2],
        ]),
      ),
      FINE,
    ),
  ]);
}

export const bones: Litter = (random) => [
  stipple(scatter(ORIGIN, 7, 14, random)),
  bone(2, 3, random.jitter(40)),
  bone(3.5, random.between(-1, 2), random.between(50, 120)),
  ...(random.chance(0.55) ? [skull(-3.5, -2, random.jitter(35))] : []),
];

export const weeds: Litter = (random) =>
  times(3, (tuft): Item[] => {
    const root = polar(ORIGIN, tuft ? random.between(3, 6) : 0, tuft * 150 + random.jitter(40));
    const blades = times(tuft ? 5 : 8, (i) =>
      taper(
        wander(root, -160 + (i * 140) / (tuft ? 4 : 7), random.between(1.5, tuft ? 2.6 : 4), random, 12, 1),
        0.42,
        0.06,
      ),
    );
    return [fill(blades.flat()), stipple(scatter(root, 2.5, 7, random))];
  }).flat();

export const drain: Litter = () => [
  shape(ellipse(0, 0, 4.6), { fill: WHITE, stroke: BLACK, weight: 0.4 }),
  stroke(
    lines([-2.4, -1.2, 0, 1.2, 2.4].map((x) => [-1, 1].map((sign): Point => [x, sign * Math.sqrt(9.6 - x * x)]))),
    0.62,
  ),
  stroke(ellipse(0, 0, 5.4), FINE),
];

export const chain: Litter = (random) => {
  const links = wander([-7, 0], 0, 12, random, 30, 1.9);
  const link = (i: number): Item => {
    const [a, b] = [at(links, i), at(links, i + 1)];
    const angle = (Math.atan2(b[1] - a[1], b[0] - a[0]) * 180) / Math.PI;
    const outline =
      i % 2
        ? stroke(line([-1.2, 0], [1.2, 0]), 0.5)
        : shape(ellipse(0, 0, 1.45, 0.8), { fill: WHITE, stroke: BLACK, weight: 0.32 });
    return transformed(rotation(angle, ...along(a, b, 0.5)), [outline]);
  };
  const order = times(links.length - 1, (i) => i).sort((a, b) => (a % 2) - (b % 2));
  return [stroke(ellipse(-8.2, 0, 1.8), 0.6), ...order.map(link)];
};
