import { miniature } from "../art/miniature.js";
import { error, warning } from "../base/diagnostic.js";
import { least, remember, times } from "../base/lists.js";
import { BLACK, beside, centred, type Frame, NOTHING, place, shape, stack } from "../drawing/frame.js";
import { paragraph } from "../drawing/paragraph.js";
import { rectangle } from "../drawing/path.js";
import type { Feature, Kit, Row, Table } from "../kit/kit.js";
import { boldDice, joinText, type Prose, plain, type RichText, sentence } from "../text/rich-text.js";
import {
  balance,
  type Column,
  cached,
  columnWidths,
  drawColumns,
  pour,
  type Section,
  spacing,
  tallest,
} from "./columns.js";
import { colophon, heading, masthead } from "./headings.js";
import { type Cutter, whatToShorten } from "./overflow.js";
import { cardRules } from "./rules-card.js";
import { type Drawn, RUNNING_TEXT, type Studio } from "./studio.js";
import { mark, note, oddDiceNotes, tableSection } from "./table.js";

const CHARTS = ["wandering", "lairs", "quest-room", "special-rooms", "features", "traps", "treasure"] as const;
const SIZES = [11, 10.5, 10, 9.5, 9, 8.5, RUNNING_TEXT];
const SHARES = [0.5, 0.54, 0.58, 0.46].map((share) => [share, 1 - share]);
const PICTURE_SQUARE = 6.5;

interface Page {
  size: number;
  top: Frame;
  columns: Column[];
  bottom: Frame;
  room: number;
}

/** The charts for the decks, on one page if they will go. */
export function drawQuest(kit: Kit, studio: Studio): Drawn {
  const sections = chartSections(kit, studio);
  let page: Page | undefined;
  for (const size of SIZES) page ??= onePage(kit, sections, size, studio);
  const pages = page ? [page] : runOn(kit, sections, studio);
  const pieces = (pages ?? []).map((each, i, all) => {
    const number = studio.words.label("page.number", {
      part: studio.words.say("part.quest"),
      page: i + 1,
      pages: all.length,
    });
    const front = drawPage(each, all.length > 1 ? number : undefined, studio);
    return { id: i ? `quest-${i + 1}` : "quest", kind: "page" as const, front, copies: 1 };
  });
  if (page) return { pieces, diagnostics: [] };

  const texts = [
    [kit.title, kit.subtitle ?? [], kit.quest].flat(),
    CHARTS.flatMap((name) => kit.tables[name].rows.map(({ text }) => text)),
    kit.tables.features.rows.map(({ search }) => search),
  ].flat();
  const { span, hints } = whatToShorten(texts, (cut) => {
    const trial = cutShort(kit, cut);
    return Boolean(onePage(trial, chartSections(trial, studio), RUNNING_TEXT, studio));
  }) ?? {
    span: kit.span,
    hints: ['give it shorter charts of its own, under "wandering", "lairs" and "special-rooms"'],
  };
  const fault = pages
    ? warning(span, `the quest sheet runs on to ${pages.length} pages`, ...hints)
    : error(span, "the quest sheet has text too long for any page", ...hints);
  return { pieces, diagnostics: [fault] };
}

function chartSections(kit: Kit, studio: Studio): Section[] {
  const { tables } = kit;
  const { words } = studio;
  const pictures = new Map<string, Frame>();
  const hasPictures = tables.features.rows.some(({ piece }) => piece);

  const feature = ({ text, search, piece }: Row & Feature, width: number, size: number): Frame => {
    const name = sentence(text.runs).map((run) => ({ ...run, bold: run.bold || plain(text.runs).length < 40 }));
    const slot = hasPictures ? 2 * PICTURE_SQUARE + 1.5 : 0;
    const about = paragraph(boldDice(joinText([name, search.runs])), { family: studio.text, size }, width - slot);
    const picture = piece
      ? remember(pictures, piece.name, () => miniature(piece, PICTURE_SQUARE / piece.height, kit.seed))
      : NOTHING;
    const height = Math.max(about.height, picture.height);
    return {
      width,
      height,
      items: [centred(picture, PICTURE_SQUARE, height / 2), place(about, slot, (height - about.height) / 2)],
    };
  };
  const monsters = [tables.wandering, tables.lairs, tables["quest-room"]].flatMap(({ rows }) => rows);
  const legend = (which: "boss" | "treasure"): RichText =>
    monsters.some((row) => row[which])
      ? words.say(which === "boss" ? "quest.boss.rule" : "mark.treasure.rule", { mark: mark(which, words) })
      : [];

  return [
    tableSection("wandering", tables.wandering, studio, { notes: [words.say("quest.wandering.note")] }),
    tableSection("lairs", tables.lairs, studio, { notes: [words.say("quest.lairs.note")] }),
    tableSection("quest-room", tables["quest-room"], studio, {
      ...(tables["quest-room"].rows.length === 1 && { roll: [] }),
      notes: [legend("treasure"), legend("boss")],
    }),
    tableSection("special-rooms", tables["special-rooms"], studio),
    tableSection("features", tables.features, studio, { body: feature, notes: [words.say("quest.features.note")] }),
    tableSection("traps", tables.traps, studio),
    tableSection("treasure", tables.treasure, studio),
  ].map(cached);
}

