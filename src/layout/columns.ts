import { STRIPE } from "../art/ink.js";
import { at, cycle, least, remember, sum, times } from "../base/lists.js";
import { beside, type Frame, fill, NOTHING, place, stack } from "../drawing/frame.js";
import { rectangle } from "../drawing/path.js";

/** A heading, striped rows and a note, as set at one width and type size. */
export interface SetSection {
  head: Frame;
  /** The heading for rows that carry on in another column. */
  headAgain(): Frame;
  rows: Frame[];
  foot: Frame;
}

export type Section = (width: number, size: number) => SetSection;

/** The part of a section that lies in one column. */
type Slice = Pick<SetSection, "head" | "rows" | "foot">;

export interface Column {
  width: number;
  slices: Slice[];
}

export const GUTTER = 5;

/** A type size, with the space round each row and between sections. */
export interface Measure {
  size: number;
  padding: number;
  gap: number;
}

/** The usual spacing for a size of type. */
export function measureFor(size: number): Measure {
  return { size, padding: 0.55 + (size - 8) * 0.3, gap: 2.4 + (size - 8) * 0.8 };
}

/** Widths that share a page by these proportions. */
export function columnWidths(total: number, shares: readonly number[]): number[] {
  return shares.map((share) => ((total - GUTTER * (shares.length - 1)) * share) / sum(shares));
}

/** A section that is set only once for each width and size, however often the layout asks. */
export function cached(section: Section): Section {
  const sets = new Map<number, SetSection>();
  return (width, size) => remember(sets, size * 10_000 + width, () => section(width, size));
}

function columnHeight({ slices }: Column, { padding, gap }: Measure): number {
  let height = gap * Math.max(0, slices.length - 1);
  for (const { head, rows, foot } of slices) height += head.height + heightOfRows(rows, padding) + foot.height;
  return height;
}

function heightOfRows(rows: readonly Frame[], padding: number): number {
  let height = 0;
  for (const row of rows) height += row.height + padding;
  return height;
}

export interface Flow {
  widths: readonly number[];
  measure: Measure;
  /** Whether a section's rows may carry on in the next column. */
  maySplit: boolean;
}

/** Pours sections in order into as many columns as they need. Undefined if something fits no column. */
export function pour(
  sections: readonly Section[],
  { widths, measure, maySplit }: Flow,
  heightOf: (column: number) => number,
): Column[] | undefined {
  const { size, padding, gap } = measure;
  const columns: Column[] = [{ width: at(widths, 0), slices: [] }];
  for (const section of sections) {
    for (let done = 0; ; ) {
      const column = at(columns, -1);
      const set = section(column.width, size);
      const head = done ? set.headAgain() : set.head;
      const rest = set.rows.slice(done);
      let room =
        heightOf(columns.length - 1) - columnHeight(column, measure) - (column.slices.length ? gap : 0) - head.height;
      if (heightOfRows(rest, padding) + set.foot.height <= room + 1e-6) {
        column.slices.push({ head, rows: rest, foot: set.foot });
        break;
      }
      // Neither side of a break is left with a lone row, unless nothing else would fit.
      const fewest = column.slices.length ? 2 : 1;
      const rows = rest.slice(0, maySplit ? -fewest : 0).filter(({ height }) => {
        room -= height + padding;
        return room >= 0;
      });
      if (rows.length >= fewest) {
        column.slices.push({ head, rows, foot: NOTHING });
        done += rows.length;
      } else if (!column.slices.length) return undefined;
      columns.push({ width: cycle(widths, columns.length), slices: [] });
    }
  }
  return columns;
}

/** Sections in one row of columns, if they fit a height. */
function within(sections: readonly Section[], flow: Flow, height: number): Column[] | undefined {
  const columns = pour(sections, flow, () => height);
  return columns && columns.length <= flow.widths.length ? columns : undefined;
}

/** The shortest way to set sections in one row of columns, if it is within a height. */
export function balance(sections: readonly Section[], flow: Flow, limit: number): Column[] | undefined {
  let best = within(sections, flow, limit);
  for (let [low, high] = [0, limit]; best && high - low > 1; ) {
    const middle = (low + high) / 2;
    // Any height that the best so far fits would give the same again.
    const columns: Column[] | undefined = tallest(best, flow.measure) < middle ? best : within(sections, flow, middle);
    if (columns) [best, high] = [columns, middle];
    else low = middle;
  }
  return best;
}

