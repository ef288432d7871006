import type { Span } from "../base/diagnostic.js";
import { at, least, times } from "../base/lists.js";
import { plainDie } from "../dice/die.js";
import { beside, type Frame, NOTHING, place, stack, stroke } from "../drawing/frame.js";
import type { Point } from "../drawing/geometry.js";
import { paragraph } from "../drawing/paragraph.js";
import { dots } from "../drawing/path.js";
import type { Kit, Table } from "../kit/kit.js";
import { joinText } from "../text/rich-text.js";
import {
  balance,
  type Column,
  columnWidths,
  drawColumns,
  GUTTER,
  type Measure,
  measureFor,
  tallest,
} from "./columns.js";
import { colophon, heading, masthead, rule, withColophon } from "./headings.js";
import { type Cutter, largestThat, overflowError } from "./overflow.js";
import { listSections, shapeSections } from "./sheet-tables.js";
import { type Drawn, FAINT, RUNNING_TEXT, type Studio } from "./studio.js";
import { note, oddDiceNotes } from "./table.js";

const LISTS = ["specials", "traps", "treasure", "encounters"] as const;

interface Setting {
  measure: Measure;
  /** The height that it must leave for a map. */
  map: number;
  leading?: number;
}

/** The last resort: the smallest type set close, with the least of headings. */
const CRAMPED: Setting = { measure: { size: RUNNING_TEXT, padding: 0.45, gap: 1.4 }, map: 0, leading: 1.02 };

/** Ways to set the sheet, in order of preference. */
const SETTINGS: Setting[] = [
  { measure: measureFor(13), map: 130 },
  { measure: measureFor(12), map: 110 },
  { measure: measureFor(10.5), map: 70 },
  { measure: measureFor(10), map: 60 },
  ...[9.5, 9, 8.5, RUNNING_TEXT].map((size) => ({ measure: measureFor(size), map: 0 })),
  CRAMPED,
];
const WHOLE_TABLES = [0.4, 0.43, 0.37, 0.46, 0.34, 0.5, 0.56].map((share) => [share, 1 - share]);
const SPLIT_TABLES = [
  [1, 1],
  [0.45, 0.55],
  [1, 1, 1],
];
const MAP_SQUARE = 5;
const SMALLEST_MAP = 24;

interface Layout {
  measure: Measure;
  top: Frame;
  columns: Column[];
  rules: Frame;
  /** The height left over. */
  spare: number;
}

/** The table sheet: one page, or an error that says what to shorten. */
export function drawSheet(kit: Kit, studio: Studio): Drawn {
  for (const setting of SETTINGS) {
    const layout = layOut(kit, setting, studio);
    if (layout && layout.spare >= setting.map) {
      return { pieces: [{ id: "sheet", kind: "page", front: drawPage(layout, studio), copies: 1 }], diagnostics: [] };
    }
  }
  const fits = (trial: Kit): boolean => Boolean(layOut(trial, CRAMPED, studio));
  const texts = [
    kit.title,
    kit.subtitle ?? [],
    kit.author ?? [],
    LISTS.flatMap((name) => kit.tables[name].rows.map(({ text }) => text)),
  ].flat();
  const tooLong = overflowError(
    `the table sheet does not fit on one page, even at ${RUNNING_TEXT} pt`,
    texts,
    (cut) => fits(cutShort(kit, cut)),
    () => whatToRemove(kit, fits),
  );
  if (studio.page.width < 180)
    tooLong.hints.unshift('this paper is small: use A4 or Letter, or leave the sheet out of "parts"; or else:');
  return { pieces: [], diagnostics: [tooLong] };
}

function layOut(kit: Kit, { measure, leading }: Setting, usual: Studio): Layout | undefined {
  const studio = { ...usual, leading };
  const sections = listSections(kit, studio);
  const { width, height } = studio.page;
  const { size, gap } = measure;
  const widths = columnWidths(width, [0.95, 0.97, 1.08]);
  const shapes = shapeSections(kit, studio).map((section, i) => ({
    width: at(widths, i),
    slices: [section(at(widths, i), size)],
  }));
  const top = stack(
    [masthead(kit, studio.words.say("part.sheet"), leading ? size - 1 : size, studio), drawColumns(shapes, measure, 0)],
    gap,
  );
  const rules = howToPlay(kit, size, studio);
  const room = height - top.height - rules.height - colophon([], studio).height - 2 * gap - 1.5;

  const tryAll = (shares: readonly number[][], maySplit: boolean): Column[][] =>
    shares
      .map((each) => balance(sections, { widths: columnWidths(width, each), measure, maySplit }, room))
      .filter((columns) => columns !== undefined);
  const whole = tryAll(WHOLE_TABLES, false);
  // A table is split across columns only to save the sheet from the smallest type.
  const options = whole.length || size > 8.5 ? whole : tryAll(SPLIT_TABLES, true);
  if (!options.length) return undefined;
  const columns = least(options, (each) => Math.round(tallest(each, measure)));
  return { measure, top, columns, rules, spare: room - tallest(columns, measure) };
}

