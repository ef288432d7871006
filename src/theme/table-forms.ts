import { didYouMean } from "../base/advice.js";
import { warning } from "../base/diagnostic.js";
import { UnusableFile } from "../base/files.js";
import { at } from "../base/lists.js";
import { parseRange } from "../dice/die.js";
import { passed } from "../tables/cells.js";
import { isTableFileName, looksLikeFileName } from "../tables/formats/identify.js";
import { openTableText } from "../tables/open.js";
import { readTable, type TableChoices } from "../tables/read.js";
import { parseWeight } from "../tables/weights.js";
import { nearest } from "../text/spelling.js";
import { hasKey, schemasOf } from "./fields.js";
import { isKey, keyAmong, nearestKey } from "./keys.js";
import { warnOfRunTogether, withLeadingRanges } from "./list-ranges.js";
import { isBlank, type Reading, refuse } from "./readers.js";
import type { Schema } from "./schema.js";
import { CHOICE_KEYS, ENTRY_KEYS, TABLE_KEYS } from "./table-keys.js";
import { asWritten, type WrittenRow, type WrittenRows } from "./table-rows.js";
import { type Mapping, type Pair, type Scalar, type Value, withKey } from "./yaml.js";

const OWN_KEYS = schemasOf(TABLE_KEYS);
const ALL_KEYS = schemasOf({ ...TABLE_KEYS, ...CHOICE_KEYS });

const isTableFile = (value: Value): boolean => value.kind === "scalar" && isTableFileName(value.text.trim());

/** A table that is only a file's name, alone or in a list, is short for `{ file: ... }`. */
export function fileNamedBy(value: Value): Scalar | undefined {
  const [only, another] = value.kind === "list" ? value.items : [];
  if (only?.kind === "scalar" && !another) return isTableFile(only) ? only : undefined;
  return value.kind === "scalar" && looksLikeFileName(value.text.trim()) ? value : undefined;
}

/** A mapping with a `text`, or with a synonym for it and more besides: `- Name: Bob` alone is just text. */
export function isEntry(value: Value): boolean {
  if (value.kind !== "mapping") return false;
  return value.pairs.some(
    ({ key }) =>
      isKey(key.text, "text", ENTRY_KEYS.text.schema) &&
      (value.pairs.length > 1 || key.text === key.text.toLowerCase() || /^text$/i.test(key.text)),
  );
}

/** Parts a table's own keys from its rows. */
export function splitTable(
  value: Value,
  name: string,
  reading: Reading,
): { settings: Mapping; body?: Value | undefined } {
  const file = fileNamedBy(value);
  if (file) return { settings: withKey("file", file) };
  const settings: Mapping = { kind: "mapping", pairs: [], inBraces: false, span: value.span };
  const keys = hasKey(value, "file", TABLE_KEYS) || hasKey(value, "entries", TABLE_KEYS) ? ALL_KEYS : OWN_KEYS;
  const keyOf = ({ key }: Pair): string | undefined => keyAmong(key.text, keys);
  if (value.kind !== "mapping" || (isEntry(value) && !value.pairs.some((pair) => keyOf(pair) === "entries")))
    return { settings, body: value };
  const [entries, again] = value.pairs.filter((pair) => keyOf(pair) === "entries");
  const rows = value.pairs.filter((pair) => !keyOf(pair));
  const hasFile = value.pairs.some((pair) => keyOf(pair) === "file");
  const stray = again ?? (hasFile ? (rows[0] ?? entries) : entries && rows[0]);
  if (stray) {
    const guess = nearest(
      stray.key.text,
      Object.keys(keys).filter((key) => key !== keyOf(stray)),
    );
    refuse(
      reading,
      "unknown-key",
      stray.key.span,
      `"${stray.key.text}" stands beside the entries of ${name}`,
      didYouMean(stray.key.text, guess, "keep all the entries in one place"),
    );
  }
  settings.pairs = value.pairs.filter((pair) => keyOf(pair) && keyOf(pair) !== "entries");
  return { settings, body: entries?.value ?? { ...value, pairs: rows } };
}

export interface BodyOptions {
  isLiteral: boolean;
  /** Text over several lines, or with commas, is one entry unless it is numbered or a `|` block. */
  isProse: boolean;
  /** How to read a block of text. */
  choices?: TableChoices;
  /** The table's key, any of whose names may head such a block. */
  declared?: Schema | undefined;
}

/** The rows of a list, of a mapping from ranges or to weights, or of pasted text. */
export function writtenRows(
  body: Value,
  name: string,
  options: BodyOptions,
  reading: Reading,
): WrittenRows | undefined {
  if (body.kind === "mapping") return { rows: isEntry(body) ? [{ value: body }] : keyedRows(body, name, reading) };
  if (body.kind === "scalar") return pastedRows(body, name, options, reading);
  const values = rejoinNumbers(body.items).map(rejoinColon);
  for (const value of options.isLiteral ? [] : values)
    if (value.kind === "scalar" && isTableFile(value) && !value.text.includes(" ")) {
      const hint = `to read that file, write "${name}: ${value.text}" in place of the list; to print its name, write "text: ${value.text}"`;
      reading.diagnostics.push(
        warning("file-in-list", value.span, `"${value.text}" is a file's name, and a list cannot read files`, hint),
      );
    }
  if (values.length === 1 && !options.isLiteral) warnOfRunTogether(at(values, 0), reading);
  return { rows: (!options.isLiteral && withLeadingRanges(values, reading)) || values.map(weighedPair) };
}

