import { setting } from "../base/advice.js";
import type { Code } from "../base/codes.js";
import { type Diagnostic, warning } from "../base/diagnostic.js";
import { at } from "../base/lists.js";
import { parseDie } from "../dice/die.js";
import { DICE } from "../dice/notation.js";
import { bare, type Grid, type Line, opening, passed, wordCount } from "./cells.js";
import { doubtOfFirstRow, type HeadingsHint } from "./heading-row.js";
import { columnKindOf, dieIn, isAmong } from "./heading-words.js";
import { startsSmall } from "./leading-numbers.js";

/** A list's lines, and what stands above them. */
type HeadedLines = Pick<Grid, "titles" | "headings" | "passedOver" | "diagnostics"> & { body: Line[] };

/** A few words that end in a colon or a die. */
const TITLE_END = new RegExp(String.raw`:\**$|\(${DICE}\)$`);
export const looksLikeTitle = ({ text }: Line): boolean => wordCount(text) <= 8 && TITLE_END.test(text);

/** A heading is known by its word. A title is known only by its look or the gap under it, so that is reported. */
export function withoutHeading(
  lines: readonly Line[],
  { hasHeadings, headingWords, isInTheme }: HeadingsHint,
): HeadedLines {
  const whole: HeadedLines = { body: [...lines], titles: [], headings: [], passedOver: [], diagnostics: [] };
  if (hasHeadings === false) return whole;
  const index = headingIndex(lines, headingWords);
  if (index >= 0) {
    const [above, heading] = [lines.slice(0, index), at(lines, index)];
    const passedOver = [...passed(above, index > 1 ? "note" : "title"), ...passed([heading], "headings")];
    const body = lines.slice(index + 1);
    // "Treasure" above "Monster" and "Trap" is as likely an entry as they are.
    const isLikeEntries =
      columnKindOf(heading) === "name" && body.filter((line) => columnKindOf(line) === "name").length > 1;
    const hint = 'if it is an entry, add "headings: no" to the table; if not, "headings: yes"';
    const doubt = warning(
      "taken-for-heading",
      heading.span,
      `"${heading.text}" is taken for a heading, and left out`,
      hint,
      { fix: setting("headings", "no") },
    );
    if (isLikeEntries && isInTheme && !hasHeadings) return whole;
    const diagnostics = isLikeEntries && !hasHeadings ? [doubt] : [];
    return { body, titles: above.slice(0, 1), headings: [heading], passedOver, diagnostics };
  }

  const [top, body] = [at(lines, 0), lines.slice(1)];
  const titled = { ...whole, body, titles: [top], passedOver: passed([top], "title") };
  const doubt = (code: Code, reading: string, hint: string): Diagnostic[] => [
    warning(code, top.span, `"${opening(top.text)}" is taken for ${reading}`, hint),
  ];
  if (body.length && looksLikeTitle(top)) return titled;
  // The lines may only be a paragraph above the table that has the headings.
  if (hasHeadings && body.length && wordCount(top.text) <= 8 && !top.text.endsWith("."))
    return { ...whole, body, headings: [top], passedOver: passed([top], "headings") };
  const asEntry = {
    ...whole,
    diagnostics: doubt("taken-for-entry", "an entry", "if it is a title, put a colon after it"),
  };
  if (standsApart(body) && isInTheme) return asEntry;
  if (standsApart(body))
    return {
      ...titled,
      diagnostics: doubt(
        "taken-for-heading",
        "a title, and left out",
        "if it is an entry, remove the empty line under it",
      ),
    };
  const isAboveIndented = body.length > 1 && body.every((line) => line.indent > top.indent + 1 && !startsSmall(line));
  if (isAboveIndented && wordCount(top.text) <= 4)
    return {
      ...titled,
      diagnostics: doubt(
        "taken-for-heading",
        "a title, and left out",
        "if it is an entry, remove the spaces before the lines under it",
      ),
    };
  const namesTheirDie = dieIn(top)?.faces.length === body.length && !body.some(dieIn) && !/^\S+ \p{Ll}/u.test(top.text);
  if (namesTheirDie) return asEntry;
  return !isInTheme && isUnlike(top, body) ? { ...whole, diagnostics: [doubtOfFirstRow([top], false)] } : whole;
}

/** Ways in which every entry may differ from a heading: a count or an article first, a full stop, a small first letter, small letters at all. */
const TRAITS = [/^(an?|the|some|ein(e[mnrs]?)?|der|die|das|\d\S*|[dw]\d\S*)\s/i, /[.!]$/, /^\p{Ll}/u, /\p{Ll}/u];

/** A short label over lines that are all of another sort. It stays an entry, as a list is often just written so. */
function isUnlike(top: Line, body: readonly Line[]): boolean {
  if (body.length < 3 || wordCount(top.text) > 4 || /\d/.test(top.text)) return false;
  return TRAITS.some((trait) => !trait.test(bare(top)) && body.every((line) => trait.test(bare(line))));
}

function headingIndex(lines: readonly Line[], headingWords: readonly string[]): number {
  const isHeading = (line: Line): boolean =>
    ["name", "detail"].includes(columnKindOf(line) ?? "") || isAmong(headingWords, bare(line).replace(/:$/, ""));
  const isDie = (line: Line | undefined): boolean => Boolean(parseDie(bare(line)));
  // In a list with a gap after every entry, a gap sets nothing apart.
  const startsList = (i: number): boolean => !i || (at(lines, i).isAfterGap && !lines[i + 2]?.isAfterGap);
  return lines
    .slice(0, Math.min(4, lines.length - 1))
    .findIndex((line, i) => (isHeading(line) || (isDie(line) && !isDie(lines[i + 1]))) && startsList(i));
}

/** Whether a list has a gap above it, and none between its first entries. */
function standsApart([first, second, third]: readonly Line[]): boolean {
  if (!first || !second || !third) return false;
  return first.isAfterGap && !second.isAfterGap && startsSmall(first) === startsSmall(second);
}
