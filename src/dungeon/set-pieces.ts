import { at, groupBy, times } from "../base/lists.js";
import type { OverlayPicture } from "../entries/meaning.js";
import { arrange } from "./arranging.js";
import { apart, type Chamber, keepsWays, middleOf, spareSquares, stand, walkable } from "./chamber.js";
import type { Layout, Liquid, Square } from "./floor.js";
import { pieceCalled } from "./furniture.js";
import { beyond, type Cell, cellKey, cellOn, SIDES } from "./grid.js";
import { type SetPiece, setPieceOf } from "./overlays.js";

type Terrain = Pick<Square, "ground" | "top">;

const TERRAIN: Record<string, Terrain> = {
  "~": { ground: "water" },
  ":": { ground: "drop" },
  "^": { ground: "dais" },
  o: { ground: "floor", top: "pillar" },
  "%": { ground: "floor", top: "rubble" },
};

/** One way to lay a set piece. */
interface Laying {
  squares: Square[];
  /** The squares under its furniture. */
  under: Cell[];
  cost: number;
}

/** Whether a floor already has what a special's picture shows. */
export function shows(
  { cells, furniture }: Pick<Layout, "cells" | "furniture">,
  picture: OverlayPicture,
  isFuture: boolean,
): boolean {
  const { plan, piece, liquid, isBridgeBroken } = setPieceOf(picture, isFuture);
  if (piece) return furniture.some(({ item }) => item.name === piece || item.name === `grand-${piece}`);
  const has = (sign: string): boolean =>
    cells.some(({ ground, top, liquid: own, bridge }) => {
      const wanted = TERRAIN[sign];
      if (!wanted)
        return sign !== "=" || (top === "bridge" && !isBridgeBroken && (picture.bridge ?? bridge) === bridge);
      if (sign === "~")
        return ground === "water" && (liquid ? (own ?? "water") === liquid : own !== "lava" && own !== "ice");
      return wanted.top ? top === wanted.top : ground === wanted.ground;
    });
  return [...new Set(plan.join(""))].every(has);
}

const squareAt = ({ x, y }: Cell, terrain: Terrain, { liquid, bridge, isBroken }: SetPiece): Square => ({
  x,
  y,
  ...terrain,
  ...(terrain.top === "bridge" && { bridge }),
  isBroken,
  ...(terrain.ground === "water" && { liquid: liquid as Liquid | undefined }),
});

/** A river or a chasm from wall to wall, with a bank on each side. Without a whole bridge, it may have to leave a ledge. */
function bands(chamber: Chamber, set: SetPiece): Laying[] {
  const spare = spareSquares(chamber);
  const floor = new Set([...walkable(chamber)]);
  const middle = middleOf(chamber.cells);
  const signs = set.plan.join("");
  const ground = signs.includes("~") ? "water" : "drop";
  return (["y", "x"] as const).flatMap((axis) => {
    const other = axis === "x" ? "y" : "x";
    const lines = [...new Set(chamber.cells.map((cell) => cell[axis]))].sort((a, b) => a - b);
    return [2, 1].flatMap((depth) =>
      lines.slice(1, -depth).flatMap((first) => {
        const band = chamber.cells.filter((cell) => cell[axis] >= first && cell[axis] < first + depth);
        const free = band.filter((cell) => spare.get(cellKey(cell))?.ground === "floor");
        const columns = [...groupBy(free, (cell) => cell[other])].filter(([, column]) => column.length === depth);
        if (columns.length < 2) return [];
        const sides = new Set(chamber.doors.map((door) => door[axis] < first));
        const cost =
          Math.abs(first + (depth - 1) / 2 - middle[axis]) +
          1.5 * (band.length - free.length) +
          (depth === 1 ? 1.5 : 0) +
          (sides.size > 1 || chamber.doors[0]?.side.endsWith("st") === (axis === "x") ? 0 : 2);
        const hasBanks = (place: number): boolean =>
          [first - 1, first + depth].every((bank) =>
            floor.has(cellKey({ [axis]: bank, [other]: place } as unknown as Cell)),
          );
        const crossings = columns.map(([place]) => place).filter(hasBanks);
        const laying = (bridge: number | undefined, ledge: number | undefined): Laying => ({
          squares: free
            .filter((cell) => cell[other] !== ledge)
            .map((cell) => {
              const isBridge = cell[other] === bridge && !(set.isBridgeBroken && cell[axis] !== first);
              return squareAt(cell, { ground, top: isBridge ? "bridge" : undefined }, set);
            }),
          under: [],
          cost: cost + (ledge === undefined ? 0 : 3) + Math.abs((bridge ?? middle[other]) - middle[other]),
        });
        const bridges = signs.includes("=") && !(set.isBridgeBroken && depth === 1) ? crossings : [];
        if (signs.includes("=") && !set.isBridgeBroken) return bridges.map((bridge) => laying(bridge, undefined));
        return [undefined, crossings[0], crossings.at(-1)].map((ledge) => laying(bridges[bridges.length >> 1], ledge));
      }),
    );
  });
}