function howToPlay({ tables, sheet, dice }: Kit, size: number, studio: Studio): Frame {
  const { words, page } = studio;
  const rolled = [tables.explore, tables.corridor, tables.chamber, ...LISTS.map((name) => tables[name])].map(
    ({ die }) => die,
  );
  const chances = [sheet.corridorTrap, sheet.chamberTrap].map(({ sides }) => plainDie(sides));
  const oddDice = oddDiceNotes(
    [...rolled, ...chances, sheet.corridorLength, sheet.chamberSize, sheet.chamberExits],
    dice,
    words,
  );
  const rules = words
    .forms("sheet.rules.text")
    .map((text, i, all) => (i === all.length - 1 ? joinText([text, ...oddDice]) : text));
  const widths = columnWidths(
    page.width,
    rules.map(() => 1),
  );
  const paragraphs = rules.map((text, i) => note(text, at(widths, i), size, studio));
  return stack([
    studio.leading
      ? rule(page.width, 0.45)
      : heading("scroll-unfurled", words.say("sheet.rules"), NOTHING, page.width, size, studio),
    0.7,
    beside(paragraphs, GUTTER),
  ]);
}

function drawPage({ measure, top, columns, rules, spare }: Layout, studio: Studio): Frame {
  const { size, gap } = measure;
  const hasMap = spare >= SMALLEST_MAP + gap;
  const lists = drawColumns(columns, measure, tallest(columns, measure) + (hasMap ? 0 : spare));
  const body = stack([top, lists, rules, hasMap ? mapPaper(spare - gap, size, studio) : NOTHING], gap);
  return withColophon(body, [], studio);
}

/** Dotted paper to fill the room that is left. */
function mapPaper(height: number, size: number, studio: Studio): Frame {
  const { width } = studio.page;
  const scale = paragraph(studio.words.scale(), { family: studio.text, size: RUNNING_TEXT });
  const head = heading("quill-ink", studio.words.say("sheet.map"), scale, width, size, studio);
  const [across, down] = [Math.floor((width - 1) / MAP_SQUARE), Math.floor((height - head.height - 2) / MAP_SQUARE)];
  const left = (width - across * MAP_SQUARE) / 2;
  const points = times(down + 1, (row) =>
    times(across + 1, (i): Point => [left + i * MAP_SQUARE, head.height + 2 + row * MAP_SQUARE]),
  );
  return { width, height, items: [place(head, 0, 0), stroke(dots(points.flat()), 0.4, FAINT)] };
}

function withLists(kit: Kit, change: (table: Table) => Table): Kit {
  const changed = Object.fromEntries(LISTS.map((name) => [name, change(kit.tables[name])]));
  return { ...kit, tables: { ...kit.tables, ...changed } };
}

function cutShort(kit: Kit, cut: Cutter): Kit {
  return {
    ...withLists(kit, (table) => ({ ...table, rows: table.rows.map((row) => ({ ...row, text: cut(row.text) })) })),
    title: cut(kit.title),
    subtitle: kit.subtitle && cut(kit.subtitle),
    author: kit.author && cut(kit.author),
  };
}

/** For a sheet that has too many entries to fit however short they are. */
function whatToRemove(kit: Kit, fits: (trial: Kit) => boolean): { span: Span; hints: string[] } {
  const lengthOf = (name: (typeof LISTS)[number]): number => kit.tables[name].rows.length;
  const keeping = (count: number): Kit => withLists(kit, (table) => ({ ...table, rows: table.rows.slice(0, count) }));
  const most = largestThat((count) => fits(keeping(count)), 1, Math.max(...LISTS.map(lengthOf))) ?? 1;
  const long = LISTS.filter((name) => lengthOf(name) > most);
  const hints = long.map((name) => `remove about ${lengthOf(name) - most} of the ${lengthOf(name)} entries of ${name}`);
  const span = kit.tables[long[0] ?? "encounters"].rows[most]?.text.span ?? kit.span;
  return { span, hints: [...hints, 'or leave the sheet out of "parts"'] };
}
