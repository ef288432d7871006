import { type Diagnostic, error, warning } from "../base/diagnostic.js";
import { at, remember, sum, times } from "../base/lists.js";
import { type Frame, NOTHING, stack } from "../drawing/frame.js";
import type { Kit } from "../kit/kit.js";
import { type Prose, plain } from "../text/rich-text.js";
import type { PartName } from "../text/wording.js";
import {
  abreast,
  bestBalance,
  type Column,
  cached,
  columnWidths,
  drawColumns,
  evenHeight,
  measureFor,
  pour,
  type Section,
  tallest,
} from "./columns.js";
import { type FurtherPages, furtherPages } from "./further-pages.js";
import { colophon, masthead } from "./headings.js";
import {
  type Chart,
  type MovableTable,
  movableAmong,
  movesOf,
  tooManyLetters,
  withFewestMoved,
} from "./long-tables.js";
import { type Cutter, whatToShorten } from "./overflow.js";
import { type DrawingTools, type Drawn, drawnLater, RUNNING_TEXT } from "./tools.js";

/** A page of charts in columns, between something across its top and something across its foot. */
export interface ChartPage {
  opening(size: number): Frame;
  charts: Chart[];
  closing(size: number): Frame;
  /** Ways to share the width between columns. The first is used if it runs on. */
  shares: readonly number[][];
}

/** What a page prints of the author's outside its tables, so that advice names only that. */
export interface PageTexts<K extends Kit = Kit> {
  part: PartName;
  texts?: readonly (Prose | undefined)[];
  /** The kit with those texts cut short, to try the advice on. */
  cutShort?(kit: K, cut: Cutter): K;
  /** Any pages that its part has besides. */
  besides?: string;
}

/** The largest are for paper wider than `BROAD`. */
const BROAD = 240;
const SIZES = [15, 13, 12, 11, 10.5, 10, 9.5, 9, 8.5, RUNNING_TEXT];
const RUN_ON = 8.5;
const POINTER_WIDTH = 58;

interface FilledPage {
  size: number;
  top: Frame;
  columns: Column[];
  bottom: Frame;
  room: number;
}

/** A page's content with its charts as they stand on it: whole, or as pointers. */
type PageContent = Omit<ChartPage, "charts"> & { sections: Section[] };

/**
 * One page at the largest type that fits, and after it any table that is too long for that. If what cannot move is
 * too long too, the page runs on, with a warning that says what to shorten.
 */
export function drawChartPage<K extends Kit>(
  subject: PageTexts<K>,
  kit: K,
  tools: DrawingTools,
  compose: (kit: K) => ChartPage,
): Drawn {
  const { part } = subject;
  const page = composed(compose(kit));
  const tables = movableAmong(page.charts);
  const sizes = SIZES.filter((size) => size <= 11 || tools.page.width > BROAD);
  const drawn = (fill: () => FilledPage[], further: FurtherPages, diagnostics: Diagnostic[]): Drawn =>
    drawnLater(
      () => {
        const bodies = fill().map(drawBody);
        return bodies.length ? further.after(bodies) : [];
      },
      { diagnostics, moves: movesOf(further.tables, `${part}.pdf`) },
    );

  // A table is not sent away, and blamed, for one text that is longer than all of it.
  const longestText = Math.max(...textsOf(subject, kit).map(({ runs }) => plain(runs).length));
  const movable = tables.filter(({ letters, ownName }) => ownName || letters >= longestText);
  const fitted =
    mayFit(textsOf(subject, kit), tools) &&
    withFewestMoved(movable, tools.page, (moved, smallest) => {
      const further = furtherPages(moved, part, kit, tools);
      const first = inLargestType(
        withPointers(page, further, tools),
        sizes.filter((each) => each >= smallest),
        tools,
      );
      return first && drawn(() => [first()], further, []);
    });
  if (fitted) return fitted;

  const long = tables.filter((table) => table.ownName || isTallerThanAPage(table, page, tools));
  const further = furtherPages(long, part, kit, tools, () => pages.length);
  const laterTop = masthead(kit, tools.words.say(`part.${part}`), RUN_ON, tools);
  const pages: FilledPage[] = runOn(withPointers(page, further, tools), laterTop, tools) ?? [];
  const { span, hints } = whatToShorten(textsOf(subject, kit), (cut) => {
    if (!mayFit(textsOf(subject, kit).map(cut), tools)) return false;
    const titles = { title: cut(kit.title), subtitle: kit.subtitle && cut(kit.subtitle) };
    const shortened = { ...(subject.cutShort?.(kit, cut) ?? kit), ...titles };
    return Boolean(onePage(withPointers(composed(compose(shortened)), further, tools), RUNNING_TEXT, true, tools));
  }) ?? { span: kit.title.span ?? kit.span, hints: ["use larger paper, or less margin"] };
  const besides = [...(long.length ? ["its long tables"] : []), ...(subject.besides ? [subject.besides] : [])];
  const fault = pages.length
    ? warning(
        "runs-on",
        span,
        `${part}.pdf runs on to ${pages.length} pages${besides.length ? `, besides ${besides.join(" and ")}` : ""}`,
        ...hints,
      )
    : error("does-not-fit", span, `${part}.pdf has text too long for any page`, ...hints);
  return drawn(() => pages, further, [fault]);
}

