import { SQUARE } from "../../../art/pen.js";
import { at, times } from "../../../base/lists.js";
import { formatFaces, formatRange } from "../../../dice/die.js";
import { randomStream } from "../../../dice/random.js";
import { beside, centred, type Frame, inRows, NOTHING, stack, transformed } from "../../../drawing/frame.js";
import { scaling } from "../../../drawing/geometry.js";
import { paragraph } from "../../../drawing/paragraph.js";
import { DOOR_KINDS } from "../../../dungeon/doors.js";
import { drawChartPage } from "../../../layout/chart-page.js";
import { columnWidths, GUTTER, measureFor, type Section } from "../../../layout/columns.js";
import { heading, masthead, spread } from "../../../layout/headings.js";
import { withLevelNote } from "../../../layout/level-note.js";
import type { Chart } from "../../../layout/long-tables.js";
import { note, oddDiceNotes, tableChart } from "../../../layout/table.js";
import { tickBox } from "../../../layout/table-rows.js";
import { type DrawingTools, type Drawn, RUNNING_TEXT } from "../../../layout/tools.js";
import { ownCharts } from "../../../pieces/own-charts.js";
import { featureRow, featureText, marksLegend, questBox } from "../../../pieces/quest-charts.js";
import { tileIdOf } from "../../../pieces/tile-names.js";
import { boldDice, joinText, type RichText } from "../../../text/rich-text.js";
import type { Phrase } from "../../../text/wording.js";
import { searchNeedsCards, type TileDropKit, tileRolls } from "../plan.js";
import { dropDiagrams } from "./diagrams.js";

const SHARES = [
  [1, 1, 1],
  [0.85, 1.3, 0.95],
  [0.85, 1.15, 1.1],
  [1.1, 1.1, 0.85],
];
const DOOR_WIDTH = 12;
const BOXES_TO_A_ROW = 10;

const isNarrow = ({ page }: DrawingTools): boolean => page.width < 175;

/** The rules for playing with tiles and a d4, with the theme's monsters and furniture. */
export function drawPart(whole: TileDropKit, tools: DrawingTools): Drawn {
  return drawChartPage({ part: "tile-drop" }, whole, tools, (kit) => ({
    opening: (size) => opening(kit, size, tools),
    charts: charts(kit, tools),
    closing: () => NOTHING,
    shares: isNarrow(tools) ? [[1, 1]] : SHARES,
  }));
}

const numberOf = (id: string): number => Number(/\d+$/.exec(id)?.[0]);

function setUp(kit: TileDropKit, { words }: DrawingTools): RichText {
  const rolls = Object.entries(tileRolls(kit)).flatMap(([name, roll]) => {
    const tiles = (roll?.rows ?? []).map(({ range, tile }) => [
      { text: formatRange(range), bold: true },
      { text: `\u00A0${tile.id}` },
    ]);
    const [first = "", last = ""] = [roll?.rows[0]?.tile.id, roll?.rows.at(-1)?.tile.id];
    const isRun = roll?.rows.every(
      ({ range, tile }, i) => range.to === i + 1 && numberOf(tile.id) === numberOf(first) + i,
    );
    return roll
      ? [
          words.say(`drop.numbered.${name as "rooms" | "corridors"}`, {
            die: words.die(roll.die.name),
            tiles: isRun ? words.say("drop.numbered.run", { first, last }) : joinText(tiles, ", "),
          }),
        ]
      : [];
  });
  const { questRoom } = kit.tiles;
  const dice = [kit.tables.wandering, kit.tables.lairs, kit.tables.features, kit.tables.traps, kit.tables.treasure].map(
    ({ die }) => die,
  );
  return joinText([
    words.say("drop.set-up", { stairs: tileIdOf(kit.tiles, "spiral-stairs"), length: kit.tileDrop.shortestCorridor }),
    questRoom ? words.say("drop.set-aside", { tile: questRoom.id, boss: kit.tileDrop.bossRoom }) : [],
    ...rolls,
    rolls.length ? words.say("drop.numbered.again") : [],
    ...oddDiceNotes(dice, kit.dice, words),
    kit.dice.includes(4) || !kit.dice.includes(6) ? [] : words.say("drop.no-d4"),
  ]);
}

