import { sum } from "../base/lists.js";
import { place, stack } from "../drawing/frame.js";
import { paragraph } from "../drawing/paragraph.js";
import type { Piece } from "../drawing/piece.js";
import type { Kit } from "../kit/kit.js";
import { boldDice, type RichText } from "../text/rich-text.js";
import type { Wording } from "../text/wording.js";
import { CARD, cardHeader, FACE, INSET } from "./card-parts.js";
import { RUNNING_TEXT, type Studio } from "./studio.js";
import { tileIdOf } from "./tiles.js";

/** How many rooms are shuffled with the Quest Room at the bottom of the deck. */
const QUEST_COMPANIONS = 3;

/** The rules of the decks, a paragraph each. */
export function cardRules({ rooms, tiles }: Kit, words: Wording): RichText[] {
  const count = Math.min(QUEST_COMPANIONS, sum(rooms.map(({ copies }) => copies)) - 1);
  return [
    words.say("rules.set-up", { count, stairs: tileIdOf(tiles, "stairs"), crossroads: tileIdOf(tiles, "crossroads") }),
    words.say("rules.passage"),
    words.say("rules.door"),
    words.say("rules.token"),
    words.say("rules.stuck"),
    words.say("rules.tiles", { site: [{ text: "A", badge: "box" }] }),
  ];
}

/** Undefined if a theme's own wording or font is too large for it. */
export function drawRulesCard(kit: Kit, studio: Studio): Piece | undefined {
  const header = cardHeader("scroll-unfurled", studio.words.say("rules.title"), "", 12.5, studio);
  const type = { family: studio.text, size: RUNNING_TEXT, leading: 1.1 };
  const parts = [header, ...cardRules(kit, studio.words).map((text) => paragraph(boldDice(text), type, FACE.width))];
  const gap = Math.min(2.2, (FACE.height - sum(parts.map(({ height }) => height))) / (parts.length - 1));
  if (gap < 0) return undefined;
  return {
    id: "rules",
    kind: "rules-card",
    copies: 1,
    front: { ...CARD, items: [place(stack(parts, gap), ...INSET)] },
  };
}
