import Papa from "papaparse";
import { type Diagnostic, type Span, warning } from "../base/diagnostic.js";
import { at, least } from "../base/lists.js";
import { parseRange } from "../dice/die.js";
import type { Scalar } from "./yaml.js";

/** Rows of cells, each with its place. A row that was blank is empty. */
export type Grid = Scalar[][];

const DELIMITERS = ["\t", ";", ",", "|"];
const MARKDOWN_RULE = /^\s*\|?\s*:?-+:?\s*(\|\s*:?-+:?\s*)*\|?\s*$/;

function cell(text: string, line: Span, source: string, from = 0): Scalar {
  const trimmed = text.trim();
  const found = source.indexOf(trimmed, from);
  return {
    kind: "scalar",
    text: trimmed,
    span: { ...line, column: line.column + Math.max(0, found), length: trimmed.length },
  };
}

export function linesOf(text: string, file: string): Scalar[] {
  return text.split("\n").map((line, i) => cell(line, { file, line: i + 1, column: 1, length: 0 }, line));
}

/** Markdown's own marks for a link or a line break, which are no part of the text. */
function unmarked(text: string): string {
  return text
    .replace(/\[([^\]]+)\]\([^)\s]+\)/g, "$1")
    .replace(/<br\s*\/?>/gi, " ")
    .replaceAll("\\|", "|");
}

/** The tables among some lines of Markdown, without the prose round them. */
export function markdownTables(lines: readonly Scalar[]): Grid[] {
  const runs: Scalar[][] = [[]];
  for (const line of lines) {
    if (line.text.includes("|")) at(runs, -1).push(line);
    else if (at(runs, -1).length) runs.push([]);
  }
  return runs
    .filter(
      (run) =>
        run.some(({ text }) => MARKDOWN_RULE.test(text)) ||
        (run.length > 1 && run.every(({ text }) => text.startsWith("|"))),
    )
    .map((run) =>
      run
        .filter(({ text }) => !MARKDOWN_RULE.test(text))
        .map(({ text, span }) =>
          text
            .replace(/^\||(?<!\\)\|$/g, "")
            .split(/(?<!\\)\|/)
            .map((part) => ({ ...cell(part, span, text), text: unmarked(part.trim()) })),
        ),
    );
}

/** The items of a Markdown list, or if there is none, every line but the headings. */
export function markdownLines(lines: readonly Scalar[], diagnostics: Diagnostic[]): Scalar[] {
  const first = lines.findIndex(({ text }) => /^([-*+•]|\d+[.)])\s/.test(text));
  // Sentences before a list introduce it; anything else there may have been meant as an entry.
  for (const { text, span } of lines.slice(0, Math.max(0, first))) {
    if (/^[^#].*[^.:!?*_]$/.test(text))
      diagnostics.push(
        warning(span, "this line is not in the list, and is left out", 'if it is an entry, start it with "- "'),
      );
  }
  const kept = lines.slice(Math.max(0, first)).filter(({ text }) => !/^#+\s|^[-=*_]{3,}$/.test(text));
  // Markdown lets every item of a numbered list be "1."
  const isAllOnes = kept.filter(({ text }) => text).every(({ text }) => /^1[.)]\s/.test(text));
  return kept.map((line) => ({ ...line, text: unmarked(isAllOnes ? line.text.slice(2).trim() : line.text) }));
}

function parseWith(text: string, file: string, delimiter: string): Grid {
  const grid: Grid = [];
  let [start, line] = [0, 1];
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    step({ data, errors, meta }) {
      const source = text.slice(start, meta.cursor);
      const lines = source.replace(/\n$/, "").split("\n");
      // A quote that merely starts a cell's text is not a spreadsheet's, and must not swallow the rows below.
      const rows = errors.length ? lines.map((each) => each.split(delimiter)) : [data];
      for (const [i, cells] of rows.entries()) {
        grid.push(cells.map((each) => cell(each, { file, line: line + i, column: 1, length: 0 }, lines[i] ?? "")));
      }
      [start, line] = [meta.cursor, line + lines.length];
    },
  });
  return grid;
}

/**
 * A spreadsheet's rows. A comma or semicolon parts cells only if nearly every row has one, once any title is past;
 * otherwise it is just punctuation in a plain list.
 */
export function spreadsheet(source: string, file: string, delimiters: readonly string[] = DELIMITERS): Grid {
  const declared = /^"?sep=(.)"?\n/i.exec(source);
  const text = declared ? source.slice(declared[0].length - 1) : source;
  if (declared?.[1]) return parseWith(text, file, declared[1]);

  const readings = delimiters
    .filter((delimiter) => text.includes(delimiter))
    .map((delimiter) => {
      const grid = parseWith(text, file, delimiter);
      const rows = grid.filter((row) => row.some((each) => each.text));
      const parted = rows.filter((row) => row.length > 1);
      const numbered = parted.filter((row) => row.slice(0, 2).some((each) => parseRange(each.text))).length;
      const body = rows.slice(
        Math.min(
          3,
          rows.findIndex((row) => row.length > 1),
        ),
      );
      const isQuoted = text.includes(`"${delimiter}"`) || text.includes(`${delimiter}" `);
      const isEven = body.every((row) => row.length > 1) && body.length * 3 > rows.length * 2;
      return { grid, numbered, isTable: isEven || isQuoted || numbered * 2 >= rows.length };
    })
    .filter(({ isTable }) => isTable);
  return readings.length ? least(readings, ({ numbered }) => -numbered).grid : parseWith(text, file, "\u001F");
}
