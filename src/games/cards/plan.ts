import defaults from "../../../templates/decks.json" with { type: "json" };
import { warning } from "../../base/diagnostic.js";
import { sum } from "../../base/lists.js";
import { D6 } from "../../dice/die.js";
import { looseFurniture } from "../../dungeon/floor-plan.js";
import type { Tables } from "../../kit/kit.js";
import type { Planning } from "../../kit/planning.js";
import { type Rule, ruleValue } from "../../kit/rules.js";
import { tileBox } from "../../kit/tiles.js";
import type { Theme } from "../../theme/theme.js";
import { planBag } from "./bag.js";
import type { WrittenBag } from "./bag-keys.js";
import type { CardsPlan } from "./cards-kit.js";
import type { WrittenDecks } from "./deck-keys.js";
import { planDecks } from "./decks.js";
import { decksFor } from "./length.js";

/** Enough to know how much furniture the cards show, without making the plans of a huge deck. */
const ROOMS_COUNTED = 100;

const QUEST_COMPANIONS: Rule<number> = {
  key: "decks.quest-companions",
  byDefault: defaults["quest-companions"],
  blanks: { "rules.set-up": "count" },
};
const DOOR_TO_ROOM: Rule<number> = {
  key: "decks.door-to-room",
  byDefault: defaults["door-to-room"],
  blanks: { "rules.door": "room" },
};

export function planCards(
  theme: Theme & { decks?: WrittenDecks; bag?: WrittenBag },
  planning: Planning,
  tables: Tables,
): CardsPlan {
  // Cards that are not printed add nothing to the tiles.
  const [box, shared] = planning.isPrinted("cards") ? [planning.box, planning.shared] : [tileBox(theme.tiles)];
  const decks = decksFor(theme);
  const { passages, rooms, roomLines } = planDecks({ ...theme, decks }, tables, box, { ...planning, shared });
  box.shown = rooms.slice(0, ROOMS_COUNTED).flatMap(({ plan }) => looseFurniture(plan).map(({ item }) => item));

  const specialRooms = theme["special-rooms"];
  if (specialRooms && planning.isPrinted("quest") && !rooms.some(({ kind }) => kind === "special"))
    planning.diagnostics.push(
      warning(
        "never-comes-up",
        specialRooms.span,
        "the special rooms can never come up",
        'put a room with "kind: special" in the deck',
      ),
    );
  // Levels that share a deck share its rules card too.
  const asked = shared?.levels.map(decksFor) ?? [decks];
  const companions = Math.min(...asked.map((each) => ruleValue(QUEST_COMPANIONS, each["quest-companions"], planning)));
  const cardRules = {
    questCompanions: Math.min(companions, sum(rooms.map(({ copies }) => copies)) - 1),
    doorToRoom: { faces: ruleValue(DOOR_TO_ROOM, theme.decks?.["door-to-room"], planning), sides: 6 },
    search: { die: D6, trap: 1, secretDoor: 5, treasure: 6 },
  };
  return {
    passages,
    rooms,
    roomLines,
    bag: planBag(theme, planning),
    cardRules,
    backs: backsOf(theme.decks),
  };
}

function backsOf({ passages, rooms, rules, monsters, loot, back }: WrittenDecks = {}): NonNullable<CardsPlan["backs"]> {
  const decks = { passage: passages, room: rooms, rules, monster: monsters, loot };
  return Object.fromEntries(Object.entries(decks).map(([name, deck]) => [name, deck?.back ?? back]));
}
