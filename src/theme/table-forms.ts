import type { Span } from "../base/diagnostic.js";
import { at } from "../base/lists.js";
import { parseRange, type Range } from "../dice/die.js";
import { nearest, normalKey } from "../text/spelling.js";
import { hasKey, isBlank, type Located, type Reading, refuse } from "./readers.js";
import type { Mapping, Pair, Scalar, Value } from "./yaml.js";

/** One entry of a table, whichever form the table took, before its text is read. */
export interface WrittenRow {
  value: Value;
  range?: Located<Range>;
}

const TABLE_KEYS = ["die", "entries", "literal"];

/** Parts a table's own keys (`die`, `literal`) from its rows. */
export function splitTable(value: Value, name: string, reading: Reading): { settings: Mapping; body: Value } {
  const settings: Mapping = { kind: "mapping", pairs: [], inBraces: false, span: value.span };
  if (value.kind !== "mapping" || hasKey(value, "text")) return { settings, body: value };
  const keyOf = ({ key }: Pair): string | undefined =>
    TABLE_KEYS.find((each) => normalKey(each) === normalKey(key.text));
  const [entries, again] = value.pairs.filter((pair) => keyOf(pair) === "entries");
  const rows = value.pairs.filter((pair) => !keyOf(pair));
  const stray = again ?? (entries && rows[0]);
  if (stray)
    refuse(
      reading,
      stray.key.span,
      `"${stray.key.text}" stands beside the entries of ${name}`,
      'move it under "entries"',
    );
  settings.pairs = value.pairs.filter((pair) => keyOf(pair) && keyOf(pair) !== "entries");
  return { settings, body: entries?.value ?? { ...value, pairs: rows } };
}

/** The rows of a list, of a mapping from ranges, or of a pasted block. */
export function writtenRows(body: Value, name: string, isLiteral: boolean, reading: Reading): WrittenRow[] {
  if (body.kind === "mapping" && !hasKey(body, "text"))
    return body.pairs.flatMap((pair) => keyedRow(pair, name, reading));
  if (body.kind === "list") {
    const values = body.items.map(rejoinColon);
    return (!isLiteral && withLeadingRanges(values)) || values.map((value) => ({ value }));
  }
  if (body.kind === "scalar" && body.lines) {
    const ranged = !isLiteral && withLeadingRanges(joinWrapped(body.lines));
    return ranged || body.lines.map((line) => ({ value: { ...line, text: line.text.replace(/^[-•]\s+/, "") } }));
  }
  return isBlank(body) ? [] : [{ value: body }];
}

function keyedRow({ key, value }: Pair, name: string, reading: Reading): WrittenRow[] {
  const range = parseRange(key.text);
  if (range) return [{ value, range: { value: range, span: key.span } }];
  const guess = nearest(key.text, TABLE_KEYS);
  const hint = guess ? `did you mean "${guess}"?` : 'start each entry with "- ", or with its range, as in "1-2: "';
  refuse(reading, key.span, `"${key.text}" is not a range or a key of the ${name} table`, hint);
  return [];
}

/** YAML reads `- bad air: save` as a mapping, which no author means. */
function rejoinColon(value: Value): Value {
  if (value.kind !== "mapping" || value.inBraces || value.pairs.length !== 1 || hasKey(value, "text")) return value;
  const pair = at(value.pairs, 0);
  if (pair.value.kind !== "scalar") return value;
  return { kind: "scalar", text: `${pair.key.text}: ${pair.value.text}`, span: value.span };
}

const LEADING_RANGE = /^(\d{1,3}(?:\s*[-‐‑‒–—−]\s*\d{1,3}|\+)?)(\s*[.):](?!\d)\s*|\s+)(\S.*)$/s;

function leadingRange(value: Value): { range: Range; rest: Scalar; isSure: boolean; span: Span } | undefined {
  if (value.kind !== "scalar") return undefined;
  const [, numbers = "", separator = "", rest = ""] = LEADING_RANGE.exec(value.text.trim()) ?? [];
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

/** Leading numbers are ranges only if every entry has one, they ascend, and a span or a separator gives them away. */
function withLeadingRanges(values: readonly Value[]): WrittenRow[] | undefined {
  const leads = values.map(leadingRange);
  if (leads.length < 2 || !leads.every((lead) => lead !== undefined)) return undefined;
  const ascend = leads.every((lead, i) => !i || lead.range.from > at(leads, i - 1).range.from);
  if (!ascend || !leads.some((lead) => lead.isSure)) return undefined;
  return leads.map(({ range, rest, span }) => ({ value: rest, range: { value: range, span } }));
}

/** In a pasted table, a line with no range of its own carries on the line above. */
function joinWrapped(lines: readonly Scalar[]): Scalar[] {
  const margin = lines[0]?.span.column ?? 0;
  const joined: Scalar[] = [];
  for (const line of lines) {
    const above = joined.at(-1);
    const startsRow = leadingRange(line)?.isSure || (leadingRange(line) && line.span.column <= margin);
    if (above && !startsRow) joined[joined.length - 1] = { ...above, text: `${above.text} ${line.text}` };
    else joined.push(line);
  }
  // Mostly unnumbered lines are entries of their own, some of which happen to start with a number.
  return joined.length * 3 > lines.length ? joined : [...lines];
}
