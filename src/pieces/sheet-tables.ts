import { times } from "../base/lists.js";
import { BLACK, beside, centred, type Frame, place, shape, stack, WHITE } from "../drawing/frame.js";
import { paragraph } from "../drawing/paragraph.js";
import { ellipse } from "../drawing/path.js";
import type { Kit } from "../kit/kit.js";
import { chanceText, dieName } from "../kit/sheet.js";
import { literal, type RichText } from "../text/rich-text.js";
import { cached, type Section } from "./columns.js";
import { RUNNING_TEXT, SMALL_PRINT, type Studio } from "./studio.js";
import { mark, tableSection, tickBox } from "./table.js";

const ROOMS_COUNTED = 6;
const TALLY_RING = 4.1;

const italic = (text: RichText): RichText => text.map((run) => ({ ...run, italic: true }));

/** Explore, Corridor and Chamber, each with the rolls that go with it. */
export function shapeSections({ tables, sheet, dice }: Kit, studio: Studio): Section[] {
  const { words } = studio;
  const chamber = tableSection("chamber", tables.chamber, studio, {
    notes: [
      words.say("chamber.size", {
        distance: words.distance([{ text: "(" }, ...dieName(sheet.chamberSize, dice, words), { text: " + 1)" }]),
      }),
      words.say("chamber.exits", { die: dieName(sheet.chamberExits, dice, words) }),
    ],
  });
  const label = paragraph(italic(words.say("chamber.count")), { family: studio.text, size: RUNNING_TEXT });
  const counter = beside([label, beside(times(ROOMS_COUNTED, tickBox), 1.1)], 2, "middle");
  const withCounter: Section = (width, size) => {
    const set = chamber(width, size);
    return { ...set, foot: stack([set.foot, 1, counter]) };
  };
  return [
    tableSection("explore", tables.explore, studio, { notes: [words.say("explore.note")] }),
    tableSection("corridor", tables.corridor, studio, {
      notes: [
        words.say("corridor.length", { distance: words.distance(dieName(sheet.corridorLength, dice, words)) }),
        sheet.corridorTrap.faces
          ? words.say("corridor.trap", { chance: chanceText(sheet.corridorTrap, dice, words) })
          : [],
      ],
    }),
    withCounter,
  ].map(cached);
}

/** The author's four lists. */
export function listSections({ tables }: Kit, studio: Studio): Section[] {
  const { words } = studio;
  const { encounters } = tables;
  const lastBoss = encounters.rows.findLast(({ boss }) => boss);
  // Each encounter ticks a row, and a tally that reaches the boss's number is sure to bring the boss.
  const longestTally =
    Math.min(encounters.rows.length, lastBoss === encounters.rows.at(-1) ? (lastBoss?.range.from ?? 0) : Infinity) - 1;
  const rule = (which: "boss" | "treasure"): RichText =>
    encounters.rows.some((row) => row[which]) ? words.say(`mark.${which}.rule`, { mark: mark(which, words) }) : [];
  return [
    tableSection("specials", tables.specials, studio, { hasTicks: true, notes: [words.say("specials.note")] }),
    tableSection("traps", tables.traps, studio),
    tableSection("treasure", tables.treasure, studio, { hasTicks: true }),
    tableSection("encounters", encounters, studio, {
      roll: words.say("encounters.die", { die: words.die(encounters.die.name) }),
      hasTicks: true,
      lead: (width) => tally(Math.max(1, longestTally), width, studio),
      notes: [rule("treasure"), rule("boss"), encounters.rows.at(-1)?.boss ? [] : words.say("encounters.past-the-end")],
    }),
  ].map(cached);
}

/** Numbered rings to cross off, after a label, in as many lines as they need. */
function tally(count: number, width: number, { text: family, words }: Studio): Frame {
  const label = paragraph(italic(words.say("encounters.tally")), { family, size: RUNNING_TEXT });
  const left = label.width + 1.5;
  const lineCount = Math.ceil(count / Math.max(1, Math.floor((width - left) / (TALLY_RING + 0.4))));
  const perLine = Math.ceil(count / lineCount);
  const pitch = Math.min(TALLY_RING + 1.4, (width - left) / perLine);
  const step = TALLY_RING + 0.9;
  const rings = times(count, (i) => {
    const [x, y] = [left + ((i % perLine) + 0.5) * pitch, (Math.floor(i / perLine) + 0.5) * step + 0.3];
    return [
      shape(ellipse(x, y, TALLY_RING / 2), { fill: WHITE, stroke: BLACK, weight: 0.2 }),
      centred(paragraph(literal(i + 1), { family, size: SMALL_PRINT }), x, y),
    ];
  });
  return {
    width,
    height: lineCount * step + 0.9,
    items: [place(label, 0, 0.3 + (step - label.height) / 2), ...rings.flat()],
  };
}
