import { warning } from "../base/diagnostic.js";
import { at } from "../base/lists.js";
import { type Die, parseDie } from "../dice/die.js";
import { normalKey } from "../text/spelling.js";
import type { Located, Reading } from "./readers.js";
import type { Scalar } from "./yaml.js";

export const TEXT_HEADING =
  /^(text|name|entry|entries|item|result|description|encounter|monster|trap|hazard|treasure|loot|special|feature)s?$/i;

/** A cell without the bold or italic marks round it. */
export const bare = (cell: Scalar | undefined): string => cell?.text.replace(/^[*_]+|[*_]+$/g, "").trim() ?? "";

/** The die in a heading such as "Roll (1d8)". */
export function dieIn(cell: Scalar | undefined): Located<Die> | undefined {
  const value = bare(cell)
    .split(/[\s():*]+/)
    .map(parseDie)
    .find(Boolean);
  return value && cell && { value, span: cell.span };
}

/** A list's lines without a heading over them. A title is known by the gap under it, and is reported, as that is a guess. */
export function withoutHeading(lines: readonly Scalar[], wanted: string | undefined, reading: Reading): Scalar[] {
  const filled = lines.filter(bare);
  const heading = filled
    .slice(0, 4)
    .findIndex(
      (line) =>
        TEXT_HEADING.test(bare(line)) || parseDie(bare(line)) || normalKey(bare(line)) === normalKey(wanted ?? " ?"),
    );
  if (
    (heading === 0 && filled.length > 1) ||
    (heading > 0 && filled.length > heading + 1 && hasGapUnder(filled, heading - 1))
  )
    return filled.slice(heading + 1);
  const [title] = filled;
  if (!title || filled.length < 4 || !hasGapUnder(filled, 0) || hasGapUnder(filled, 1)) return filled;
  reading.diagnostics.push(
    warning(
      title.span,
      `"${title.text}" is taken for a title, and left out`,
      "if it is an entry, remove the empty line under it",
    ),
  );
  return filled.slice(1);
}

function hasGapUnder(filled: readonly Scalar[], index: number): boolean {
  return at(filled, index + 1).span.line > at(filled, index).span.line + 1;
}
