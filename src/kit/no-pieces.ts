import type { TileShape } from "../dungeon/floor.js";
import type { Bestiary, Kit } from "./kit.js";

export const BARE_ROOM: TileShape = { kind: "room", width: 6, height: 6 };

export const NO_BESTIARY: Bestiary = { creatures: [], namedIn: () => [] };

const NO_DOORS = { open: 0, "weak-wood": 0, "strong-wood": 0, metal: 0, portcullis: 0 };

/** What a kit has for its pieces and its cover if it is planned for one part that shows none of them. */
export const NO_PIECES: Pick<Kit, "tiles" | "standees" | "bestiary" | "cover"> = {
  tiles: {
    floors: [],
    doors: NO_DOORS,
    standingDoors: NO_DOORS,
    secretDoors: 0,
    furniture: [],
    pictures: {},
    overlays: [],
    uncut: { rooms: 0, corridors: 0, doors: 0 },
  },
  standees: [],
  bestiary: NO_BESTIARY,
  cover: { hasLettering: false, intro: [], boss: { name: "" }, questRoom: BARE_ROOM, neighbours: [] },
};
