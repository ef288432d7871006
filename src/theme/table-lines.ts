import { type Span, warning } from "../base/diagnostic.js";
import { at } from "../base/lists.js";
import { parseRange, RANGE_PATTERN, type Range } from "../dice/die.js";
import type { Reading } from "./readers.js";
import { dieIn } from "./table-headings.js";
import type { WrittenRow, WrittenRows } from "./table-rows.js";
import type { Scalar, Value } from "./yaml.js";

const LEADING_RANGE = new RegExp(
  String.raw`^(\d{1,3}(?:\s*(?:,|or)\s*\d{1,3})+(?=[.):])|${RANGE_PATTERN})(\s*[.):](?!\d)\s*|\s+[-–—|]\s+|\s+)(\S.*)$`,
  "s",
);
const BULLET = /^(?:[-–•·]\s*(?!\d)|[-–•·*+]\s+)/;

/** What a page of a book adds to a table that runs over it. */
const PAGE_CLUTTER = /^(page\s*)?\d+$|\bcontinued\b/i;

interface Lead {
  range: Range;
  span: Span;
  rest: Scalar;
  /** More than a plain space follows the numbers. */
  hasSeparator: boolean;
  /** That, or they are a span. */
  isSure: boolean;
}

function leadingRange(value: Value): Lead | undefined {
  if (value.kind !== "scalar") return undefined;
  const text = value.text
    .trim()
    .replace(/^\*\*([\d\s–+-]+[.:]?)\*\*/, "$1 ")
    .replace(/^\((?=[\d\s–+-]+\))/, "");
  const [, numbers = "", separator = "", rest = ""] = LEADING_RANGE.exec(text) ?? [];
  const range = parseRange(numbers);
  if (!range) return undefined;
  const skipped = numbers.length + separator.length;
  const span = { ...value.span, column: value.span.column + skipped, length: value.span.length - skipped };
  return {
    range,
    span: { ...value.span, length: numbers.length },
    rest: { kind: "scalar", text: rest, span },
    hasSeparator: separator !== " ",
    isSure: range.to !== range.from || separator !== " ",
  };
}

/**
 * Leading numbers are ranges only if every entry has one, they ascend, and a span or a separator gives them away.
 * A list that only just fails the test is most likely a slip, so it gets a warning.
 */
export function withLeadingRanges(
  values: readonly Value[],
  reading: Reading,
  hasDie = false,
): WrittenRow[] | undefined {
  const leads = values.map(leadingRange);
  const odd = leads.findIndex((lead, i) => !lead || lead.range.from <= (leads[i - 1]?.range.from ?? 0));
  const sure = leads.filter((lead) => lead?.isSure).length;
  if (odd >= 0 && sure >= 3 && sure >= leads.length - 1) {
    const message = `this entry ${leads[odd] ? "is out of order" : "has no range"}, so the numbers before the others print as text`;
    reading.diagnostics.push(
      warning(at(values, odd).span, message, 'mend it, or add "literal: true" to the table if they are text'),
    );
  }
  if (odd >= 0 || leads.length < 2 || !(sure || hasDie)) return undefined;
  return leads.flatMap((lead) => (lead ? [{ value: lead.rest, range: { value: lead.range, span: lead.span } }] : []));
}

/** Lines joined into entries, and the lines that were joined on although they may not belong. */
function joinLines(
  lines: readonly Scalar[],
  startsEntry: (line: Scalar, entry: Scalar) => boolean,
): { entries: Scalar[]; doubtful: Scalar[] } {
  const entries: Scalar[] = [];
  const doubtful: Scalar[] = [];
  for (const [i, line] of lines.entries()) {
    const entry = entries.at(-1);
    if (!entry || startsEntry(line, entry)) entries.push(line);
    else {
      if (line.span.line > at(lines, i - 1).span.line + 1 || PAGE_CLUTTER.test(line.text)) doubtful.push(line);
      entries[entries.length - 1] = {
        ...entry,
        text: entry.text + (/\p{L}-$/u.test(entry.text) ? "" : " ") + line.text,
      };
    }
  }
  return { entries, doubtful };
}

