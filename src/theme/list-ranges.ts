import { setting } from "../base/advice.js";
import { warning } from "../base/diagnostic.js";
import { at } from "../base/lists.js";
import {
  isSure,
  type LeadingNumbers,
  leadingNumbersOf,
  lookLikeCounts,
  startsSmall,
} from "../tables/leading-numbers.js";
import { continuity } from "../tables/rolls.js";
import type { Reading } from "./readers.js";
import type { WrittenRow } from "./table-rows.js";
import type { Value } from "./yaml.js";

/** They start at 1 and leave no gap, as counts seldom do. */
const areRolls = (leads: readonly LeadingNumbers[]): boolean =>
  leads[0]?.range.from === 1 && continuity(leads.map(({ range }) => range)) === 1;

/** A table whose one entry is "1-4 Pit, 5-6 Gas" was meant to have two. */
export function warnOfRunTogether(only: Value, reading: Reading): void {
  if (only.kind !== "scalar" || only.isQuoted || !/^\d/.test(only.text)) return;
  const parts = only.text.split(/[,;]\s+(?=\d)/).map((text) => leadingNumbersOf({ text, span: only.span }));
  const leads = parts.filter((lead) => lead !== undefined);
  if (parts.length < 2 || leads.length < parts.length || !leads.some(isSure) || !areRolls(leads)) return;
  reading.diagnostics.push(
    warning(
      "taken-for-text",
      only.span,
      `this is one entry, though it looks like ${parts.length}, so its numbers print as text`,
      'give each a line of its own, or add "literal: true" to the table if they are text',
      { fix: setting("literal", "yes") },
    ),
  );
}

/**
 * In a YAML list, leading numbers are ranges only if every entry has one, they ascend, and a span or a separator gives
 * them away. A list that only just fails the test is most likely a slip, so it gets a warning.
 */
export function withLeadingRanges(values: readonly Value[], reading: Reading): WrittenRow[] | undefined {
  const all = values
    .map((value) => (value.kind === "scalar" ? leadingNumbersOf(value) : undefined))
    .map((lead) => (lead?.rest.text ? lead : undefined));
  const leads = all.filter((lead) => lead !== undefined);
  const areCounts = lookLikeCounts(leads) && leads.every(({ rest }) => startsSmall(rest));
  if (areCounts && continuity(leads.map(({ range }) => range)) < 0.5) return undefined;

  const odd = all.findIndex((lead, i) => !lead || lead.range.from <= (all[i - 1]?.range.from ?? 0));
  const sure = leads.filter(isSure).length;
  if (odd >= 0 && (sure >= 3 || (sure === 2 && areRolls(leads))) && sure >= all.length - 1) {
    const message = `this entry ${all[odd] ? "is out of order" : "has no range"}, so the numbers before the others print as text`;
    reading.diagnostics.push(
      warning(
        "taken-for-text",
        at(values, odd).span,
        message,
        'mend it, or add "literal: true" to the table if they are text',
        { fix: setting("literal", "yes") },
      ),
    );
  }
  if (odd >= 0 || all.length < 2 || !sure) return undefined;
  return leads.map(({ range, numbers, rest }) => ({
    value: { kind: "scalar", ...rest },
    range: { value: range, span: numbers.span },
  }));
}
