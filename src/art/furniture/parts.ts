import { times } from "../../base/lists.js";
import type { Random } from "../../dice/random.js";
import { BLACK, clipped, fill, type Item, shape, stroke, transformed, WHITE } from "../../drawing/frame.js";
import { type Point, polar, rotation } from "../../drawing/geometry.js";
import { dots, ellipse, line, rectangle, svgPath } from "../../drawing/path.js";
import { FINE, grain, handLine, lines, MEDIUM, solid } from "../pen.js";

/** A piece of furniture from above, with its back to the north, in squares of 25 mm. */
export type Drawing = (random: Random) => Item[];

/** Items drawn about the origin, set down at an angle. */
export function setDown(x: number, y: number, angle: number, items: readonly Item[]): Item {
  return transformed(rotation(angle, x, y), items);
}

/** The joints and grain of boards that lie across a box. */
export function boards(x: number, y: number, width: number, height: number, count: number, random: Random): Item[] {
  const joints = times(count - 1, (i) => {
    const level = y + ((i + 1) * height) / count;
    return handLine([x, level], [x + width, level], random, 0.08);
  });
  return [grain(x, y, width, height, random), stroke(joints.flat(), MEDIUM)];
}

/** An iron strap that runs down the page, with its rivets. */
export function strap(x: number, y: number, length: number, width = 1.8): Item[] {
  const count = Math.max(2, Math.round(length / 3));
  return [
    fill(rectangle(x - width / 2, y, width, length, 0.3)),
    stroke(dots(times(count, (i): Point => [x, y + ((i + 0.5) * length) / count])), width * 0.36, WHITE),
  ];
}

/** Strokes that point away from a centre, between two radii. */
export function spokes(middle: Point, inner: number, outer: number, count: number, random: Random): Point[][] {
  return times(count, (i) => {
    const angle = ((i + random.jitter(0.15)) * 360) / count;
    return [polar(middle, inner, angle), polar(middle, outer, angle)];
  });
}

export function barrel(x: number, y: number, radius: number, random: Random): Item[] {
  const lid = radius - 1.3;
  return [
    ...solid(ellipse(x, y, radius), { lift: 0.8 }),
    stroke(lines(spokes([x, y], lid, radius, 14, random)), FINE),
    setDown(x, y, random.between(0, 180), [
      clipped(ellipse(0, 0, lid), boards(-lid, -lid, 2 * lid, 2 * lid, 3, random)),
      fill(ellipse(lid / 2, 0, 0.6)),
    ]),
    stroke(ellipse(x, y, lid), 0.4),
  ];
}

export function dish(x: number, y: number, radius: number): Item[] {
  return [...solid(ellipse(x, y, radius), { lift: 0.4, weight: MEDIUM }), stroke(ellipse(x, y, radius * 0.62), FINE)];
}

export function candle(x: number, y: number, random: Random): Item[] {
  return [stroke(lines(spokes([x, y], 2.1, 3, 10, random)), FINE), ...dish(x, y, 1.5), fill(ellipse(x, y, 0.45))];
}

export function openBook(x: number, y: number, angle: number): Item {
  const script = times(4, (i) =>
    [-1, 1].map((side): Point[] => [
      [side * 0.8, -1.8 + i * 1.2],
      [side * (3.6 - (i % 3) * 0.4), -1.8 + i * 1.2],
    ]),
  );
  return setDown(x, y, angle, [
    fill(rectangle(-4.9, -3.3, 10.1, 7.1, 0.4)),
    shape(svgPath("M0-2.8Q-2-3.7-4.4-3V3Q-2 2.4 0 3.2Q2 2.4 4.4 3V-3Q2-3.7 0-2.8Z"), {
      fill: WHITE,
      stroke: BLACK,
      weight: 0.22,
    }),
    stroke([...line([0, -2.8], [0, 3.2]), ...lines(script.flat())], FINE),
  ]);
}
