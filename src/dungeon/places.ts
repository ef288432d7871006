import cave from "../../templates/places/cave.json" with { type: "json" };
import crypt from "../../templates/places/crypt.json" with { type: "json" };
import dungeon from "../../templates/places/dungeon.json" with { type: "json" };
import mine from "../../templates/places/mine.json" with { type: "json" };
import sewer from "../../templates/places/sewer.json" with { type: "json" };
import ship from "../../templates/places/ship.json" with { type: "json" };
import station from "../../templates/places/station.json" with { type: "json" };
import temple from "../../templates/places/temple.json" with { type: "json" };
import timber from "../../templates/places/timber.json" with { type: "json" };
import tower from "../../templates/places/tower.json" with { type: "json" };
import { once } from "../base/lists.js";
import type { PlanPiece } from "./arranging.js";
import type { Layout, TileShape } from "./floor.js";
import { pieceCalled } from "./furniture.js";
import type { Side } from "./grid.js";
import { type PlanText, readPlan } from "./plan-text.js";

export const ROOM_KINDS = ["empty", "special", "lair", "quest"] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];
export type PlaceKind = RoomKind | "straight" | "dead-end";

export const PLACE_LANGUAGES = ["en", "de"] as const;
export type PlaceLanguage = (typeof PLACE_LANGUAGES)[number];

export type DrawnShape = TileShape & { layout: Layout };

export interface PlaceWords {
  name: string;
  /** The words in a theme that call for it, parted by spaces. */
  words: string;
  /** In a Quest Room that is named for its boss, the words for that boss. It is dealt only if the boss or the title has one. */
  boss?: string;
  /** Atmosphere that describes what is drawn. */
  lines: string[];
  /** Results for its card's d6. */
  events: string[];
}

/** A room or a passage of the library. */
export interface Place extends Record<PlaceLanguage, PlaceWords> {
  id: string;
  /** The collections that it suits, its own first. */
  suits: string[];
  genre: string;
  /** The kinds of card that it can be. */
  kinds: PlaceKind[];
  shape(): DrawnShape;
}

interface CollectionWords {
  /** The words in a theme that call for all of it. */
  words: string;
  /** Atmosphere for bare passages and bare rooms. */
  passages: string[];
  rooms: string[];
}

/** The places of one style, or of a setting such as a ship, which any style can draw. */
export interface Collection extends Record<PlaceLanguage, CollectionWords> {
  name: string;
  genre: string;
}

export interface StoredPlan {
  plan: string[];
  /** A piece's name, and perhaps the way that it faces. */
  pieces?: Record<string, string>;
  corners?: string;
  liquid?: string;
  edges?: string;
  /** Where its words say what its bridge is made of. */
  bridge?: string;
}

interface StoredPlace extends StoredPlan, Record<PlaceLanguage, PlaceWords> {
  kinds: string;
  also?: string;
}

const STORED: Record<string, Omit<Collection, "name"> & { places: Record<string, StoredPlace> }> = {
  dungeon,
  crypt,
  cave,
  sewer,
  timber,
  station,
  mine,
  ship,
  temple,
  tower,
};

export const tileKindOf = (kind: PlaceKind): TileShape["kind"] =>
  kind === "straight" ? "corridor" : kind === "dead-end" ? kind : "room";

export function shapeOf(
  id: string,
  kind: PlaceKind,
  { plan, pieces = {}, corners, liquid, edges, bridge }: StoredPlan,
): DrawnShape {
  const standing = Object.entries(pieces).map(([letter, written]): [string, PlanPiece] => {
    const [name = "", faces] = written.split(" ");
    return [letter, { furniture: pieceCalled(name), faces: faces as Side | undefined }];
  });
  const text = { rows: plan, pieces: new Map(standing), corners, liquid, edges, bridge } as PlanText;
  const drawn = readPlan(text, tileKindOf(kind));
  if (Array.isArray(drawn)) throw new Error(`the plan of ${id} is at fault: ${JSON.stringify(drawn)}`);
  return { kind: tileKindOf(kind), ...drawn };
}

export const COLLECTIONS: readonly Collection[] = Object.entries(STORED).map(([name, { genre, en, de }]) => ({
  name,
  genre,
  en,
  de,
}));

/** A place of the library as it was drawn, for an author to start from. */
export const storedPlanOf = ({ id, suits: [collection = ""] }: Place): StoredPlan | undefined =>
  STORED[collection]?.places[id];

export const PLACES: readonly Place[] = Object.entries(STORED).flatMap(([collection, { genre, places }]) =>
  Object.entries(places).map(([id, place]) => {
    const kinds = place.kinds.split(" ") as [PlaceKind, ...PlaceKind[]];
    const suits = [collection, ...(place.also?.split(" ") ?? [])];
    return {
      id,
      suits,
      genre,
      kinds,
      en: place.en,
      de: place.de,
      shape: once(() => shapeOf(id, kinds[0], place)),
    };
  }),
);
