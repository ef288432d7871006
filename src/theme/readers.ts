import type { Advice } from "../base/advice.js";
import type { Code } from "../base/codes.js";
import { type Diagnostic, error, type Span } from "../base/diagnostic.js";
import { isPictureName, type UnusableFile } from "../base/files.js";
import { oneOf } from "../base/lists.js";
import { YES_OR_NO } from "../base/settings.js";
import { type Die, parseDie } from "../dice/die.js";
import type { PassedOver, TableFile } from "../tables/cells.js";
import type { TableReading } from "../tables/read.js";
import { literal, type Prose, parseMarks } from "../text/rich-text.js";
import { normalKey } from "../text/spelling.js";
import type { Place } from "./paths.js";
import { alternativesOf, type FileUse, SCALAR, type Schema, schemaAt } from "./schema.js";
import { MOST_IN_A_ROW } from "./size.js";
import { type Value, withKey } from "./yaml.js";

/** What one reading of a theme gathers on its way. */
export interface Reading {
  diagnostics: Diagnostic[];
  /** Everything the author wrote that will be printed, for the fonts to vouch for. */
  printed: Prose[];
  /** The icons that the theme names, which are looked up once they are loaded. */
  icons?: Located<string>[];
  pictures?: Set<string>;
  /** The table files that the theme names. One that is undefined is still to be loaded. */
  files: Map<string, LoadedFile | UnusableFile | undefined>;
  /** What each table's file or block holds besides its entries. */
  passedOver: Set<PassedOver[]>;
  /** The whole theme, for finding where a stray key belongs. */
  theme?: Place;
  filesRead?: FileRead[];
  /** The key that was last begun. */
  key?: Schema;
  /** The sides of the dice that the author owns, if the theme says. */
  dice?: readonly number[] | undefined;
  /** Set when a limit is passed. The refusal is then quick, with no drawing to look for other faults. */
  isOverLimit?: boolean;
  /** The floor plans that have been read. */
  plans?: { count: number; squares: number };
  /** How many errors the readers have found. */
  errors?: number;
}

/** Turns a value into what it means, or says why not and gives undefined. `name` is its key, for messages. */
export type Read<T> = (value: Value, name: string, reading: Reading) => T | undefined;

/** A way to read a value, and the forms of it that an editor should offer. */
export type Reader<T> = Read<T> & { schema: Schema };

export function described<T>(schema: Schema, read: Read<T>): Reader<T> {
  return Object.assign(read, { schema });
}

/** A value with its place, for faults that only show later. */
export interface Located<T> {
  value: T;
  span: Span;
}

/** Far more than are shown. Looking for what each was meant to be takes time. */
const MOST_ERRORS = 300;

/** Whether there are so many errors that what is left need not be read. */
export const hasGivenUp = ({ errors = 0 }: Reading): boolean => errors >= MOST_ERRORS;

export function refuse(reading: Reading, code: Code, span: Span, message: string, ...advice: Advice[]): undefined {
  reading.diagnostics.push(error(code, span, message, ...advice));
  reading.errors = (reading.errors ?? 0) + 1;
  if (reading.errors === MOST_ERRORS) {
    reading.isOverLimit = true;
    refuse(reading, "too-many-faults", span, "reading stopped here", "mend the errors above");
  }
  return undefined;
}

export function overLimit(
  reading: Reading,
  span: Span,
  limit: number,
  message: string,
  hint = `${limit} is the limit`,
): undefined {
  reading.isOverLimit = true;
  return refuse(reading, "over-limit", span, message, { hint, facts: { limit } });
}

export function isBlank(value: Value): boolean {
  return value.kind === "scalar" && !value.text.trim();
}

