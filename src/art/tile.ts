import { cycle, remember, times } from "../base/lists.js";
import { type Random, randomStream } from "../dice/random.js";
import { clipped, type Frame, type Item, place, stroke, transformed } from "../drawing/frame.js";
import { bearing, distance, type Point, rotation, type Size, translation } from "../drawing/geometry.js";
import { rectangle } from "../drawing/path.js";
import { type TileShape, tileEdges } from "../kit/floor-plan.js";
import type { DoorKind } from "../kit/kit.js";
import { runsOf, scaleRun } from "./outline.js";
import { FINE, fringe, rubble, SQUARE } from "./pen.js";
import { spiralStairs, straightStairs } from "./stairs.js";
import { type Floor, type Style, WALL } from "./style.js";

/** Enough different squares that the largest standard tile has no two alike. */
const SQUARES_PER_FLOOR = 60;

/** Bare paper inside a tile's edge, so that the cut line stands clear and a cut may stray a little. */
const CLEARANCE = 0.6;

const POST_INSET = 3.05;

/** Draws tiles and doors in one style, for squares of 25 mm. */
export interface TileArtist {
  tile(shape: TileShape, id: string): Frame;
  door(kind: DoorKind, id: string): Frame;
}

export function tileArtist(style: Style, seed: string): TileArtist {
  const stocks = new Map<Floor, Frame[]>();
  const stockOf = (floor: Floor): Frame[] =>
    remember(stocks, floor, () =>
      times(SQUARES_PER_FLOOR, (i) => ({
        width: SQUARE,
        height: SQUARE,
        items: floor.square(randomStream(seed, "square", i)),
      })),
    );

  function paving(floor: Floor, { width, height }: Size, random: Random): Item[] {
    const stock = random.shuffle(stockOf(floor));
    const size = { width: width * SQUARE, height: height * SQUARE };
    const squares = times(width * height, (i) =>
      place(cycle(stock, i), (i % width) * SQUARE, Math.floor(i / width) * SQUARE),
    );
    return [...floor.bed(size, random), ...squares, ...floor.wear(size, random)];
  }

  function floorOf(shape: TileShape, size: Size, random: Random): Item[] {
    if (shape.kind === "stairs") return straightStairs(size, random);
    const items = paving(shape.kind === "room" ? style.room : style.corridor, shape, random);
    if (shape.kind === "spiral-stairs") return [...items, ...spiralStairs(size, random)];
    if (shape.kind !== "dead-end") return items;
    return [
      ...items,
      ...[0.25, 0.75, 0.5].flatMap((x) => rubble([size.width * x, 9 + random.jitter(2)], 6, 7, random)),
    ];
  }

  function wallsOf(shape: TileShape, { width, height }: Size, random: Random): Item[] {
    const { walls, openings } = tileEdges({ item: shape, x: 0, y: 0, turns: 0 });
    const runs = runsOf(walls).map((run) => {
      const [from, to] = scaleRun(run, SQUARE);
      const length = distance(from, to) - 2 * CLEARANCE;
      const isLit = run.side === "south" || run.side === "east";
      const shadow = isLit
        ? []
        : fringe([2, WALL], [length - 2, WALL], run.side === "north" ? 55 : 125, 2, 0.95, random);
      const wall = transformed(translation(CLEARANCE, 0), style.wall(length, random));
      return transformed(rotation(bearing(from, to), ...from), [stroke(shadow, FINE), wall]);
    });
    const ends = [...runsOf(walls), ...openings.flatMap(runsOf)].flatMap((run) => scaleRun(run, SQUARE));
    const within = (value: number, length: number): number =>
      value % length ? value + Math.sign(value - length / 2) * (POST_INSET - CLEARANCE) : Math.abs(value - POST_INSET);
    const posts = new Map(ends.map(([x, y]): [string, Point] => [`${x},${y}`, [within(x, width), within(y, height)]]));
    return [...runs, ...[...posts.values()].map((point) => transformed(translation(...point), style.post(random)))];
  }

  return {
    tile(shape, id) {
      const random = randomStream(seed, id);
      const size = { width: shape.width * SQUARE, height: shape.height * SQUARE };
      const face = rectangle(CLEARANCE, CLEARANCE, size.width - 2 * CLEARANCE, size.height - 2 * CLEARANCE);
      return { ...size, items: [clipped(face, [...floorOf(shape, size, random), ...wallsOf(shape, size, random)])] };
    },
    door: (kind, id) => ({ width: SQUARE, height: SQUARE / 2, items: style.door(kind, randomStream(seed, id)) }),
  };
}
