import { setting } from "../base/advice.js";
import { type Diagnostic, warning } from "../base/diagnostic.js";
import { at, least } from "../base/lists.js";
import {
  bare,
  type Cell,
  type CellRows,
  columnOf,
  filled,
  type Grid,
  indexesOf,
  isWide,
  passed,
  wordCount,
  wordingOf,
} from "./cells.js";
import { columnKindOf, headsRolls, isAmong, isKnownHeading, isNumber } from "./heading-words.js";
import { holdsRolls, isRoll } from "./rolls.js";
import { parseWeight } from "./weights.js";

/** What the author says of a table's first row. */
export interface HeadingsHint {
  /** The text stands under its key in a theme, so a doubtful first line is more likely an entry than a title. */
  isInTheme?: boolean | undefined;
  hasHeadings?: boolean | undefined;
  /** Words that can only be headings. */
  headingWords: readonly string[];
}

/** Which row holds a table's headings. */
interface HeadingRow {
  /** -1 if none does. */
  index: number;
  isGuess?: boolean;
}

const NO_HEADINGS: HeadingRow = { index: -1 };

/** Parts the rows of a table from its headings, and from any title or notes above those. `isMarked` says that the format marks the first row. */
export function withHeadings(rows: Cell[][], isMarked: boolean, hint: HeadingsHint): Grid {
  const { index, isGuess } = headingRow(rows, isMarked, hint);
  const headings = rows[index] ?? [];
  const top = index >= 0 ? index : firstEntry(rows);
  const [above, body] = [rows.slice(0, top), rows.slice(index >= 0 ? index + 1 : top)];
  const [title = [], ...notes] = above[0] && !isWide(above[0]) ? above : [[], ...above];
  const words = wordingOf(headings);
  const isRepeat = (row: Cell[]): boolean => wordingOf(row) === words;
  const isUpperHeadings = (row: Cell[]): boolean =>
    index >= 0 && row === notes.at(-1) && isWide(row) && !row.some(({ text }) => /\d/.test(text));
  return {
    form: "cells",
    titles: filled(title),
    headings,
    rows: body.filter((row) => !isRepeat(row)),
    passedOver: [
      ...passed(title, "title"),
      ...notes.flatMap((row) => passed(row, isUpperHeadings(row) ? "headings" : "note")),
      ...passed([...headings, ...body.filter(isRepeat).flat()], "headings"),
    ],
    diagnostics: isGuess ? [doubtOfFirstRow(at(rows, Math.max(0, index)), index >= 0)] : [],
  };
}

/** With no headings, a lone cell above the first roll is still no row. */
function firstEntry(rows: CellRows): number {
  const firstWide = rows.findIndex(isWide);
  return isRoll(rows[firstWide]?.[0]) ? firstWide : 0;
}

export function doubtOfFirstRow(row: readonly Cell[], isTakenForHeadings: boolean): Diagnostic {
  const { span } = filled(row)[0] ?? at(row, 0);
  return isTakenForHeadings
    ? warning(
        "taken-for-heading",
        span,
        "this first row is taken for headings",
        'if it is an entry, add "headings: no" to the table; if not, "headings: yes"',
        { fix: setting("headings", "no") },
      )
    : warning(
        "taken-for-entry",
        span,
        "this first row is taken for an entry",
        'if it holds headings, add "headings: yes" to the table; if not, "headings: no"',
        { fix: setting("headings", "yes") },
      );
}

function headingRow(rows: Cell[][], isMarked: boolean, { hasHeadings, headingWords }: HeadingsHint): HeadingRow {
  if (hasHeadings === false) return NO_HEADINGS;
  const firstRoll = firstRowWithRoll(rows);
  if (firstRoll !== undefined) return { index: headingsAboveRolls(rows.slice(0, firstRoll), isMarked) };
  const firstWide = Math.max(0, rows.findIndex(isWide));
  const known = headingsByWords(rows, firstWide, headingWords);
  if (known >= 0) return { index: known };
  if (hasHeadings || isMarked) return { index: isMarked ? 0 : firstWide };
  return headingsByLook(rows, firstWide);
}

function firstRowWithRoll(rows: Cell[][]): number | undefined {
  const columns = indexesOf({ rows });
  const tops = columns.flatMap((i) => {
    const top = rows.findIndex((row) => isRoll(row[i]) && isWide(row));
    if (top < 0) return [];
    const heading = filled(columnOf(rows.slice(0, top), i)).at(-1);
    // A 1 among weights such as 0.5 is no roll.
    if (parseWeight(bare(heading))) return [];
    return holdsRolls(heading, columnOf(rows.slice(top), i), i === at(columns, -1)) ? top : [];
  });
  return tops.length ? Math.min(...tops) : undefined;
}

/** Nothing above the first roll is an entry, so the likeliest of those rows is the headings. */
function headingsAboveRolls(above: Cell[][], isMarked: boolean): number {
  const known = above.findLastIndex((row) => isKnownHeading(row) || (isWide(row) && row.some(headsRolls)));
  if (known >= 0) return known;
  if (isMarked && above.length) return 0;
  if (above.some(isWide)) return above.findLastIndex(isWide);
  return above.at(-1)?.some((cell) => columnKindOf(cell) || headsRolls(cell)) ? above.length - 1 : -1;
}

/** Of the first rows, the one with the most known words. One is enough in the first row, and a row further down needs two. */
function headingsByWords(rows: Cell[][], firstWide: number, headingWords: readonly string[]): number {
  const isNamed = (cell: Cell): boolean => isAmong(headingWords, bare(cell));
  const candidates = rows.slice(0, firstWide + 3).flatMap((row, index) => {
    const count = row.filter((cell) => isNamed(cell) || columnKindOf(cell)).length;
    const isFirstOfSeveral = index === firstWide && rows.length > index + 1;
    const hasNamed = isWide(row) && row.some(isNamed) && !row.some(isNumber);
    return hasNamed || (isKnownHeading(row) && (isFirstOfSeveral || count > 1)) ? { index, count } : [];
  });
  return candidates.length ? least(candidates, ({ count }) => -count).index : -1;
}

/** Ways in which all of a column's entries may differ from its heading. */
const TRAITS = [/^(an?|the)\s/i, /[.!?]$/, /^\p{Ll}/u, /\p{Ll}/u, /(\S+\s+){3}/, /\S\s+\S/];

/** Short labels over columns that are all of another sort. Only over numbers is that more than a guess. */
function headingsByLook(rows: Cell[][], firstWide: number): HeadingRow {
  const [top = [], ...body] = rows.slice(firstWide);
  const isLabel = (cell: Cell): boolean => wordCount(bare(cell)) <= 3 && !/\d|[.!?]$/.test(cell.text);
  if (body.length < 2 || !top.every(isLabel)) return NO_HEADINGS;
  const onlyEntriesHave = (trait: RegExp): boolean =>
    top.some((heading, i) => {
      const column = filled(columnOf(body, i));
      return (
        bare(heading) &&
        !trait.test(bare(heading)) &&
        column.length > 1 &&
        column.every((cell) => trait.test(bare(cell)))
      );
    });
  if (onlyEntriesHave(/\d/)) return { index: firstWide };
  if (TRAITS.some(onlyEntriesHave)) return { index: firstWide, isGuess: true };
  return { ...NO_HEADINGS, isGuess: top.every((cell) => wordCount(bare(cell)) === 1) };
}
