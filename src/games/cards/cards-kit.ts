import type { Span } from "../../base/diagnostic.js";
import type { Chance, Die, Range } from "../../dice/die.js";
import type { FloorPlan } from "../../dungeon/floor-plan.js";
import type { RoomKind } from "../../dungeon/places.js";
import type { Kit, PlannedEntry, Tile } from "../../kit/kit.js";
import type { KitPlace } from "../../kit/places/kit-place.js";
import type { Prose, RichText } from "../../text/rich-text.js";
import type { Located } from "../../theme/readers.js";
import type { PassageKind } from "./deck-keys.js";

export interface CardsPlan extends Pick<Kit, "backs"> {
  passages: Card[];
  rooms: Card[];
  /** Atmosphere that suits any bare room. */
  roomLines: Prose[];
  bag: Bag;
  cardRules: CardRules;
}

export interface CardRules {
  /** How many rooms are shuffled with the Quest Room at the bottom of the deck. The deck has as many to spare. */
  questCompanions: number;
  /** That a room's door leads to another room, and not to a passage. */
  doorToRoom: Chance;
  /** The faces on which a search of an area finds something. */
  search: { die: Die; trap: number; secretDoor: number; treasure: number };
}

export type CardsKit = Kit & CardsPlan;

export interface Card {
  id: string;
  deck: "passage" | "room";
  kind: PassageKind | RoomKind;
  title: Prose;
  /** What it shows, unless that is bare floor. */
  place?: KitPlace | undefined;
  /** What the author wrote on it. */
  text?: Prose | undefined;
  /** For a card with no text of its own. A small card may leave it out. */
  flavour?: Prose | undefined;
  picture?: Located<string> | undefined;
  plan: FloorPlan;
  /** The tile for each of the plan's laid shapes, in their order. */
  tiles: Tile[];
  results: D6Result[];
  /** All of the text on it that the author wrote for it. */
  written: Prose[];
  copies: number;
  /** Where the author wrote it, unless it was dealt. */
  span?: Span | undefined;
}

/** One band of a card's d6 strip. Doors are named by the letters of the plan's door sites. */
export interface D6Result {
  range: Range;
  doors: string[];
  token: boolean;
  text?: Prose | undefined;
  pointer?: RichText | undefined;
  /** What happens in the card's place. */
  event?: Prose | undefined;
  /** A trap that springs at once, or loot in plain sight. With no entry, the players roll for it. */
  find?: { kind: "trap" | "treasure"; entry?: PlannedEntry | undefined } | undefined;
}

export interface Bag {
  /** The kinds that are counted towards an event. */
  events: EventToken[];
  blanks: number;
  restocks: number;
  /** Of each kind, to replace lost ones. */
  spares: number;
}

export interface EventToken {
  /** `monster`, `trap`, or `extra-1` and so on. */
  id: string;
  name: Prose;
  effect: Prose;
  icon?: Located<string> | undefined;
  count: number;
  trigger: number;
}