/** The title, the set-up, and the four steps under their pictures. */
function opening(kit: TileDropKit, size: number, tools: DrawingTools): Frame {
  const { words, page, text: family } = tools;
  const width = at(columnWidths(page.width, isNarrow(tools) ? [1, 1] : [1, 1, 1, 1]), 0);
  const rules = kit.tileDrop;
  const diagrams = dropDiagrams(tools);
  const contents = rules.contents.rows.map(({ range, text }) =>
    paragraph([{ text: `${formatRange(range)} `, bold: true }, ...text.runs], { family, size: RUNNING_TEXT + 1 }),
  );
  const bossBox = beside([tickBox(), tools.icons.draw("crown", 3.6)], 0.8, "middle");
  const table = stack([
    beside([stack(contents.slice(0, 2), 0.6), stack(contents.slice(2), 0.6)], 5),
    1.8,
    paragraph(words.say("drop.rooms"), { family, size: RUNNING_TEXT }),
    0.4,
    inRows([...times(rules.bossRoom - 1, tickBox), bossBox], BOXES_TO_A_ROW, 0.8),
  ]);
  const height = Math.max(diagrams.room.height, table.height);
  const blanks = { doors: rules.firstDoors, boss: rules.bossRoom, die: words.die(rules.contents.die.name) };
  const steps = (["room", "contents", "corridor", "doors"] as const).map((step) => {
    const picture = step === "contents" ? table : diagrams[step];
    const slot = { width, height: height + 1, items: [centred(picture, width / 2, height / 2)] };
    return stack([slot, note(words.say(`drop.step.${step}`, blanks), width, Math.min(size, 9.5), tools)], 0.8);
  });
  const title = withLevelNote(masthead(kit, words.say("part.tile-drop"), size, tools), kit, "tile-drop", size, tools);
  return stack(
    [
      title,
      questBox(kit, size, tools),
      note(setUp(kit, tools), page.width, size, tools),
      ...(isNarrow(tools) ? [steps.slice(0, 2), steps.slice(2)] : [steps]).map((row) => beside(row, GUTTER)),
    ],
    measureFor(size).gap * 0.7,
  );
}

/** Each kind of door as it is printed, and what it takes to open. */
function doorKey({ seed, tileDrop: { opensOn, doorDie, search } }: TileDropKit, tools: DrawingTools): Section {
  const { words, style, text: family } = tools;
  const pictures = DOOR_KINDS.map((kind): Frame => {
    const art = style.door(kind, randomStream(seed, "key", kind));
    return {
      width: DOOR_WIDTH,
      height: DOOR_WIDTH / 2 - 0.8,
      items: [transformed(scaling(DOOR_WIDTH / SQUARE, 0.6, -0.4), art)],
    };
  });
  return (width, size) => {
    const head = heading(style.icons.room, words.say("drop.doors"), NOTHING, width, size, tools);
    const rows = DOOR_KINDS.map((kind, i) => {
      const name = paragraph(words.say(`door.${style.genre}.${kind}`), { family, size });
      const opens =
        opensOn[kind] === doorDie.faces.length
          ? words.say("drop.doors.free")
          : words.say("drop.doors.opens", { range: formatFaces(1, opensOn[kind]), die: words.die(doorDie.name) });
      return spread(
        beside([at(pictures, i), name], 2.4, "middle"),
        paragraph(boldDice(opens), { family, size: RUNNING_TEXT }),
        width - 1,
      );
    });
    return {
      head,
      headAgain: () => head,
      rows,
      foot: stack([
        1.1,
        note(words.say("drop.doors.note", { die: words.die(search.die.name), trap: search.trap }), width, size, tools),
      ]),
    };
  };
}

function charts(kit: TileDropKit, tools: DrawingTools): Chart[] {
  const { tables } = kit;
  const { words } = tools;
  const { bossRoom, earlyRooms, misfits, search } = kit.tileDrop;
  const boss = tables["quest-room"];
  const monsters = (name: "wandering" | "lairs", phrase: Phrase, from: number, to: number): Chart[] => {
    const title = words.say(from === to ? "drop.one-room" : phrase, { rooms: formatFaces(from, to) });
    return from > to ? [] : [tableChart(name, tables[name], tools, { title })];
  };
  return [
    doorKey(kit, tools),
    tableChart("explore", misfits, tools, {
      title: words.say("drop.misfit"),
      notes: [words.say("drop.misfit.note")],
    }).section,
    tableChart("features", tables.features, tools, {
      title: words.say("drop.furniture"),
      say: featureText,
      body: featureRow(tools),
      notes: [
        joinText([
          words.say("drop.furniture.note", { ...search, die: words.die(search.die.name) }),
          tables.features.rows.some(searchNeedsCards) ? words.say("drop.furniture.own") : [],
        ]),
      ],
    }),
    ...monsters("wandering", "drop.early", 1, earlyRooms),
    ...monsters("lairs", "drop.late", earlyRooms + 1, bossRoom - 1),
    tableChart("quest-room", boss, tools, {
      title: words.say("drop.boss", { boss: bossRoom }),
      ...(boss.rows.length === 1 && { roll: [] }),
      notes: marksLegend(kit, tools),
    }),
    tableChart("traps", tables.traps, tools, { notes: [words.say("drop.traps.note")] }),
    tableChart("treasure", tables.treasure, tools),
    ...ownCharts(kit, tools),
  ];
}
