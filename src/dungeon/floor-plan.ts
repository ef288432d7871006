import { at, remember, sum, times } from "../base/lists.js";
import type { Size } from "../drawing/geometry.js";
import {
  type DoorSite,
  type Floor,
  furnitureOn,
  type Layout,
  squaresOf,
  type TileKind,
  type TileShape,
} from "./floor.js";
import { beyond, boundary, cellKey, type Edge, edgeKey, edgeOn, edgesOf, type Laid, type Side } from "./grid.js";

/** The floor of one card or one tile, from the top left. It is made from tiles, so it can always be laid with them. */
export interface FloorPlan extends Floor, Size {
  /** Gaps in the wall, each a run of edges: a passage's way in and its ways on. */
  openings: Edge[][];
  /** A passage's opening, or the stretch of a room's wall that has its door. */
  entry: DoorSite[];
  doorSites: Layout["doorSites"];
}

const OPEN_SIDES: Record<TileKind, Side[]> = {
  room: [],
  corridor: ["south", "north"],
  corner: ["south", "east"],
  junction: ["south", "west", "east"],
  crossroads: ["south", "west", "north", "east"],
  "dead-end": ["south"],
  stairs: ["south", "north"],
  "spiral-stairs": ["south"],
};

/** A tile's outline as it is laid, parted into wall and openings. An opening is as wide as the way in, or else two squares mid-side. */
export function tileEdges(tile: Laid<TileShape>): { walls: Edge[]; openings: Edge[][] } {
  const { kind, width, height, layout } = tile.item;
  const openings = OPEN_SIDES[kind].map((side) => {
    const edges = edgesOf({ x: 0, y: 0, width, height }, side);
    const gap = kind === "corridor" ? edges.length : 2;
    const open = layout
      ? edges.filter((edge) => layout.entry.some(({ x }) => x === edge.x))
      : edges.splice((edges.length - gap) / 2, gap);
    return open.map((edge) => edgeOn(tile, edge));
  });
  const gaps = new Set(openings.flat().map(edgeKey));
  return { walls: boundary(squaresOf(tile)).filter((edge) => !gaps.has(edgeKey(edge))), openings };
}

/** The plan that some tiles make, moved so that it starts at the top left. */
export function floorPlan(laid: readonly Laid<TileShape>[]): FloorPlan {
  const left = Math.min(...laid.map(({ x }) => x));
  const top = Math.min(...laid.map(({ y }) => y));
  const tiles = laid.map((tile) => ({ ...tile, x: tile.x - left, y: tile.y - top }));
  const cells = tiles.flatMap(squaresOf);
  const floor = new Set(cells.map(cellKey));
  const edges = tiles.map(tileEdges);
  const openings = edges.flatMap((each) => each.openings).filter((run) => !floor.has(cellKey(beyond(at(run, 0)))));
  const sites = <Site extends DoorSite>(of: (layout: Layout) => Site[]): Site[] =>
    tiles.flatMap((tile) =>
      tile.item.layout ? of(tile.item.layout).map((site) => ({ ...site, ...edgeOn(tile, site) })) : [],
    );
  const mouth = openings.find((run) => at(run, 0).side === "south");
  return {
    width: Math.max(...cells.map(({ x }) => x)) + 1,
    height: Math.max(...cells.map(({ y }) => y)) + 1,
    tiles,
    cells,
    walls: edges.flatMap((each) => each.walls),
    openings,
    entry: mouth?.map((edge) => ({ ...edge, reach: 0 })) ?? sites(({ entry }) => entry),
    doorSites: sites(({ doorSites }) => doorSites),
    doors: [],
    furniture: tiles.flatMap(furnitureOn),
  };
}

export const planOfTile = (item: TileShape): FloorPlan =>
  remember(plansOfTiles, item, () => floorPlan([{ item, x: 0, y: 0, turns: 0 }]));

const plansOfTiles = new WeakMap<TileShape, FloorPlan>();

/** A passage's openings, but for its way in. */
export const waysOn = ({ openings, entry }: FloorPlan): Edge[][] =>
  openings.filter((run) => !entry.some((edge) => edgeKey(edge) === edgeKey(at(run, 0))));

/** The furniture that stands on a plan, and is not drawn on its tiles. */
export const looseFurniture = ({ tiles, furniture }: FloorPlan): FloorPlan["furniture"] =>
  furniture.slice(sum(tiles.map(({ item }) => item.layout?.furniture.length ?? 0)));

/** A plan in the signs that authors write. */
export function rowsOf({ tiles, width, height, cells, entry, doorSites }: FloorPlan): string[] {
  const [only, other] = tiles;
  if (only?.item.layout && !other) return only.item.layout.rows;
  const floor = only?.item.kind.endsWith("stairs") ? "^" : ".";
  const signs = new Map([
    ...cells.map((cell) => [cellKey(cell), floor] as const),
    ...doorSites.map((site) => [cellKey(site), site.letter] as const),
    ...entry.map((site) => [cellKey(site), "@"] as const),
  ]);
  return times(height, (y) => times(width, (x) => signs.get(cellKey({ x, y })) ?? "#").join(""));
}