/** A page whose every piece is set only once for each width and size, however many layouts are tried. */
function composed({ opening, charts, closing, shares }: ChartPage): ChartPage {
  const bySize = (draw: (size: number) => Frame): typeof draw => {
    const frames = new Map<number, Frame>();
    return (size) => remember(frames, size, () => draw(size));
  };
  return {
    opening: bySize(opening),
    charts: charts.map((chart) => (typeof chart === "function" ? cached(chart) : chart)),
    closing: bySize(closing),
    shares,
  };
}

function withPointers({ charts, ...page }: ChartPage, further: FurtherPages, tools: DrawingTools): PageContent {
  if (at(page.shares, 0).length > 1) return { ...page, sections: further.onFirstPage(charts) };
  // On a page of one column, the pointers share lines at its foot.
  const pointers = further.onFirstPage(charts.filter(further.has));
  const lines = Math.ceil(pointers.length / Math.max(1, Math.floor(tools.page.width / POINTER_WIDTH)));
  const across = Math.ceil(pointers.length / lines);
  const kept = further.onFirstPage(charts.filter((chart) => !further.has(chart)));
  return {
    ...page,
    sections: [...kept, ...times(lines, (i) => abreast(pointers.slice(i * across, (i + 1) * across), across))],
  };
}

const textsOf = ({ texts = [] }: PageTexts, { title, subtitle }: Kit): Prose[] =>
  [title, subtitle, ...texts].filter((text) => text !== undefined);

const mayFit = (texts: readonly Prose[], { page }: DrawingTools): boolean =>
  sum(texts.map(({ runs }) => plain(runs).length)) <= tooManyLetters(page);

/** Whether a table would not stay in one column of a page that runs on. */
function isTallerThanAPage(table: MovableTable, { shares }: ChartPage, { page }: DrawingTools): boolean {
  if (table.letters > tooManyLetters(page)) return true;
  const width = Math.min(...columnWidths(page.width, at(shares, 0)));
  return tallest([{ width, slices: [table.section(width, RUN_ON)] }], measureFor(RUN_ON)) > page.height * 0.75;
}

function drawBody({ size, top, columns, bottom, room }: FilledPage): Frame {
  return stack([top, drawColumns(columns, measureFor(size), room), bottom], measureFor(size).gap);
}

function framing(top: Frame, bottom: Frame, size: number, tools: DrawingTools): Omit<FilledPage, "columns"> {
  const gaps = (bottom.height ? 2 : 1) * measureFor(size).gap + 1.5;
  return {
    size,
    top,
    bottom,
    room: tools.page.height - top.height - bottom.height - colophon([], tools).height - gaps,
  };
}

/** A page's content shrinks with its type, by less than this power of the size. */
const SHRINKING = 2.2;
/** A size is not tried if even that would leave the content so many pages tall. */
const SURELY_TOO_TALL = 1.03;

/** One page at the first of some sizes that fits. How far one size misses tells which others would. */
function inLargestType(
  content: PageContent,
  sizes: readonly number[],
  tools: DrawingTools,
): ReturnType<typeof onePage> {
  const { opening, sections, closing, shares } = content;
  const { width, height } = tools.page;
  let largest = Infinity;
  for (const size of sizes) {
    const isLast = size === at(sizes, -1);
    if (size > largest && !isLast) continue;
    const page = onePage(content, size, isLast, tools);
    if (page) return page;
    const { room } = framing(opening(size), closing(size), size, tools);
    const excess = evenHeight(sections, { width, shares, measure: measureFor(size) }) - room;
    largest = size * (SURELY_TOO_TALL / (1 + excess / height)) ** (1 / SHRINKING);
  }
  return undefined;
}

/**
 * If the content fits a page, what evens out its columns, which a check has no need of. A table is split across columns
 * only as the last resort before smaller type or more paper.
 */
function onePage(
  { opening, sections, closing, shares }: PageContent,
  size: number,
  isLastResort: boolean,
  tools: DrawingTools,
): (() => FilledPage) | undefined {
  const frame = framing(opening(size), closing(size), size, tools);
  const sharing = { width: tools.page.width, shares, measure: measureFor(size) };
  for (const maySplit of isLastResort ? [false, true] : [false]) {
    const rough = bestBalance(sections, { ...sharing, maySplit, isTrial: true }, frame.room);
    if (rough)
      return () => ({ ...frame, columns: bestBalance(sections, { ...sharing, maySplit }, frame.room) ?? rough });
  }
  return undefined;
}

function runOn(
  { opening, sections, closing, shares }: PageContent,
  laterTop: Frame,
  tools: DrawingTools,
): FilledPage[] | undefined {
  const size = RUN_ON;
  const [first, later] = [framing(opening(size), closing(size), size, tools), framing(laterTop, NOTHING, size, tools)];
  const widths = columnWidths(tools.page.width, shares[0] ?? [1]);
  const across = widths.length;
  const columns = pour(
    sections,
    { widths, measure: measureFor(size), maySplit: true },
    (column) => (column < across ? first : later).room,
  );
  return (
    columns &&
    times(Math.ceil(columns.length / across), (i) => ({
      ...(i ? later : first),
      columns: columns.slice(i * across, (i + 1) * across),
    }))
  );
}
