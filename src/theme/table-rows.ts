import { at, groupBy } from "../base/lists.js";
import type { Die, Range } from "../dice/die.js";
import type { Located } from "./readers.js";
import type { Weight } from "./weights.js";
import type { Value } from "./yaml.js";

/** One entry of a table, whichever form the table took, before its text is read. */
export interface WrittenRow {
  value: Value;
  range?: Located<Range> | undefined;
  weight?: Weight | undefined;
}

export interface WrittenRows {
  rows: WrittenRow[];
  /** The die that a heading names. */
  die?: Located<Die> | undefined;
}

/** In a file, a line written three times is one entry that is three times as likely. */
export function mergeRepeats(rows: readonly WrittenRow[]): WrittenRow[] {
  if (rows.some(({ range, weight }) => range || weight)) return [...rows];
  const groups = groupBy(rows, ({ value }) =>
    value.kind === "scalar" ? value.text.replace(/\s+/g, " ").toLowerCase() : value,
  );
  return [...groups.values()].map((alike) => ({ ...at(alike, 0), weight: { amount: alike.length, isPercent: false } }));
}