/** Another share of the width changes the text's height by less than this. */
const HOPELESS = 1.12;

interface Sharing extends Omit<Flow, "widths"> {
  width: number;
  shares: readonly number[][];
  /** The question is only whether they fit, so the first way that does will do. */
  isTrial?: boolean | undefined;
}

/** How tall some sections would be if they filled columns of one width to one height. */
export function evenHeight(
  sections: readonly Section[],
  { width, shares, measure }: Omit<Sharing, "maySplit">,
): number {
  const across = at(shares, 0).length;
  const even = (width - GUTTER * (across - 1)) / across;
  return (
    columnHeight({ width: even, slices: sections.map((section) => section(even, measure.size)) }, measure) / across
  );
}

/** The shortest of some ways to share a page's width between columns, if any is within a height. */
export function bestBalance(
  sections: readonly Section[],
  { width, shares, measure, maySplit, isTrial }: Sharing,
  limit: number,
): Column[] | undefined {
  const flows = shares.map((each): Flow => ({ widths: columnWidths(width, each), measure, maySplit }));
  // Setting text is the cost, so a size that is far too large is tried just once, in even columns.
  if (evenHeight(sections, { width, shares, measure }) > limit * HOPELESS) return undefined;
  if (isTrial)
    return flows.reduce<Column[] | undefined>((found, flow) => found ?? within(sections, flow, limit), undefined);
  const options = flows.map((flow) => balance(sections, flow, limit)).filter((columns) => columns !== undefined);
  return options.length ? least(options, (columns) => Math.round(tallest(columns, measure))) : undefined;
}

export function tallest(columns: readonly Column[], measure: Measure): number {
  return Math.max(...columns.map((column) => columnHeight(column, measure)));
}

const MOST_EXTRA_PADDING = 1.6;
const MOST_EXTRA_GAP = 3;

/** Columns side by side. Those shorter than `height` are opened out towards it, within reason. */
export function drawColumns(columns: readonly Column[], measure: Measure, height = tallest(columns, measure)): Frame {
  const { padding, gap } = measure;
  const frames = columns.map((column) => {
    const { width, slices } = column;
    const slack = Math.max(0, height - columnHeight(column, measure));
    const rowCount = sum(slices.map(({ rows }) => rows.length));
    const extra = Math.min(MOST_EXTRA_PADDING, slack / Math.max(1, rowCount));
    const extraGap = Math.min(MOST_EXTRA_GAP, (slack - extra * rowCount) / Math.max(1, slices.length - 1));
    const drawn = slices.map(({ head, rows, foot }) => stack([head, striped(rows, width, padding + extra), foot]));
    return { ...stack(drawn, gap + extraGap), width };
  });
  return beside(frames, GUTTER);
}

/** Rows with every other one on a pale stripe. */
export function striped(rows: readonly Frame[], width: number, padding: number): Frame {
  return stack(
    rows.map((row, i) => {
      const height = row.height + padding;
      const stripe = i % 2 ? [] : [fill(rectangle(0, 0, width, height), STRIPE)];
      return { width, height, items: [...stripe, place(row, 0, padding / 2)] };
    }),
  );
}

/** Short sections side by side, each in one of `count` columns, as one that is never split. */
export function abreast(sections: readonly Section[], count: number): Section {
  return cached((total, size) => {
    const [width = total] = columnWidths(
      total,
      times(count, () => 1),
    );
    const columns = sections.map((section) => ({ width, slices: [section(width, size)] }));
    return { head: drawColumns(columns, measureFor(size), 0), headAgain: () => NOTHING, rows: [], foot: NOTHING };
  });
}

/** Rows parted into columns that read downwards, and joined into rows as wide as all of them. */
export function sideBySide(rows: readonly Frame[], count: number): Frame[] {
  const depth = Math.ceil(rows.length / count);
  return times(depth, (row) =>
    beside(
      rows.filter((_, i) => i % depth === row),
      GUTTER,
    ),
  );
}
