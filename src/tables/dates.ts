import { type Diagnostic, warning } from "../base/diagnostic.js";
import { counted, once } from "../base/lists.js";
import type { Range } from "../dice/die.js";
import type { Cell } from "./cells.js";

const months = once(() =>
  [
    "jan",
    "feb",
    "m(ar|ärz?|rz)",
    "apr",
    "ma[yi]",
    "jun[ei]?",
    "jul[iy]?",
    "aug",
    "sept?",
    "o[ck]t",
    "nov",
    "de[cz]",
  ].map((month) => new RegExp(`(?<!\\p{L})${month}(?!\\p{L})`, "iu")),
);
const DATE_WITH_NAME = /^(\d\d?\.?[- ]?\p{L}{3,4}|\p{L}{3,4}[- ]\d\d?)\.?$/u;
const DATE_IN_FIGURES = /^\d+([-/.])\d+\1\d+( 0?0:00(:00)?)?$/;

/** The range that a spreadsheet took for a date: `2-Jan`, `01/02/2026` and `2026-01-02` were all 1-2. */
export function rangeInDate(text: string): Range | undefined {
  if (!DATE_WITH_NAME.test(text) && !DATE_IN_FIGURES.test(text)) return undefined;
  const month = months().findIndex((pattern) => pattern.test(text)) + 1;
  if (!month && !DATE_IN_FIGURES.test(text)) return undefined;
  const [one = 0, other = month] = (text.match(/\d+/g) ?? []).filter((digits) => digits.length <= 2).map(Number);
  return { from: Math.min(one, other), to: Math.max(one, other) };
}

/** One warning for a column, at the first of its dates. */
export function dateWarning({ text, span }: Cell, reading: string, others: number): Diagnostic {
  const more = others ? `, and ${counted(others, "more cell")} of this column likewise` : "";
  const message = `a spreadsheet has turned this into the date "${text}"; it is read as ${reading}${more}`;
  return warning("spreadsheet-date", span, message, "format the column as text, and type the numbers again");
}
