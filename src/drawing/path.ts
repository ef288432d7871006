import svgpath from "svgpath";
import { at, cycle } from "../base/lists.js";
import { along, corners, distance, type Point, type Polygon } from "./geometry.js";

export type Segment =
  | readonly ["M", number, number]
  | readonly ["L", number, number]
  | readonly ["C", number, number, number, number, number, number]
  | readonly ["Z"];

/** Any number of outlines and lines; paths join by spreading them into one array. */
export type Path = readonly Segment[];

/** How far along its tangents a quarter circle's control points lie. */
const KAPPA = 0.5523;

export function line(...points: readonly Point[]): Path {
  return points.map(([x, y], i) => [i ? "L" : "M", x, y]);
}

export function polygon(points: Polygon): Path {
  return points.length ? [...line(...points), ["Z"]] : [];
}

export function rectangle(x: number, y: number, width: number, height: number, radius = 0): Path {
  const outline = corners(x, y, width, height);
  return radius ? rounded(outline, radius) : polygon(outline);
}

/** A polygon with each corner eased off over a distance. */
export function rounded(points: Polygon, radius: number): Path {
  const segments = points.flatMap((corner, i): Segment[] => {
    const towards = (other: Point): Point =>
      along(corner, other, Math.min(0.5, radius / (distance(corner, other) || 1)));
    const [from, to] = [towards(at(points, i - 1)), towards(cycle(points, i + 1))];
    return [
      [i ? "L" : "M", ...from],
      ["C", ...along(from, corner, KAPPA), ...along(to, corner, KAPPA), ...to],
    ];
  });
  return points.length ? [...segments, ["Z"]] : [];
}

export function ellipse(x: number, y: number, rx: number, ry = rx): Path {
  const [kx, ky] = [rx * KAPPA, ry * KAPPA];
  return [
    ["M", x + rx, y],
    ["C", x + rx, y + ky, x + kx, y + ry, x, y + ry],
    ["C", x - kx, y + ry, x - rx, y + ky, x - rx, y],
    ["C", x - rx, y - ky, x - kx, y - ry, x, y - ry],
    ["C", x + kx, y - ry, x + rx, y - ky, x + rx, y],
    ["Z"],
  ];
}

/** A smooth line through the points, or a smooth loop. */
export function curve(points: readonly Point[], isLoop = false): Path {
  const last = points.length - 1;
  const point = (i: number): Point =>
    isLoop ? cycle(points, i + points.length) : at(points, Math.max(0, Math.min(last, i)));
  const handle = (i: number, sign: number): Point => [
    point(i)[0] + (sign * (point(i + 1)[0] - point(i - 1)[0])) / 6,
    point(i)[1] + (sign * (point(i + 1)[1] - point(i - 1)[1])) / 6,
  ];
  const segments: Segment[] = [["M", ...point(0)]];
  for (let i = 0; i < last + Number(isLoop); i++)
    segments.push(["C", ...handle(i, 1), ...handle(i + 1, -1), ...point(i + 1)]);
  return isLoop ? [...segments, ["Z"]] : segments;
}

/** Points that a round pen turns into dots. Some readers drop a line of no length at all. */
export function dots(points: readonly Point[]): Path {
  return points.flatMap(([x, y]) => line([x, y], [x + 0.02, y]));
}

export function movePath(path: Path, dx: number, dy: number): Path {
  return path.map(
    ([verb, ...numbers]) => [verb, ...numbers.map((value, i) => value + (i % 2 ? dy : dx))] as unknown as Segment,
  );
}

/** Reads SVG path data, arcs and all. */
export function svgPath(data: string): Path {
  const segments: Segment[] = [];
  svgpath(data)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _, x, y) => {
      if (segment[0] === "H") segments.push(["L", segment[1], y]);
      else if (segment[0] === "V") segments.push(["L", x, segment[1]]);
      else if (segment[0] === "Q") {
        const [, cx, cy, toX, toY] = segment;
        segments.push(["C", ...along([x, y], [cx, cy], 2 / 3), ...along([toX, toY], [cx, cy], 2 / 3), toX, toY]);
      } else segments.push(segment as Segment);
    });
  return segments;
}