/** A reader of one short value. `expected` completes "write ...", and `more` has its control, bounds and examples. */
export function scalar<T>(parse: (text: string) => T | undefined, expected: string, more?: Schema): Reader<T> {
  return described({ ...SCALAR, control: "line", expected, parse, ...more }, (value, name, reading) => {
    const text = value.kind === "scalar" ? value.text.trim() : undefined;
    const parsed = text ? parse(text) : undefined;
    if (parsed !== undefined) return parsed;
    const found = text === undefined ? "a list" : `"${text.slice(0, 60)}"`;
    const message = text === "" ? `"${name}" has no value` : `"${name}" cannot be ${found}`;
    return refuse(reading, text === "" ? "no-value" : "bad-value", value.span, message, {
      hint: `write ${expected}`,
      facts: { expected },
    });
  });
}

/** Reads as another reader does, and then makes something more of it. */
export function refined<T, U>(
  read: Reader<T>,
  refine: (result: T, value: Value, reading: Reading, name: string) => U | undefined,
): Reader<U> {
  return described(read.schema, (value, name, reading) => {
    const result = read(value, name, reading);
    return result === undefined ? undefined : refine(result, value, reading, name);
  });
}

/** Chooses a reader by the form that a value takes. The first reads any form that has no reader of its own. */
export function byForm<T>(readers: Partial<Record<Value["kind"], Reader<T>>>): Reader<T> {
  const all = Object.values(readers);
  return described({ anyOf: all.map(({ schema }) => schema) }, (value, name, reading) =>
    (readers[value.kind] ?? all[0])?.(value, name, reading),
  );
}

/** Lets a lone value stand for a mapping that has only `key`. */
export function orShort<T>(key: string, read: Reader<T>): Reader<T> {
  const lone = alternativesOf(schemaAt(read.schema, [key])).filter(({ parse }) => parse);
  return described({ short: key, anyOf: [...lone, read.schema] }, (value, name, reading) =>
    read(value.kind === "scalar" ? withKey(key, value) : value, name, reading),
  );
}

export function located<T>(read: Reader<T>): Reader<Located<T>> {
  return refined(read, (value, { span }) => ({ value, span }));
}

export const NONE = /^(0|no|none)$/i;

export function wholeNumber(low: number, high: number): Reader<number> {
  const parse = (text: string): number | undefined =>
    [NONE.test(text) ? 0 : Number(/^\d+$/.exec(text)?.[0])].find((number) => number >= low && number <= high);
  return scalar(parse, `a whole number from ${low} to ${high}`, { control: "number", minimum: low, maximum: high });
}

/** A list for which "none" is an empty one. */
export function orNone<T>(read: Reader<T[]>): Reader<T[]> {
  return described({ ...read.schema, takesNone: true }, (value, name, reading) =>
    value.kind === "scalar" && NONE.test(value.text) ? [] : read(value, name, reading),
  );
}

export function choice<const T extends string>(choices: readonly T[]): Reader<T> {
  const parse = (text: string): T | undefined => choices.find((each) => normalKey(each) === normalKey(text));
  return scalar(parse, oneOf(choices), { control: "choice", examples: choices });
}

export const yesOrNo: Reader<boolean> = scalar(YES_OR_NO.parse, YES_OR_NO.expected, YES_OR_NO);

export const die: Reader<Die> = scalar(parseDie, "a die, such as d8, 2d6 or d66", {
  control: "die",
  examples: ["d4", "d6", "d8", "d10", "d12", "d20", "2d6", "d66", "d100"],
});

/** Text as it will be printed: on one line, with accents composed and invisible characters gone. */
export function toProse(text: string, span: Span, reading: Reading, isLiteral = false): Prose {
  const clean = text
    .normalize("NFC")
    .replace(/\u00AD|\u200B|\u200E|\u2060|\uFE0E|\uFE0F|\uFEFF/g, "")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
  const result = { runs: isLiteral ? literal(clean) : parseMarks(clean), span };
  reading.printed.push(result);
  return result;
}

const MAX_TEXT = 5000;

export const text: Reader<string> = refined(
  scalar((each) => each, "some text, in quotes if it holds a colon", { expected: "text" }),
  (written, { span }, reading) =>
    written.length <= MAX_TEXT
      ? written
      : overLimit(
          reading,
          span,
          MAX_TEXT,
          `this text has ${written.length} characters`,
          `shorten it: ${MAX_TEXT} is the limit`,
        ),
);

