import { tidy } from "../../play/tidy.js";
import { key } from "../../theme/fields.js";
import { defineGame } from "../game.js";
import { readBag } from "./bag-keys.js";
import type { CardsKit } from "./cards-kit.js";
import { readDecks } from "./deck-keys.js";
import { cardsSetBy } from "./length.js";
import { cardsFindings, cardsHeadline, cardsOdds, roomsToQuest } from "./odds.js";
import { planCards } from "./plan.js";
import { playCards } from "./play.js";
import { tilesForCards } from "./tiles-used.js";

/** The most that one page of map can show. */
const MOST_ROOMS = 20;
/** A length may ask for more. This holds the deck of the longest. */
const MOST_FOR_A_LENGTH = 50;

export const cards = defineGame({
  name: "cards",
  keys: {
    decks: key(readDecks, "Decks", "The cards that the dungeon is drawn from"),
    bag: key(
      readBag,
      "The bag",
      "Players draw a token as they explore. Once enough of one kind are out, its event happens",
      { synonyms: ["tokens"] },
    ),
  },
  plan: planCards,
  parts: [
    {
      name: "quest",
      holds: "pages",
      summary: "the charts and rules for the cards",
      load: () => import("./pages/quest.js"),
    },
    {
      name: "cards",
      holds: "cards",
      standsAlone: true,
      cardCount: ({ passages, rooms }: CardsKit) => passages.length + rooms.length,
      load: () => import("./pages/cards.js"),
    },
    { name: "tokens", holds: "counters", load: () => import("./pages/tokens.js") },
  ],
  needs: ["tiles"],
  likes: ["standees", "fights"],
  tilesUsed: tilesForCards,
  headline: cardsHeadline,
  odds: cardsOdds,
  findings: cardsFindings,
  length: {
    called: "the card game",
    rooms: (kit) => roomsToQuest(kit).mean,
    setBy: cardsSetBy,
    timed: (odds) => odds.cards,
  },
  map: {
    grid: "squares",
    tries: 40,
    play: (kit, random) =>
      tidy(playCards(kit, { random, isMapping: true }, kit.length ? MOST_FOR_A_LENGTH : MOST_ROOMS), 0, random),
    scale: (_, words) => words.say("map.scale"),
  },
});
