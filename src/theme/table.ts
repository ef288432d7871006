import type { Span } from "../base/diagnostic.js";
import { type Die, highest, plainDie } from "../dice/die.js";
import { checkRanges, impliedDie } from "./ranges.js";
import {
  die,
  type Fields,
  type FieldValues,
  fields,
  hasKey,
  isBlank,
  located,
  type Reader,
  type Reading,
  refuse,
  text,
  toProse,
  yesOrNo,
} from "./readers.js";
import { splitTable, type WrittenRow, writtenRows } from "./table-forms.js";
import type { Entry, WrittenTable } from "./theme.js";
import { resolveWeights, type Weight, weight } from "./weights.js";

const MAX_ENTRIES = 100;

/** What sets one kind of table apart. */
export interface TableRules<F extends Fields> {
  /** Keys that its entries take besides `text`, `weight` and `literal`. */
  keys: F;
  /** (B) and (T) in an entry's text are marks. */
  hasMarks?: boolean;
  /** It is rolled with a tally, so its ranges run past its die. */
  runsPast?: boolean;
  /** The one die that it can be rolled on. */
  die?: Die;
}

const ENTRY_KEYS = { text: located(text), weight, literal: yesOrNo };
const readSettings = fields({ die: located(die), literal: yesOrNo });
const MARK = /\s*\(\s*([BT])\s*(?:[,/+&]?\s*([BT])\s*)?\)/gi;

/** Reads a table in any of its forms. */
export function table<F extends Fields>(rules: TableRules<F>): Reader<WrittenTable<FieldValues<F>>> {
  const readEntryKeys = fields({ ...rules.keys, ...ENTRY_KEYS }) as Reader<FieldValues<typeof ENTRY_KEYS>>;

  type Draft = Omit<Entry<FieldValues<F>>, "weight"> & { weight?: Weight | undefined };
  const readEntry = (
    { value, range }: WrittenRow,
    name: string,
    isLiteral: boolean,
    reading: Reading,
  ): Draft | undefined => {
    if (isBlank(value)) return refuse(reading, value.span, `an entry of ${name} is empty`, "fill it in, or remove it");
    if (value.kind === "list") {
      const hint = "if the brackets are part of its text, put the whole text in quotes";
      return refuse(reading, value.span, `an entry of ${name} is itself a list`, hint);
    }
    const keys = value.kind === "mapping" ? readEntryKeys(value, `an entry of ${name}`, reading) : {};
    const { text: keyed, weight: share, literal = isLiteral, ...extra } = keys ?? {};
    if (value.kind === "mapping" && !hasKey(value, "text")) {
      return refuse(reading, value.span, `an entry of ${name} has no text`, 'add "text: " and what it should say');
    }
    const written = value.kind === "mapping" ? keyed : ENTRY_KEYS.text(value, name, reading);
    if (!written) return undefined;
    if (range && share) refuse(reading, range.span, "this entry has both a range and a weight", "remove the weight");

    const marks: { boss?: true; treasure?: true } = {};
    const takeMark = (_: string, first: string, second = ""): string => {
      for (const letter of (first + second).toUpperCase()) marks[letter === "B" ? "boss" : "treasure"] = true;
      return "";
    };
    const unmarked = rules.hasMarks && !literal ? written.value.replace(MARK, takeMark) : written.value;
    if (!unmarked.trim()) return refuse(reading, written.span, "this entry is only a mark", "say what is met");
    const prose = toProse(unmarked, written.span, reading, literal);
    return { text: prose, weight: share, range: range?.value, extra: { ...marks, ...extra } as FieldValues<F> };
  };

  return (value, name, reading) => {
    const faults = reading.diagnostics.length;
    const { settings, body } = splitTable(value, name, reading);
    const { die: named, literal = false } = readSettings(settings, name, reading) ?? {};
    const rows = writtenRows(body, name, literal, reading);
    const isWhole = reading.diagnostics.length === faults;
    if (!rows.length) {
      if (isWhole) refuse(reading, value.span, `the ${name} table is empty`, 'put entries under it, each after "- "');
      return undefined;
    }
    if (rows.length > MAX_ENTRIES) {
      const message = `the ${name} table has ${rows.length} entries`;
      return refuse(reading, value.span, message, `keep the best ${MAX_ENTRIES}: no die has more faces`);
    }
    if (named && rules.die && named.value.name !== rules.die.name) {
      refuse(reading, named.span, `the ${name} table is always rolled on ${rules.die.name}`, 'remove "die"');
    }
    if (named?.value.name === "d66" && rules.runsPast) {
      refuse(reading, named.span, "a tally cannot be added to d66", "name a die such as d12 or 2d6");
    }

    rows.sort((a, b) => (a.range?.value.from ?? 0) - (b.range?.value.from ?? 0));
    const fixed = rules.die ?? named?.value;
    const rolled = isWhole
      ? checkDie(rows, fixed, { name, span: named?.span ?? value.span, ...rules }, reading)
      : fixed;
    const drafts = rows.map((row) => readEntry(row, name, literal, reading));
    if (!drafts.every((draft) => draft !== undefined)) return undefined;
    const weights = resolveWeights(
      drafts.map((draft) => draft.weight),
      value.span,
      reading,
    );
    const entries = drafts.map((draft, i) => {
      const { range } = draft;
      const closed = range && rolled && !rules.runsPast ? { ...range, to: range.to ?? highest(rolled) } : range;
      return { ...draft, range: closed, weight: weights[i] ?? 1 };
    });
    return { span: value.span, die: rolled, entries };
  };
}

/** The die that the author chose, outright or through ranges, once it is known to hold the rows. */
export function checkDie(
  rows: readonly Pick<WrittenRow, "range">[],
  named: Die | undefined,
  { name, span, runsPast = false }: { name: string; span: Span; runsPast?: boolean },
  reading: Reading,
): Die | undefined {
  const ranges = rows.flatMap(({ range }) => range ?? []);
  if (ranges.length) {
    const rolled = named ?? (runsPast ? undefined : impliedDie(ranges.map(({ value }) => value)));
    checkRanges(ranges, rolled ?? { ...plainDie(2), name: "the table" }, { name, runsPast }, reading);
    return rolled;
  }
  if (named && !runsPast && rows.length > named.faces.length) {
    const message = `${named.name} has ${named.faces.length} results, but the ${name} table has ${rows.length} entries`;
    refuse(
      reading,
      span,
      message,
      `remove ${rows.length - named.faces.length} of them${name === "d6" ? "" : ", or name a larger die"}`,
    );
  }
  return named;
}
