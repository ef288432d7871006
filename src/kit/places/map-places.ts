import { least, once, remember } from "../../base/lists.js";
import { mapRooms } from "../../dungeon/map-rooms.js";
import { PLACES, type Place, tileKindOf } from "../../dungeon/places.js";
import { shows } from "../../dungeon/set-pieces.js";
import type { OverlayPicture } from "../../entries/meaning.js";
import { type Prose, plain } from "../../text/rich-text.js";
import { normalKey } from "../../text/spelling.js";
import type { Furnishing } from "../styles.js";
import { vocabulary } from "./calls.js";
import type { KitPlace } from "./kit-place.js";
import { scorer } from "./matching.js";
import type { Ranking } from "./ranking.js";

/** A place that a rolled room can be. */
export interface MapPlace extends KitPlace {
  repeats?: readonly string[];
  /** It is just a shape with a name. */
  isPlain: boolean;
  /** How ill it suits the theme, from 0. The author's own, and the boss's, are below that. */
  misfit: number;
}

/** The places that one theme's rolled rooms can be. */
export interface MapPlaces {
  all: MapPlace[];
  /** The place that some words name, from any setting of the genre. It must show the picture, if they have one. */
  named(words: string, picture?: OverlayPicture): MapPlace | undefined;
  /** The one among `all` that some monsters' names call for: a hall if they are the boss. */
  homeOf(monsters: string, isBoss: boolean): MapPlace | undefined;
  /** Atmosphere that is true of any room. */
  bareLines: Prose[];
  /** Its rooms were not built. */
  isRough: boolean;
}

const MISFITS = { own: -9, bossRoom: -8, lastRanked: 3, mapRoom: 2, otherSetting: 4, plain: 5 };
/** What words must score to name a place. The theme's own places have a start. */
const SCORES = { needed: 4, start: 2 };

/** In "A hoist to the vestry", what comes after this is some other place. */
const ELSEWHERE = /\s(?:to|over|on|into|through|from|at|by|zu[mr]?|über|nach|auf|an|am)\s/i;

/** "The Holy Spring" is "A holy spring" too. */
const keyOf = (name: string): string => normalKey(name.replace(/^(the|an?|der|die|das|eine?)\s/i, ""));

const isRoom = ({ kinds }: Place): boolean => kinds.every((kind) => tileKindOf(kind) === "room");

const VOCABULARIES = {
  en: once(() => vocabulary("en", mapRooms())),
  de: once(() => vocabulary("de", mapRooms())),
};

export function mapPlaces(
  { places, bossRooms, setting, language }: Ranking,
  style: Furnishing,
  own: readonly KitPlace[],
  inKit: (place: Place) => KitPlace,
  bareLines: Prose[],
): MapPlaces {
  const ranked = places.filter(isRoom);
  const made = new Map<Place, MapPlace>();
  const mapped = (place: Place & { repeats?: string[] }, misfit = 0): MapPlace =>
    remember(made, place, () => ({
      ...inKit(place),
      ...(place.repeats && { repeats: place.repeats }),
      isPlain: !place.en.lines.length,
      misfit,
    }));
  for (const [i, place] of ranked.entries()) {
    const away = place.suits.includes(setting.name) ? 0 : MISFITS.otherSetting;
    mapped(place, bossRooms.includes(place) ? MISFITS.bossRoom : (MISFITS.lastRanked * i) / ranked.length + away);
  }
  for (const room of mapRooms().filter(({ genre }) => genre === setting.genre)) {
    const misfit = room.en.lines.length ? MISFITS.mapRoom : MISFITS.plain;
    if (room.suits.includes(setting.name)) mapped(room, misfit);
    else if (room.suits.includes(style.name)) mapped(room, misfit + MISFITS.otherSetting);
  }
  const suited = new Set(made.keys());
  // A place that the author has renamed is not there under its old name too.
  const theirs = own.map((place): MapPlace => ({ ...place, isPlain: false, misfit: MISFITS.own }));
  const all = [...theirs, ...[...made.values()].filter(({ id }) => !own.some((place) => place.id === id))];
  const ofGenre = [...mapRooms(), ...PLACES.filter(isRoom)].filter(
    (place) =>
      place.genre === setting.genre && place.en.lines.length && (suited.has(place) || place.suits[0] !== "ship"),
  );

  const known = new Map<string, MapPlace[]>();
  function best(words: string, among: (place: Place) => boolean): MapPlace[] {
    const score = scorer(words, language, VOCABULARIES[language]());
    const scored = ofGenre.map((place) => {
      const worth = score(place);
      return { place, worth: worth >= SCORES.start && suited.has(place) ? worth + SCORES.start : worth };
    });
    const found = scored.filter(({ place, worth }) => worth >= SCORES.needed && among(place));
    if (!found.length) return [];
    const { place } = least(found, ({ worth }) => -worth);
    return [theirs.find(({ id }) => id === place.id) ?? mapped(place)];
  }
  const isHall = ({ kinds }: Place): boolean => kinds.includes("quest");
  return {
    all,
    named: (words, picture) =>
      theirs.find(({ name }) => name && keyOf(plain(name.runs)) === keyOf(words)) ??
      remember(known, JSON.stringify([words, picture]), () =>
        best(
          words.split(ELSEWHERE, 1).join(""),
          (place) => !isHall(place) && (!picture || shows(place.shape().layout, picture, style.genre === "future")),
        ),
      )[0],
    homeOf: (monsters, isBoss) =>
      remember(known, JSON.stringify([isBoss, monsters]), () =>
        best(
          monsters,
          (place) =>
            suited.has(place) &&
            (setting.name !== "ship" || place.suits.includes("ship")) &&
            place.kinds.includes(isBoss ? "quest" : "lair"),
        ),
      )[0],
    bareLines,
    isRough: style.name === "cave" || setting.name === "mine",
  };
}
