import { least } from "../base/lists.js";
import type { Random } from "../dice/random.js";
import { type Item, stroke } from "../drawing/frame.js";
import { corners, distanceToLine, nearestTo, type Point, type Polygon, rightOf } from "../drawing/geometry.js";
import { hatch, lines } from "./pen.js";

/** A patch of the ground round some walls, and how far its middle is from them. */
export interface Patch {
  site: Point;
  outline: Polygon;
  distance: number;
}

/** Parts the ground within `depth` of some walls into uneven patches about `size` across. The floor is to their right. */
export function patchesNear(walls: readonly [Point, Point][], depth: number, size: number, random: Random): Patch[] {
  const points = walls.flat();
  const range = (axis: 0 | 1): [number, number] => {
    const values = points.map((point) => point[axis]);
    return [Math.min(...values) - depth - size, Math.max(...values) + depth + size];
  };
  const [[left, right], [top, bottom]] = [range(0), range(1)];
  const grid: Point[][] = [];
  for (let y = top; y < bottom + size; y += size * 0.87) {
    const row: Point[] = [];
    for (let x = left - (grid.length % 2) * size * 0.5; x < right + size; x += size) {
      row.push([x + random.jitter(size * 0.28), y + random.jitter(size * 0.28)]);
    }
    grid.push(row);
  }
  return grid.flatMap((row, j) =>
    row.flatMap((site, i) => {
      const wall = least(walls, (each) => distanceToLine(site, each));
      const distance = distanceToLine(site, wall);
      if (distance > depth || rightOf(...wall, site) > size * 0.6) return [];
      const near = grid.slice(Math.max(0, j - 1), j + 2).flatMap((each) => each.slice(Math.max(0, i - 1), i + 2));
      return [
        { site, distance, outline: nearestTo(site, near, corners(site[0] - size, site[1] - size, 2 * size, 2 * size)) },
      ];
    }),
  );
}

/** The map-maker's rock: bundles of parallel strokes, each at its own angle. */
export function crossHatching(walls: readonly [Point, Point][], depth: number, random: Random): Item[] {
  const size = Math.min(1.9, depth * 0.7);
  const strokes = patchesNear(walls, depth - size * 0.4, size, random).flatMap(({ outline }, i) =>
    hatch(outline, i * 67 + random.jitter(25), 0.48),
  );
  return [stroke(lines(strokes), 0.15)];
}