export const prose: Reader<Prose> = refined(text, (written, { span }, reading) => toProse(written, span, reading));

/** The same reader, with more said of it. */
export const detailed = <T>(read: Reader<T>, more: Schema): Reader<T> =>
  described({ ...read.schema, ...more }, (value, name, reading) => read(value, name, reading));

export const iconName: Reader<Located<string>> = detailed(
  refined(located(text), (name, _, reading) => {
    reading.icons?.push(name);
    return name;
  }),
  { control: "icon", expected: "a name from game-icons.net" },
);

/** The name of a file beside the theme. Saying so is all that the editor and its server need to fetch it. */
export const fileName = (file: FileUse): Reader<Located<string>> =>
  detailed(located(text), { control: "file", file, expected: `the name of a ${file} file` });

const MOST_PICTURES = 300;

/** The name of a picture for the cover, a card, a back or a piece. */
export const pictureFile: Reader<Located<string>> = refined(fileName("picture"), (name, { span }, reading) => {
  reading.pictures ??= new Set();
  if (reading.pictures.add(name.value).size <= MOST_PICTURES) return name;
  return reading.isOverLimit ? undefined : overLimit(reading, span, MOST_PICTURES, "the theme has too many pictures");
});

/** Reads a picture's name as that, and any other value with `read`. */
export const orPicture = <T>(read: Reader<T>, asPicture: Read<T>): Reader<T> =>
  described({ ...read.schema, file: "picture" }, (value, name, reading) =>
    (value.kind === "scalar" && isPictureName(value.text.trim()) ? asPicture : read)(value, name, reading),
  );

/** A list; a lone value is a list of one. */
export function listOf<T>(read: Reader<T>): Reader<T[]> {
  return described({ anyOf: [{ type: "array", items: read.schema }, read.schema] }, (value, name, reading) => {
    const items = value.kind === "list" ? value.items : [value];
    if (!items.length) return refuse(reading, "no-value", value.span, `"${name}" is empty`, "add to it, or remove it");
    const results = items.map((item) => (hasGivenUp(reading) ? undefined : read(item, name, reading)));
    return results.every((result) => result !== undefined) ? results : undefined;
  });
}

/** A list that may have only so many items. */
export function atMost<T>(most: number, read: Reader<T[]>): Reader<T[]> {
  return refined(detailed(read, { maxItems: most }), (items, { span }, reading, name) =>
    items.length <= most ? items : overLimit(reading, span, most, `"${name}" has ${items.length} entries`),
  );
}

/** The words between a line's commas, as a list. It stops at one more than a row may have. */
export function partedByCommas(value: Value): Value {
  if (value.kind !== "scalar") return value;
  const items = value.text.split(",", MOST_IN_A_ROW + 1).map((word) => ({ ...value, text: word }));
  return { kind: "list", items, span: value.span };
}

/** A list of short words, which may also be written on one line with commas. */
export function commaList<T>(read: Reader<T>): Reader<T[]> {
  const list = listOf(read);
  return described({ ...list.schema, longForm: partedByCommas }, (value, name, reading) => {
    const parted = partedByCommas(value);
    if (parted !== value && parted.kind === "list" && parted.items.length > MOST_IN_A_ROW)
      return overLimit(reading, value.span, MOST_IN_A_ROW, "this list is too long", "shorten it");
    return list(parted, name, reading);
  });
}

/** Reads under another name, for messages about something that has no key of its own. */
export function called<T>(name: string, read: Reader<T>, shape?: string): Reader<T> {
  return described({ ...read.schema, ...(shape && { shape }) }, (value, _, reading) => read(value, name, reading));
}

/** One use of a table file. `names` are what diagnostics call the file, or its worksheets. */
export interface FileRead {
  names: string[];
  namedAt: Span;
  table: { rows: readonly { span: Span }[]; diagnostics: readonly Diagnostic[] };
}

/** A table file that a theme names, and each way in which it has been read. */
export interface LoadedFile {
  file: TableFile;
  readings: Map<string, TableReading>;
}
