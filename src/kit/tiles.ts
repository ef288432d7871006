import standard from "../../templates/tiles.json" with { type: "json" };
import { cycle, groupBy, remember, times } from "../base/lists.js";
import type { TileKind, TileShape } from "./floor-plan.js";
import type { DoorKind, Tile } from "./kit.js";

export const STANDARD_DOORS: Record<DoorKind, number> = standard.doors;

/** The tile set, handing its tiles out to cards. */
export interface TileBox {
  tiles: Tile[];
  /** The least used tile of a shape. A shape that the set lacks is added to it. */
  take(shape: TileShape): Tile;
}

export function serial(prefix: string, index: number): string {
  return `${prefix}${String(index + 1).padStart(2, "0")}`;
}

/** A room is the same tile whichever way it is turned. */
function upright(shape: TileShape): TileShape {
  return shape.kind === "room" && shape.height > shape.width
    ? { ...shape, width: shape.height, height: shape.width }
    : shape;
}

const shapeKey = ({ kind, width, height }: TileShape): string => `${kind} ${width}x${height}`;

/** Starts from the standard set, which is the same for every theme so that it need be printed only once. */
export function tileBox(): TileBox {
  const tiles: Tile[] = standard.floors
    .flatMap(({ kind, size: [width = 0, height = 0], count }) =>
      times(count, () => ({ kind: kind as TileKind, width, height })),
    )
    .map((shape, index) => ({ ...shape, id: serial("T", index) }));
  const byShape = groupBy(tiles, shapeKey);
  const taken = new Map<string, number>();
  return {
    tiles,
    take(wanted) {
      const shape = upright(wanted);
      const key = shapeKey(shape);
      const alike = remember(byShape, key, () => {
        tiles.push({ ...shape, id: serial("T", tiles.length) });
        return tiles.slice(-1);
      });
      const count = taken.get(key) ?? 0;
      taken.set(key, count + 1);
      return cycle(alike, count);
    },
  };
}
