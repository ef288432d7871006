import type { Furniture, Liquid } from "../dungeon/floor.js";
import { isFurniture, pieceCalled } from "../dungeon/furniture.js";
import { OVERLAY_NAMES } from "../dungeon/overlays.js";
import type { Meaning, OverlayPicture } from "../entries/meaning.js";
import type { MapPlace, MapPlaces } from "../kit/places/map-places.js";
import type { Genre } from "../kit/styles.js";
import { plain } from "../text/rich-text.js";
import { type Area, type Find, hasBoss, hasMonsters, hasTreasure } from "./delve.js";

/** What shows an entry on a map. */
export function pictureOf({ overlay, piece }: Meaning): OverlayPicture | undefined {
  if (overlay?.name) return { name: overlay.name, liquid: overlay.liquid, bridge: overlay.bridge };
  return piece && (isFurniture(piece) || OVERLAY_NAMES.includes(piece)) ? { name: piece } : undefined;
}

/** A trap is not drawn, since the players see the map too. */
export const picturesIn = (finds: readonly Find[]): OverlayPicture[] =>
  finds.flatMap(({ kind, meaning, feature }) => (kind === "trap" || feature ? [] : (pictureOf(meaning) ?? [])));

export const specialIn = (finds: readonly Find[]): Find | undefined =>
  finds.find(({ kind, meaning }) => kind === "special" && !meaning.isOnlyLeads);

/** The place that a special is, if its words name one. */
export const placeOfSpecial = (
  { text, meaning }: Pick<Find, "text" | "meaning">,
  places: MapPlaces,
): MapPlace | undefined => places.named(plain(text).slice(0, meaning.overlay?.title.length), pictureOf(meaning));

export const chestOf = (genre: Genre): Furniture => pieceCalled(genre === "future" ? "locker" : "chest");

export const holdsTreasure = ({ name }: Furniture, genre: Genre): boolean =>
  name === "hoard" || name === chestOf(genre).name;

/** Treasure lies in a chest, unless monsters carry it or it is found in a feature. */
export const needsChest = (area: Area): boolean =>
  hasTreasure(area) && (hasBoss(area.finds) || !(hasMonsters(area) || area.finds.some(({ feature }) => feature)));

/** The features of an area, and the pieces that its card shows, each once. */
export function piecesIn({ finds, pieces = [] }: Area): Furniture[] {
  const all = [...finds.flatMap(({ feature }) => feature?.piece ?? []), ...pieces];
  return [...new Map(all.map((piece) => [piece.name, piece])).values()];
}

/** What an area is flooded with, if it is. */
export function floodIn({ finds }: Area): Liquid | undefined {
  const { isFlooded, liquid = "water" } = specialIn(finds)?.meaning.overlay ?? {};
  return isFlooded ? (liquid as Liquid) : undefined;
}
