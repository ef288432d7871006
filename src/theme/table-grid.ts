import { warning } from "../base/diagnostic.js";
import { at, oneOf, times } from "../base/lists.js";
import { formatRange, parseRange, type Range } from "../dice/die.js";
import { normalKey } from "../text/spelling.js";
import { type Located, type Reading, refuse } from "./readers.js";
import { bare, dieIn, TEXT_HEADING } from "./table-headings.js";
import type { WrittenRow, WrittenRows } from "./table-rows.js";
import type { Grid } from "./text-table.js";
import { parseWeight } from "./weights.js";
import type { Scalar } from "./yaml.js";

const MONTHS = [
  "jan",
  "feb",
  "m(ar|är|rz)",
  "apr",
  "ma[yi]",
  "jun",
  "jul",
  "aug",
  "sep",
  "o[ck]t",
  "nov",
  "de[cz]",
].map((month) => new RegExp(`(?<!\\p{L})${month}`, "iu"));
const WEIGHT_HEADING = /^(weights?|chances?|odds|frequency|probability|%|gewicht)$/i;

/** The range that a spreadsheet took for a date: `2-Jan`, `01/02/2026` and `2026-01-02` were all 1-2. */
function rangeInDate(text: string): Range | undefined {
  const month = MONTHS.findIndex((pattern) => pattern.test(text)) + 1;
  if (
    !(month ? /^(\d\d?\.?[- ]?\p{L}{3,4}|\p{L}{3,4}[- ]\d\d?)\.?$/u : /^\d+([-/.])\d+\1\d+( 0?0:00(:00)?)?$/).test(text)
  )
    return undefined;
  const [one = 0, other = month] = (text.match(/\d+/g) ?? []).filter((digits) => digits.length <= 2).map(Number);
  return { from: Math.min(one, other), to: Math.max(one, other) };
}

const rangeIn = (cell: Scalar | undefined): Range | undefined => parseRange(bare(cell)) ?? rangeInDate(bare(cell));

/** Columns that hold ascending ranges, and that no heading calls weights. */
function rangeColumns(rows: Grid, width: number): number[] {
  return times(width, (column) => column).filter((column) => {
    const cells = rows.map((row) => row[column]).filter((cell) => bare(cell));
    const ranges = cells.flatMap((cell) => rangeIn(cell) ?? []);
    const isWeights =
      cells.some((cell) => WEIGHT_HEADING.test(bare(cell))) && ranges.every(({ from, to }) => from === to);
    const isNamed = cells.some(dieIn) || ranges.some(({ from, to }) => from !== to);
    const ascend = ranges.every(({ from }, i) => !i || from > at(ranges, i - 1).from);
    return (
      (column < width - 1 || isNamed) &&
      ranges.length * 2 >= cells.length &&
      ranges.length > 0 &&
      !isWeights &&
      (ascend || isNamed)
    );
  });
}

/** A table that a book prints in two halves side by side, with the second put under the first. */
function stacked(rows: Grid, width: number): Grid {
  const [first, second] = rangeColumns(rows, width);
  const endOfFirst = rows.flatMap((row) => rangeIn(row[first ?? 0]) ?? []).at(-1);
  const start = rows.findIndex((row) => rangeIn(row[second ?? 0]));
  if (first !== 0 || second !== width / 2 || rangeIn(rows[start]?.[second])?.from !== (endOfFirst?.to ?? 0) + 1)
    return rows;
  return [...rows.map((row) => row.slice(0, second)), ...rows.slice(start).map((row) => row.slice(second))].filter(
    (row) => row.some(bare),
  );
}

/** Columns headed "Min" and "Max" as one column of ranges. */
function withBoundsJoined(rows: Grid): Grid {
  const top = rows.findIndex(([low, high]) => /^(min|from|low)/i.test(bare(low)) && /^(max|to|high)/i.test(bare(high)));
  if (top < 0) return rows;
  return rows
    .slice(top)
    .map(([low, high, ...rest]) =>
      low ? [{ ...low, text: [low, high].map(bare).filter(Boolean).join("-") }, ...rest] : [],
    );
}