/** In a numbered table, a line starts a row if it goes on with the numbers, in the manner of the first row. */
function joinNumbered(lines: readonly Scalar[]): ReturnType<typeof joinLines> {
  const needsSeparator = leadingRange(at(lines, 0))?.hasSeparator;
  const margin = at(lines, 0).span.column;
  return joinLines(lines, (line, entry) => {
    const [lead, above] = [leadingRange(line), leadingRange(entry)?.range];
    if (!lead || !above || line.span.column > margin + 1) return false;
    const goesOn = lead.range.from === (above.to ?? above.from) + 1;
    // Numbers of two digits often lose the second of two spaces after them.
    return (
      lead.hasSeparator ||
      (lead.isSure && lead.range.from > above.from) ||
      (goesOn && (!needsSeparator || lead.range.from > 9))
    );
  });
}

/** A PDF's table is often copied with each number on a line of its own. */
function withNumbersJoined(lines: readonly Scalar[]): Scalar[] {
  const isNumber = (line: Scalar | undefined): boolean => Boolean(line && parseRange(line.text));
  if (
    lines.filter(isNumber).length < 2 ||
    isNumber(lines.at(-1)) ||
    lines.some((line, i) => isNumber(line) && isNumber(lines[i + 1]))
  )
    return [...lines];
  return lines.flatMap((line, i) => {
    if (isNumber(line)) return [{ ...line, text: `${line.text}  ${at(lines, i + 1).text}` }];
    return isNumber(lines[i - 1]) ? [] : [line];
  });
}

function warnOfJoins(doubtful: readonly Scalar[], reading: Reading): void {
  for (const { span } of doubtful) {
    reading.diagnostics.push(
      warning(
        span,
        "this line is read as part of the entry above",
        "if it is not, remove it or make it an entry like the others",
      ),
    );
  }
}

function numberedRows(all: readonly Scalar[], reading: Reading): WrittenRows | undefined {
  const lines = withNumbersJoined(all);
  const start = lines.findIndex((line) => [1, 2, 3, 11].includes(leadingRange(line)?.range.from ?? 0));
  if (start < 0 || start > 3) return undefined;
  const above = lines.slice(0, start);
  const die = above.map(dieIn).findLast(Boolean);
  const { entries, doubtful } = joinNumbered(lines.slice(start));
  // Mostly unnumbered lines are entries of their own, some of which happen to start with a number.
  const isNumbered = entries.length * 2 > lines.length - start || entries.every((line) => leadingRange(line)?.isSure);
  if (!isNumbered || (start && !die && entries.length < 3)) return undefined;

  const rows = withLeadingRanges(entries, reading, Boolean(die));
  if (!rows && entries.length > 3 && entries.every((line, i) => leadingRange(line)?.range.from === i + 1)) {
    const hint = `if they are the rolls, put "d${entries.length}" on a line above them, or a full stop after each`;
    reading.diagnostics.push(warning(at(entries, 0).span, "the numbers that start these lines print as text", hint));
  }
  if (!rows) return undefined;
  warnOfJoins(doubtful, reading);
  for (const { span } of die ? [] : above) {
    reading.diagnostics.push(
      warning(
        span,
        "this line has no range, so it is taken for a heading and left out",
        "remove it, or give it a range",
      ),
    );
  }
  return { rows, die };
}

/** Lines that were pasted, or read from a file: numbered rows under any heading, bulleted items, or one entry each. */
export function rowsOfLines(all: readonly Scalar[], isLiteral: boolean, reading: Reading): WrittenRows {
  const lines = all.filter(({ text }) => text);
  const numbered = isLiteral || !lines.length ? undefined : numberedRows(lines, reading);
  if (numbered) return numbered;

  const isBulleted = lines.length > 1 && BULLET.test(at(lines, 0).text);
  const { entries, doubtful } = joinLines(
    lines,
    (line, entry) => line.span.column <= entry.span.column + 1 && (!isBulleted || BULLET.test(line.text)),
  );
  warnOfJoins(doubtful, reading);
  const items = entries.map((entry) => (isBulleted ? { ...entry, text: entry.text.replace(BULLET, "") } : entry));
  return { rows: (isBulleted && !isLiteral && withLeadingRanges(items, reading)) || items.map((value) => ({ value })) };
}