function pastedRows(
  body: Scalar,
  name: string,
  { isLiteral, isProse, choices, declared }: BodyOptions,
  reading: Reading,
): WrittenRows | undefined {
  if (isBlank(body)) return { rows: [] };
  if (body.lines?.length && (body.isBlock || !isProse || /^\d/.test(body.text)))
    return rowsOfBlock(body.lines, name, declared, choices ?? { numbers: isLiteral ? "text" : undefined }, reading);
  // "barrels, vat, sacks" is a list; "A pit, ten feet deep" is not.
  const parts = body.text.split(/,\s+/);
  const isList =
    !isLiteral && !isProse && !body.isQuoted && parts.length > 2 && parts.every((part) => part.split(" ").length <= 3);
  const partAt = (text: string): Scalar => ({
    ...body,
    text,
    span: { ...body.span, column: body.span.column + body.text.indexOf(text), length: text.length },
  });
  if (!isList && !isLiteral && !isProse) warnOfRunTogether(body, reading);
  return { rows: isList ? parts.map((text) => ({ value: partAt(text) })) : [{ value: body }] };
}

function rowsOfBlock(
  all: readonly Scalar[],
  name: string,
  declared: Schema | undefined,
  choices: TableChoices,
  reading: Reading,
): WrittenRows | undefined {
  const hasHeading = all.length > 1 && isKey(at(all, 0).text, name, declared);
  const lines = all.slice(hasHeading ? 1 : 0);
  if (hasHeading) reading.passedOver.add(passed(all.slice(0, 1), "headings"));
  const { span } = at(lines, 0);
  const margin = lines.reduce((least, line) => Math.min(least, line.span.column), Infinity);
  const text = lines.map(
    (line, i) =>
      "\n".repeat(i && line.span.line - at(lines, i - 1).span.line) + " ".repeat(line.span.column - margin) + line.text,
  );
  try {
    return asWritten(
      readTable(
        openTableText(text.join(""), { origin: { ...span, column: margin } }),
        { ...choices, isInTheme: true },
        span,
      ),
      reading,
    );
  } catch (thrown) {
    if (!(thrown instanceof UnusableFile)) throw thrown;
    return refuse(reading, "unreadable-table", span, `cannot read the text of ${name}: ${thrown.message}`, thrown.hint);
  }
}

/** `1-2: Pit`; or turned round, `Pit: 1-2`, or with weights, `Pit: 2`. */
function keyedRows({ pairs, inBraces }: Mapping, name: string, reading: Reading): WrittenRow[] {
  const after = pairs.map(({ value }) => (value.kind === "scalar" ? value.text.trim() : ""));
  if (pairs.length > 1 && !pairs.some(({ key }) => parseRange(key.text))) {
    if (after.every((text) => parseWeight(text)?.amount))
      return pairs.map(({ key }, i) => ({ value: key, weight: parseWeight(at(after, i)) }));
    const ranges = after.flatMap((text) => parseRange(text) ?? []);
    if (ranges.length === pairs.length)
      return pairs.map(({ key, value }, i) => ({ value: key, range: { value: at(ranges, i), span: value.span } }));
  }
  return pairs.flatMap(({ key, value }) => {
    const range = parseRange(key.text);
    if (range) return [{ value: rejoinColon(value), range: { value: range, span: key.span } }];
    const guess = nearestKey(key.text, OWN_KEYS);
    const hint =
      inBraces && isBlank(value)
        ? "a comma inside { } cuts text short: put the whole text in quotes"
        : 'start each entry with "- ", or with its range, as in "1-2: "';
    refuse(
      reading,
      "unknown-key",
      key.span,
      `"${key.text}" is not a range or a key of the ${name} table`,
      didYouMean(key.text, guess, hint),
    );
    return [];
  });
}

/** `- [3, Rats]` is an entry with its weight. */
function weighedPair(value: Value): WrittenRow {
  const [first, second, third] = value.kind === "list" ? value.items : [];
  const weight = first?.kind === "scalar" ? parseWeight(first.text) : undefined;
  return weight?.amount && second?.kind === "scalar" && !third ? { value: second, weight } : { value };
}

/** `1` and `000 coins` are; `100` and `200` are not, nor `Rats x2` and `1d4 bats`. */
function isOneNumber(before: string, after: string): boolean {
  return /\d$/.test(before) && /^(0\d\d|\d+(?!\d*d\d).*\p{L})/iu.test(after);
}

/** Inside `[ ]`, YAML cuts `1,000 coins` in two at the comma. */
function rejoinNumbers(items: readonly Value[]): Value[] {
  const joined: Value[] = [];
  for (const item of items) {
    const last = joined.at(-1);
    const touches = last?.span.line === item.span.line && last.span.column + last.span.length + 1 === item.span.column;
    if (touches && last.kind === "scalar" && item.kind === "scalar" && isOneNumber(last.text, item.text)) {
      joined[joined.length - 1] = {
        ...last,
        text: `${last.text},${item.text}`,
        span: { ...last.span, length: last.span.length + 1 + item.span.length },
      };
    } else joined.push(item);
  }
  return joined;
}

/** YAML reads `- bad air: save` as a mapping, which no author means. */
export function rejoinColon(value: Value): Value {
  if (value.kind !== "mapping" || value.inBraces || value.pairs.length !== 1 || isEntry(value)) return value;
  const pair = at(value.pairs, 0);
  // A weight with a dash of its own has strayed from its entry, and is reported as an entry with no text.
  if (pair.value.kind !== "scalar" || (pair.key.text === "weight" && parseWeight(pair.value.text))) return value;
  return { kind: "scalar", text: `${pair.key.text}: ${pair.value.text}`, span: value.span };
}
