import standard from "../../templates/tiles.json" with { type: "json" };
import { cycle, groupBy, least, remember, times } from "../base/lists.js";
import type { WrittenTiles } from "../theme/theme.js";
import type { TileKind, TileShape } from "./floor-plan.js";
import type { Tile } from "./kit.js";

/** The set's floor tiles, handing themselves out to cards. */
export interface TileBox {
  tiles: Tile[];
  /** Those that were not in the set until a card needed them. */
  added: Tile[];
  /** The least used tile of a shape. A shape that the set lacks is added to it. */
  take(shape: TileShape): Tile;
  /** For a card that is dealt: the size most like this one that the set has. */
  roomNear(size: [number, number]): [number, number];
  corridorNear(length: number): number;
}

/** The tiles that have one size only, by their key in a theme. */
const FIXED = {
  corners: { kind: "corner", width: 2, height: 2 },
  junctions: { kind: "junction", width: 4, height: 2 },
  crossroads: { kind: "crossroads", width: 4, height: 2 },
  "dead-ends": { kind: "dead-end", width: 2, height: 2 },
  stairs: { kind: "stairs", width: 2, height: 2 },
  "spiral-stairs": { kind: "spiral-stairs", width: 2, height: 2 },
} satisfies Record<string, TileShape>;

/** The largest room and the longest corridor whose plan leaves room for a dealt card's text. */
const LARGEST_DEALT = 8;

export function serial(prefix: string, index: number): string {
  return `${prefix}${String(index + 1).padStart(2, "0")}`;
}

/** A tile is the same whichever way round its size is given. */
function shapeOf(kind: TileKind, size: readonly number[]): TileShape {
  const [short, long] = [Math.min(...size), Math.max(...size)];
  return kind === "room" ? { kind, width: long, height: short } : { kind, width: short, height: long };
}

const shapeKey = ({ kind, width, height }: TileShape): string => `${kind} ${width}x${height}`;

/** The standard set is the same for every theme, so that it need be printed only once. */
export function tileBox(written: Partial<WrittenTiles> = {}): TileBox {
  const usual = written.standard === false ? undefined : standard;
  const sized = (kind: TileKind, key: "rooms" | "corridors"): TileShape[] =>
    (written[key] ?? usual?.[key] ?? []).flatMap(({ size, count }) => times(count, () => shapeOf(kind, size)));
  const fixed = (Object.keys(FIXED) as (keyof typeof FIXED)[]).flatMap((key) =>
    times(written[key] ?? usual?.[key] ?? 0, () => FIXED[key]),
  );
  const tiles = [...sized("room", "rooms"), ...sized("corridor", "corridors"), ...fixed].map(
    (shape, index): Tile => ({ ...shape, id: serial("T", index) }),
  );
  const added: Tile[] = [];
  const byShape = groupBy(tiles, shapeKey);
  const taken = new Map<string, number>();
  const dealable = tiles.filter(
    ({ width, height }) => Math.min(width, height) >= 2 && Math.max(width, height) <= LARGEST_DEALT,
  );
  const rooms = dealable.filter(({ kind }) => kind === "room");
  const corridors = dealable.filter(({ kind, width }) => kind === "corridor" && width === 2);

  return {
    tiles,
    added,
    take(wanted) {
      const shape = wanted.kind === "room" ? shapeOf("room", [wanted.width, wanted.height]) : wanted;
      const key = shapeKey(shape);
      const alike = remember(byShape, key, () => {
        added.push({ ...shape, id: serial("T", tiles.length + added.length) });
        return added.slice(-1);
      });
      const count = taken.get(key) ?? 0;
      taken.set(key, count + 1);
      return cycle(alike, count);
    },
    roomNear([across, deep]) {
      if (!rooms.length) return [across, deep];
      const { width, height } = least(rooms, (room) => Math.abs(room.width - across) + Math.abs(room.height - deep));
      return [width, height];
    },
    corridorNear: (length) =>
      length && corridors.length ? least(corridors, ({ height }) => Math.abs(height - length)).height : length,
  };
}
