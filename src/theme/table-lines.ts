import { type Span, warning } from "../base/diagnostic.js";
import { at } from "../base/lists.js";
import { parseRange, RANGE_PATTERN, type Range } from "../dice/die.js";
import type { Reading } from "./readers.js";
import { dieIn, type WrittenRow, type WrittenRows } from "./table-grid.js";
import type { Scalar, Value } from "./yaml.js";

const LEADING_RANGE = new RegExp(`^(${RANGE_PATTERN})(\\s*[.):](?!\\d)\\s*|\\s+[-–—|]\\s+|\\s+)(\\S.*)$`, "s");
const BULLET = /^(?:[-–•·]\s*(?!\d)|[-–•·*+]\s+)/;

function leadingRange(value: Value): { range: Range; rest: Scalar; isSure: boolean; span: Span } | undefined {
  if (value.kind !== "scalar") return undefined;
  const [, numbers = "", separator = "", rest = ""] =
    LEADING_RANGE.exec(value.text.trim().replace(/^\*\*([\d\s–+-]+[.:]?)\*\*/, "$1 ")) ?? [];
  const range = parseRange(numbers);
  if (!range) return undefined;
  const skipped = numbers.length + separator.length;
  const span = { ...value.span, column: value.span.column + skipped, length: value.span.length - skipped };
  return {
    range,
    span: { ...value.span, length: numbers.length },
    rest: { kind: "scalar", text: rest, span },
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

/** In a pasted table, a line that does not go on with the numbers carries on the line above. */
function joinWrapped(lines: readonly Scalar[]): Scalar[] {
  const hasSeparators =
    lines.every((line, i) => i > 0 || leadingRange(line)?.isSure) &&
    lines.some((line) => /^\d+([.):\t]| {2})/.test(line.text));
  const joined: Scalar[] = [];
  let last = 0;
  for (const line of lines) {
    const [above, lead] = [joined.at(-1), leadingRange(line)];
    const follows =
      lead && (lead.range.from === last + 1 || (lead.isSure && (lead.range.from > last || hasSeparators)));
    if (lead && (!above || follows)) last = lead.range.to ?? lead.range.from;
    if (!above || follows) joined.push(line);
    else joined[joined.length - 1] = { ...above, text: `${above.text} ${line.text}` };
  }
  return joined;
}

/** Lines that were pasted, or read from a file: numbered rows under any heading, bulleted items, or one entry each. */
export function rowsOfLines(all: readonly Scalar[], isLiteral: boolean, reading: Reading): WrittenRows {
  const lines = all.filter(({ text }) => text);
  const start = lines.findIndex((line) => [1, 2, 3, 11].includes(leadingRange(line)?.range.from ?? 0));
  const above = lines.slice(0, Math.max(0, start));
  const die = above.map(dieIn).findLast(Boolean);
  const joined = joinWrapped(lines.slice(start));
  // Mostly unnumbered lines are entries of their own, some of which happen to start with a number.
  const isNumbered =
    !isLiteral &&
    start >= 0 &&
    start <= 3 &&
    (joined.length * 2 > lines.length - start || joined.every((line) => leadingRange(line)?.isSure));
  const ranged = isNumbered && (!start || die || joined.length > 2) && withLeadingRanges(joined, reading, Boolean(die));
  if (ranged) {
    for (const line of die ? [] : above) {
      reading.diagnostics.push(
        warning(
          line.span,
          "this line has no range, so it is taken for a heading and left out",
          "remove it, or give it a range",
        ),
      );
    }
    return { rows: ranged, die };
  }

  const isBulleted = lines.length > 1 && BULLET.test(at(lines, 0).text);
  const entries: Scalar[] = [];
  for (const line of lines) {
    const previous = isBulleted && !BULLET.test(line.text) ? entries.pop() : undefined;
    entries.push(
      previous
        ? { ...previous, text: `${previous.text} ${line.text}` }
        : { ...line, text: isBulleted ? line.text.replace(BULLET, "") : line.text },
    );
  }
  return {
    rows: (isBulleted && !isLiteral && withLeadingRanges(entries, reading)) || entries.map((value) => ({ value })),
  };
}