/** The title, and the quest in a box. */
function opening(kit: Kit, size: number, studio: Studio): Frame {
  const { width } = studio.page;
  const label = paragraph(studio.words.say("quest.title"), { family: studio.display, size: size + 3 });
  const goal = paragraph(boldDice(kit.quest.runs), { family: studio.text, size: size + 0.5 }, width - label.width - 10);
  const inside = beside([label, goal], 4, "middle");
  const height = inside.height + 3;
  const box = {
    width,
    height,
    items: [shape(rectangle(0.2, 0, width - 0.4, height, 1.5), { stroke: BLACK, weight: 0.4 }), place(inside, 3, 1.5)],
  };
  return stack([masthead(kit, studio.words.say("part.quest"), size, studio), box], spacing(size).gap * 0.7);
}

/** The rules, so that the decks can be played from this page alone. */
function closing(kit: Kit, size: number, studio: Studio): Frame {
  const { words, page } = studio;
  const oddDice = oddDiceNotes(
    CHARTS.map((name) => kit.tables[name].die),
    kit.dice,
    words,
  );
  const rules = [
    ...cardRules(kit, words),
    words.say("rules.secret"),
    joinText([words.say("rules.own-game"), ...oddDice]),
  ];
  const sections = rules.map(
    (text): Section =>
      (width) => ({
        head: note(text, width, Math.min(size, 9), studio),
        headAgain: () => NOTHING,
        rows: [],
        foot: NOTHING,
      }),
  );
  const columns =
    balance(
      sections.map(cached),
      { widths: columnWidths(page.width, [1, 1, 1]), size: 6, maySplit: false },
      page.height,
    ) ?? [];
  return stack([
    heading("scroll-unfurled", words.say("quest.rules"), NOTHING, page.width, size, studio),
    0.7,
    drawColumns(columns, 6, 0),
  ]);
}

function roomBetween(top: Frame, bottom: Frame, size: number, studio: Studio): number {
  return (
    studio.page.height - top.height - bottom.height - colophon(undefined, studio).height - 2 * spacing(size).gap - 1.5
  );
}

function onePage(kit: Kit, sections: readonly Section[], size: number, studio: Studio): Page | undefined {
  const [top, bottom] = [opening(kit, size, studio), closing(kit, size, studio)];
  const room = roomBetween(top, bottom, size, studio);
  const tryAll = (maySplit: boolean): Column[][] =>
    SHARES.map((shares) =>
      balance(sections, { widths: columnWidths(studio.page.width, shares), size, maySplit }, room),
    ).filter((columns) => columns !== undefined);
  const whole = tryAll(false);
  const options = whole.length || size > 8.5 ? whole : tryAll(true);
  return options.length
    ? { size, top, bottom, room, columns: least(options, (each) => tallest(each, size)) }
    : undefined;
}

/** As many pages as it takes, with the rules on the first. */
function runOn(kit: Kit, sections: readonly Section[], studio: Studio): Page[] | undefined {
  const size = 8.5;
  const frame = (top: Frame, bottom: Frame): Omit<Page, "columns"> => ({
    size,
    top,
    bottom,
    room: roomBetween(top, bottom, size, studio),
  });
  const first = frame(opening(kit, size, studio), closing(kit, size, studio));
  const later = frame(masthead(kit, studio.words.say("part.quest"), size, studio), NOTHING);
  const flow = { widths: columnWidths(studio.page.width, [1, 1]), size, maySplit: true };
  const columns = pour(sections, flow, (column) => (column < 2 ? first : later).room);
  return (
    columns &&
    times(Math.ceil(columns.length / 2), (i) => ({ ...(i ? later : first), columns: columns.slice(2 * i, 2 * i + 2) }))
  );
}

function drawPage({ size, top, columns, bottom, room }: Page, number: string | undefined, studio: Studio): Frame {
  const body = stack([top, drawColumns(columns, size, room), bottom], spacing(size).gap);
  const foot = colophon(number, studio);
  return { ...studio.page, items: [place(body, 0, 0), place(foot, 0, studio.page.height - foot.height)] };
}

function cutShort(kit: Kit, cut: Cutter): Kit {
  const shortened = ({ rows, ...table }: Table<{ search?: Prose }>): Table => ({
    ...table,
    rows: rows.map((row) => ({ ...row, text: cut(row.text), search: row.search && cut(row.search) })),
  });
  const charts = Object.fromEntries(CHARTS.map((name) => [name, shortened(kit.tables[name])]));
  return {
    ...kit,
    title: cut(kit.title),
    subtitle: kit.subtitle && cut(kit.subtitle),
    quest: cut(kit.quest),
    tables: { ...kit.tables, ...charts },
  };
}
