import { at, groupBy } from "../../../base/lists.js";
import { type Frame, NOTHING, stack } from "../../../drawing/frame.js";
import { drawChartPage, type PageTexts } from "../../../layout/chart-page.js";
import { measureFor } from "../../../layout/columns.js";
import { heading, masthead } from "../../../layout/headings.js";
import { withLevelNote } from "../../../layout/level-note.js";
import type { Chart } from "../../../layout/long-tables.js";
import { inColumns, oddDiceNotes, tableChart } from "../../../layout/table.js";
import type { DrawingTools, Drawn } from "../../../layout/tools.js";
import { ownCharts } from "../../../pieces/own-charts.js";
import { featureRow, featureText, marksLegend, questBox, specialRow } from "../../../pieces/quest-charts.js";
import { joinText, type RichText } from "../../../text/rich-text.js";
import type { Card, CardsKit } from "../cards-kit.js";
import { firstTurn } from "./first-turn.js";
import { cardRules, layingRules } from "./rules-card.js";

const CHARTS = ["wandering", "lairs", "quest-room", "special-rooms", "features", "traps", "treasure"] as const;
/** In smaller type the page is full, and only the token track has the picture of a first turn. */
const ROOM_FOR_A_PICTURE = 9.5;
const SHARES = [0.5, 0.54, 0.58, 0.46].map((share) => [share, 1 - share]);

/** The charts for the decks, and their rules. */
export function drawPart(whole: CardsKit, tools: DrawingTools): Drawn {
  const subject: PageTexts<CardsKit> = {
    part: "quest",
    texts: [whole.quest],
    cutShort: (kit, cut) => ({ ...kit, quest: cut(kit.quest) }),
  };
  return drawChartPage(subject, whole, tools, (kit) => ({
    opening: (size) => opening(kit, size, tools),
    charts: charts(kit, tools),
    closing: (size) => closing(kit, size, tools),
    shares: SHARES,
  }));
}

function charts(kit: CardsKit, tools: DrawingTools): Chart[] {
  const { tables } = kit;
  const { words } = tools;
  return [
    tableChart("wandering", tables.wandering, tools, { notes: [words.say("quest.wandering.note")] }),
    tableChart("lairs", tables.lairs, tools, { notes: [words.say("quest.lairs.note")] }),
    tableChart("quest-room", tables["quest-room"], tools, {
      ...(tables["quest-room"].rows.length === 1 && { roll: [] }),
      notes: marksLegend(kit, tools),
    }),
    tableChart("traps", tables.traps, tools),
    tableChart(
      "special-rooms",
      tables["special-rooms"],
      tools,
      kit.tiles.overlays.length ? { body: specialRow(kit, tools), notes: [words.say("quest.specials.note")] } : {},
    ),
    tableChart("features", tables.features, tools, {
      say: featureText,
      body: featureRow(tools),
      notes: [words.say("quest.features.note")],
    }),
    tableChart("treasure", tables.treasure, tools),
    ...ownCharts(kit, tools),
  ];
}

/** "R01–R11, R14": cards in order, with each run as one. */
function idsOf(cards: readonly Card[]): string {
  const numberOf = (id: string): number => Number(/\d+$/.exec(id)?.[0]);
  const ids = cards.map(({ id }) => id).sort((a, b) => numberOf(a) - numberOf(b));
  const runs = groupBy([...ids.entries()], ([i, id]) => numberOf(id) - i);
  // "P2-01–P2-18" would read as one id.
  const dash = ids.some((id) => id.includes("-")) ? " – " : "–";
  return [...runs.values()].map((run) => [...new Set([at(run, 0)[1], at(run, -1)[1]])].join(dash)).join(", ");
}

const cardsOfLevel = ({ passages, rooms }: CardsKit, { words }: DrawingTools): RichText =>
  words.say("level.cards", { passages: idsOf(passages), rooms: idsOf(rooms) });

/** The title, and the quest in a box. */
function opening(kit: CardsKit, size: number, tools: DrawingTools): Frame {
  const title = masthead(kit, tools.words.say("part.quest"), size, tools);
  return stack(
    [
      withLevelNote(title, kit, "cards", size, tools, kit.level ? cardsOfLevel(kit, tools) : []),
      questBox(kit, size, tools),
    ],
    measureFor(size).gap * 0.7,
  );
}

/** The rules, so that the decks can be played from this page alone. */
function closing(kit: CardsKit, size: number, tools: DrawingTools): Frame {
  const { words, page } = tools;
  const oddDice = oddDiceNotes(
    CHARTS.map((name) => kit.tables[name].die),
    kit.dice,
    words,
  );
  const rules = [
    ...cardRules(kit, words),
    ...layingRules(kit, words),
    joinText([words.say("rules.own-game"), ...oddDice]),
  ];
  return stack([
    heading("scroll-unfurled", words.say("quest.rules"), NOTHING, page.width, size, tools),
    0.7,
    inColumns(rules, 3, Math.min(size, 9), tools),
    size >= ROOM_FOR_A_PICTURE ? stack([1.5, firstTurn(kit, page.width, tools)]) : NOTHING,
  ]);
}