/** A pool, a pit or the like, in the middle of the floor or with its back to a wall. */
function patches(chamber: Chamber, set: SetPiece, plan: readonly string[]): Laying[] {
  const spare = spareSquares(chamber);
  const floor = new Set(chamber.cells.map(cellKey));
  const middle = middleOf(chamber.cells);
  const item = { width: at(plan, 0).length, height: plan.length };
  const signs = plan
    .flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })))
    .filter(({ sign }) => sign !== ".");
  const ground = signs.some(({ sign }) => sign === "~") ? "water" : "drop";
  const terrainOf = (sign: string): Terrain =>
    TERRAIN[sign] ?? (sign === "=" ? { ground, top: "bridge" } : { ground: set.under ?? "floor" });
  return chamber.cells.flatMap(({ x, y }) =>
    times(4, (turns) => turns).flatMap((turns) => {
      const laid = signs.map((each) => ({ ...cellOn({ item, x, y, turns }, each), sign: each.sign, isBack: !each.y }));
      if (!laid.every((cell) => spare.get(cellKey(cell))?.ground === "floor")) return [];
      const isBacked = laid.every(
        (cell) => !cell.isBack || !floor.has(cellKey(beyond({ ...cell, side: at(SIDES, turns) }))),
      );
      const centre = middleOf(laid);
      const offCentre = Math.abs(turns % 2 ? centre.y - middle.y : centre.x - middle.x);
      return {
        squares: laid.map((cell) => squareAt(cell, terrainOf(cell.sign), set)),
        under: laid.filter(({ sign }) => sign === "x").sort((a, b) => a.y - b.y || a.x - b.x),
        cost: set.isAtWall
          ? (isBacked ? 0 : 5) + offCentre - 0.5 * apart(centre, chamber.doors[0] ?? middle)
          : apart(centre, middle),
      };
    }),
  );
}

/** Builds what a special's picture shows into a floor, clear of its doors and the ways between them. A cramped floor gets a part of it. */
export function laySetPiece(chamber: Chamber, picture: OverlayPicture, isFuture: boolean): void {
  if (shows(chamber, picture, isFuture)) return;
  const { bridge, ...anyBridge } = picture;
  if (shows(chamber, anyBridge, isFuture)) {
    chamber.cells = chamber.cells.map((cell) => (cell.top === "bridge" ? { ...cell, bridge } : cell));
    return;
  }
  const set = setPieceOf(picture, isFuture);
  const reached = walkable(chamber);
  const signs = set.plan.join("").replace(/[.=]/g, "");
  const sign = signs.charAt(0);
  const parts = set.plan.join("").includes("=") ? [`${sign}=${sign}`, `${sign}=`] : [sign + sign, sign];
  const choices = [
    () => (set.runsAcross ? bands(chamber, set) : patches(chamber, set, set.plan)),
    ...(set.piece ? [] : parts.map((row) => () => patches(chamber, set, [row]))),
  ];
  for (const choice of signs ? choices : [])
    for (const { squares, under } of choice().sort((a, b) => a.cost - b.cost)) {
      const changed = new Map(squares.map((square) => [cellKey(square), square]));
      const cells = chamber.cells.map((cell) => ({ ...cell, ...changed.get(cellKey(cell)) }));
      const pieces = set.piece ? arrange({ furniture: pieceCalled(set.piece) }, under, cells) : [];
      const after = { ...chamber, cells, furniture: [...chamber.furniture, ...pieces] };
      if (!keepsWays(reached, after, set.runsAcross ? Infinity : squares.length + 1)) continue;
      Object.assign(chamber, after);
      return;
    }
  if (set.piece) stand(chamber, pieceCalled(set.piece), true);
}

/** Puts a floor under a liquid, but for its steps, its doorways and what stands on it. Lava would leave no way across. */
export function flood(chamber: Chamber, liquid: Liquid): void {
  if (liquid === "lava") return;
  const spare = spareSquares(chamber);
  chamber.cells = chamber.cells.map((cell) =>
    spare.get(cellKey(cell))?.ground === "floor" ? { ...cell, ground: "water", liquid, isBroken: true } : cell,
  );
}
