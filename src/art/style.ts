import type { Random } from "../dice/random.js";
import type { Item } from "../drawing/frame.js";
import type { Point, Size } from "../drawing/geometry.js";
import type { DoorKind } from "../kit/kit.js";

/** How thick a tile's wall is drawn, inside its edge. */
export const WALL = 3.4;

/** One kind of floor. */
export interface Floor {
  /** What lies under all of a tile's squares and shows between them. */
  bed(size: Size, random: Random): Item[];
  /** One square. A few dozen are drawn, and each is used many times. */
  square(random: Random): Item[];
  /** What lies on top and across the squares, drawn afresh for each tile. */
  wear(size: Size, random: Random): Item[];
}

/** A look for the tiles and plans. All of it is drawn for squares of 25 mm. */
export interface Style {
  name: string;
  room: Floor;
  corridor: Floor;
  /** A wall that runs east from the origin, `WALL` deep, with the floor to its south. */
  wall(length: number, random: Random): Item[];
  /** What ends a wall or turns its corner, centred on the origin. */
  post(random: Random): Item[];
  /** One square wide and half a square deep; the seam between two tiles runs across its middle. */
  door(kind: DoorKind, random: Random): Item[];
  /** The rock round a card's plan, out to `depth` from its walls. This alone is drawn at the card's own scale. */
  rock(walls: readonly [Point, Point][], depth: number, random: Random): Item[];
}
