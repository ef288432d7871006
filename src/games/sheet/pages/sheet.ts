import type { Diagnostic } from "../../../base/diagnostic.js";
import { once, sum } from "../../../base/lists.js";
import type { Table } from "../../../kit/kit.js";
import { ownTables } from "../../../kit/leads.js";
import { measureFor } from "../../../layout/columns.js";
import { type FormFields, fieldsOfLevel, NO_FIELDS } from "../../../layout/form-fields.js";
import { type FurtherPages, furtherPages } from "../../../layout/further-pages.js";
import { type MovableTable, movesOf, tooManyLetters, withFewestMoved } from "../../../layout/long-tables.js";
import { type Cutter, overflowError, whatToShorten } from "../../../layout/overflow.js";
import { type DrawingTools, type Drawn, drawnLater, type MovedTable, RUNNING_TEXT } from "../../../layout/tools.js";
import { plain } from "../../../text/rich-text.js";
import type { SheetKit } from "../plan.js";
import {
  CRAMPED,
  drawSheetBody,
  LISTS,
  layOutSheet,
  type SheetFit,
  type SheetLayout,
  sheetCharts,
} from "./sheet-layout.js";
import { mapHeight } from "./sheet-map.js";

/** Sizes of type, in order of preference. */
const SIZES = [15, 14, 13, 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5, RUNNING_TEXT];
/** Millimetres of the page's width for each point of type, below which the three columns are too narrow. */
const WIDTH_TO_A_POINT = 14.5;
/** The type is never smaller than this for the sake of a map. */
const LEAST_WITH_MAP = 9.5;

/** Advice that names more entries than this is too much work to follow. */
const MOST_TO_SHORTEN = 6;

/** The table sheet: one page, and after it any list that is too long for that. */
export function drawPart(kit: SheetKit, tools: DrawingTools): Drawn {
  const formFields = tools.isFillable ? fieldsOfLevel(kit.level?.number) : NO_FIELDS;
  const lists = sheetCharts(kit, tools, formFields);
  const heightOfMap = once(() => mapHeight(kit, tools));
  const layOut = (
    moved: readonly MovableTable[],
    smallest: number,
  ): { layout: () => SheetLayout; further: FurtherPages } | undefined => {
    const further = furtherPages(moved, "sheet", kit, tools);
    const set = (fit: SheetFit): SheetLayout | undefined =>
      layOutSheet(kit, fit, tools, formFields, further.onFirstPage, lists);
    const layout = bestLayout(set, smallest, heightOfMap, tools);
    return layout && { layout, further };
  };
  const fitted = withFewestMoved(lists, tools.page, layOut) ?? layOut(lists, RUNNING_TEXT);
  if (!fitted) return { pieces: [], diagnostics: [tooFull(kit, lists, tools, formFields)] };

  const { layout, further } = fitted;
  const advice = further.tables.length ? keepingToOnePage(kit, lists, tools, formFields) : [];
  return drawnLater(() => further.after([drawSheetBody(layout(), tools)]), {
    diagnostics: [],
    moves: [...movesOf(further.tables, "sheet.pdf", advice), ...ownMove(kit, further, advice)],
  });
}

/** Only this sheet is meant to be a single page, so only here is it worth a warning that the author's own tables left it. */
function ownMove({ tables }: SheetKit, further: FurtherPages, advice: string[]): MovedTable[] {
  const span = further.tables.some(({ ownName }) => ownName) && ownTables(tables)[0]?.name.span;
  const isAlone = further.tables.every(({ ownName }) => ownName);
  return span ? [{ key: "tables", span, file: "sheet.pdf", advice: isAlone ? advice : [] }] : [];
}

type Setter = (fit: SheetFit) => SheetLayout | undefined;

const noMap = (size: number): SheetFit => ({ measure: measureFor(size) });

/** If the sheet fits at all, what finds its best layout. A check need not know which that is. */
function bestLayout(
  set: Setter,
  smallest: number,
  heightOfMap: () => (size: number) => number,
  tools: DrawingTools,
): (() => SheetLayout) | undefined {
  const middling = set(noMap(LEAST_WITH_MAP));
  if (middling) return () => enlarged(middling, set, heightOfMap(), tools);

  const smaller = [...SIZES.filter((size) => size < LEAST_WITH_MAP).map(noMap), CRAMPED];
  for (const fit of smaller.filter(({ measure }) => measure.size >= smallest)) {
    const layout = set(fit);
    if (layout) return () => layout;
  }
  return undefined;
}

/** With a map if a game would fit on it, and in the largest type that there is then room for. */
function enlarged(
  middling: SheetLayout,
  set: Setter,
  heightOfMap: (size: number) => number,
  { page }: DrawingTools,
): SheetLayout {
  const withMap = (size: number): SheetFit => ({ ...noMap(size), map: heightOfMap(size) + measureFor(size).gap });
  const fitFor = (withMap(LEAST_WITH_MAP).map ?? 0) <= middling.spare ? withMap : noMap;
  const larger = SIZES.filter((each) => each > LEAST_WITH_MAP && each <= page.width / WIDTH_TO_A_POINT).reverse();
  const tooLarge = larger.findIndex((size) => !set({ ...fitFor(size), isTrial: true }));
  const size = (tooLarge < 0 ? larger : larger.slice(0, tooLarge)).at(-1);
  return (size || fitFor === withMap ? set(fitFor(size ?? LEAST_WITH_MAP)) : undefined) ?? middling;
}

/** For a sheet that only just misses: the few entries that it would be enough to shorten. */
function keepingToOnePage(
  kit: SheetKit,
  lists: readonly MovableTable[],
  tools: DrawingTools,
  formFields: FormFields,
): string[] {
  if (sum(lists.map(({ letters }) => letters)) > tooManyLetters(tools.page)) return [];
  const cutShort = (cut: Cutter): SheetKit => {
    const shortened = ({ rows, ...table }: Table): Table => ({
      ...table,
      rows: rows.map((row) => ({ ...row, text: cut(row.text) })),
    });
    const changed = Object.fromEntries(LISTS.map((name) => [name, shortened(kit.tables[name])]));
    return { ...kit, tables: { ...kit.tables, ...changed } };
  };
  const longest = LISTS.flatMap((name) => kit.tables[name].rows.map(({ text }) => text))
    .sort((a, b) => plain(b.runs).length - plain(a.runs).length)
    .slice(0, MOST_TO_SHORTEN);
  const advice = whatToShorten(longest, (cut) => Boolean(layOutSheet(cutShort(cut), CRAMPED, tools, formFields)));
  return advice ? ["to keep sheet.pdf to one page:", ...advice.hints] : [];
}

/** For a first page that is too full with no list on it at all. */
function tooFull(
  kit: SheetKit,
  lists: readonly MovableTable[],
  tools: DrawingTools,
  formFields: FormFields,
): Diagnostic {
  const { title, subtitle, author } = kit;
  const { onFirstPage } = furtherPages(lists, "sheet", kit, tools);
  const cutShort = (cut: Cutter): SheetKit => ({
    ...kit,
    title: cut(title),
    subtitle: subtitle && cut(subtitle),
    author: author && cut(author),
  });
  return overflowError(
    `the table sheet's title and rules do not fit on one page, even at ${RUNNING_TEXT} pt`,
    [title, subtitle, author].filter((text) => text !== undefined),
    (cut) => Boolean(layOutSheet(cutShort(cut), CRAMPED, tools, formFields, onFirstPage)),
    () => ({ span: kit.span, hints: ['use larger paper, shorten your "wording", or leave the sheet out of "parts"'] }),
  );
}