/** Finds the heading, the ranges and the text in rows of two or more cells. Empty rows and columns are passed over. */
export function rowsOfGrid(grid: Grid, wanted: Located<string> | undefined, reading: Reading): WrittenRows | undefined {
  const filled = withBoundsJoined(grid.filter((row) => row.some(bare)));
  const used = times(Math.max(...filled.map((row) => row.length)), (i) => i).filter((i) =>
    filled.some((row) => bare(row[i])),
  );
  const rows = stacked(
    filled.map((row) => used.map((i) => row[i] ?? { ...at(row, 0), text: "" })),
    used.length,
  );
  const width = at(rows, 0).length;
  const [rangeColumn] = rangeColumns(rows, width);

  const isHeading = (row: Scalar[]): boolean =>
    row.some(
      (cell) =>
        TEXT_HEADING.test(bare(cell)) ||
        WEIGHT_HEADING.test(bare(cell)) ||
        normalKey(bare(cell)) === normalKey(wanted?.value ?? " ?"),
    );
  // With no ranges to go by, only a heading that is known for one is left out.
  const start =
    rangeColumn === undefined
      ? rows.slice(0, 4).findIndex((row) => row.filter(bare).length > 1 && isHeading(row)) + 1
      : rows.findIndex((row) => rangeIn(row[rangeColumn]));
  const heading = rows.slice(0, start).findLast((row, i) => i === start - 1 || row.filter(bare).length > 1) ?? [];
  const body = rows.slice(start).filter((row) => row.map(bare).join() !== heading.map(bare).join());

  const others = times(width, (i) => i).filter((i) => i !== rangeColumn && body.some((row) => bare(row[i])));
  const isWeights = (i: number): boolean =>
    WEIGHT_HEADING.test(bare(heading[i])) || (!heading.length && body.every((row) => parseWeight(bare(row[i]))));
  const weightColumn = others.length > 1 ? others.find(isWeights) : undefined;
  const column = textColumn(
    others.filter((i) => i !== weightColumn),
    heading,
    wanted,
    at(rows, Math.max(0, start - 1)),
    reading,
  );
  if (column === undefined) return undefined;

  if (weightColumn !== undefined && !heading.length) {
    const hint =
      'if they are, add a first row that heads them "Weight"; if they are part of the text, save the file as .txt';
    reading.diagnostics.push(
      warning(at(at(body, 0), weightColumn).span, "the numbers in this column are taken for weights", hint),
    );
  }

  const written: WrittenRow[] = [];
  for (const row of body) {
    const [value, numbers] = [at(row, column), row[rangeColumn ?? -1]];
    const [range, above] = [rangeIn(numbers), written.at(-1)];
    // A comma that was typed without quotes has cut the text, and left the rest under no heading.
    const cutOff = row
      .slice(column + 1)
      .filter((cell, i) => bare(cell) && heading.length && !bare(heading[column + 1 + i]));
    const whole = { ...value, text: [value, ...cutOff].map(({ text }) => text).join(", ") };
    if (!numbers) {
      const weight = weightColumn === undefined ? undefined : parseWeight(bare(row[weightColumn]));
      const unread = !weight?.amount && row[weightColumn ?? -1];
      if (unread && bare(unread))
        refuse(reading, unread.span, `a weight cannot be "${unread.text}"`, "write a number above 0, such as 2");
      if (value.text) written.push({ value: whole, weight });
    } else if (range) {
      if (!parseRange(bare(numbers))) {
        const message = `a spreadsheet has turned this range into the date "${numbers.text}"; it is read as ${formatRange(range, "-")}`;
        reading.diagnostics.push(
          warning(numbers.span, message, "format the column as text, and type the ranges again"),
        );
      }
      written.push({ value: whole, range: { value: range, span: numbers.span } });
    } else if (!bare(numbers) && above?.value.kind === "scalar") {
      above.value = { ...above.value, text: `${above.value.text} ${whole.text}` };
    } else if (value.text) {
      refuse(reading, numbers.span, `"${numbers.text}" is not a range`, "write a number or a range, such as 3 or 4-6");
    } else
      reading.diagnostics.push(
        warning(numbers.span, "this line is not a row of the table, and is passed over", "remove it"),
      );
  }
  return { rows: written, die: dieIn(heading[rangeColumn ?? -1]) };
}

function textColumn(
  columns: readonly number[],
  heading: readonly Scalar[],
  wanted: Located<string> | undefined,
  top: readonly Scalar[],
  reading: Reading,
): number | undefined {
  const headed = columns.filter((i) => bare(heading[i]));
  const choices = headed.length ? headed : columns;
  const nameOf = (i: number): string => bare(heading[i]) || String(i + 1);
  const shown = choices.map((i) => bare(top[i]) || nameOf(i)).join(", ");
  const names = oneOf(choices.map((i) => `"${nameOf(i)}"`));
  if (wanted) {
    const found =
      columns.find((i) => normalKey(nameOf(i)) === normalKey(wanted.value)) ??
      columns.find((i) => String(i + 1) === wanted.value);
    return found ?? refuse(reading, wanted.span, `there is no column "${wanted.value}"`, `write ${names}`);
  }
  if (choices.length === 1) return choices[0];
  if (!choices.length)
    return refuse(reading, at(top, 0).span, "this table has no entries", "put some text beside each range");
  const hints = [
    `pick ${names} with "column:" in the theme, as in { file: loot.csv, column: ${nameOf(at(choices, 0))} }`,
    "or, if each line of a file is one entry, save it as .txt",
  ];
  return refuse(reading, at(top, at(choices, 0)).span, `this table has several columns of text: ${shown}`, ...hints);
}
