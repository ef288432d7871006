import { type Diagnostic, error, type Span } from "../base/diagnostic.js";
import { oneOf } from "../base/lists.js";
import { type Die, parseDie } from "../dice/die.js";
import { literal, type Prose, parseMarks } from "../text/rich-text.js";
import { nearest, normalKey } from "../text/spelling.js";
import type { Value } from "./yaml.js";

/** What one reading of a theme gathers on its way. */
export interface Reading {
  diagnostics: Diagnostic[];
  /** Everything the author wrote that will be printed, for the fonts to vouch for. */
  printed: Prose[];
}

/** Turns a value into what it means, or says why not and gives undefined. `name` is its key, for messages. */
export type Reader<T> = (value: Value, name: string, reading: Reading) => T | undefined;

export type Fields = Record<string, Reader<unknown>>;
export type FieldValues<F extends Fields> = { [K in keyof F]?: NonNullable<ReturnType<F[K]>> };

/** A value with its place, for faults that only show later. */
export interface Located<T> {
  value: T;
  span: Span;
}

export function refuse(reading: Reading, span: Span, message: string, ...hints: string[]): undefined {
  reading.diagnostics.push(error(span, message, ...hints));
  return undefined;
}

export function isBlank(value: Value): boolean {
  return value.kind === "scalar" && !value.text.trim();
}

export function hasKey(value: Value, key: string): boolean {
  return value.kind === "mapping" && value.pairs.some((pair) => normalKey(pair.key.text) === normalKey(key));
}

/** A reader of one short value. `expected` completes "write ...". */
export function scalar<T>(parse: (text: string) => T | undefined, expected: string): Reader<T> {
  return (value, name, reading) => {
    const text = value.kind === "scalar" ? value.text.trim() : undefined;
    const parsed = text ? parse(text) : undefined;
    if (parsed !== undefined) return parsed;
    const found = text === undefined ? "a list" : `"${text}"`;
    const message = text === "" ? `"${name}" has no value` : `"${name}" cannot be ${found}`;
    return refuse(reading, value.span, message, `write ${expected}`);
  };
}

export function located<T>(read: Reader<T>): Reader<Located<T>> {
  return (value, name, reading) => {
    const result = read(value, name, reading);
    return result === undefined ? undefined : { value: result, span: value.span };
  };
}

export function wholeNumber(low: number, high: number): Reader<number> {
  const parse = (text: string): number | undefined =>
    /^\d+$/.test(text) && Number(text) >= low && Number(text) <= high ? Number(text) : undefined;
  return scalar(parse, `a whole number from ${low} to ${high}`);
}

export function choice<const T extends string>(choices: readonly T[]): Reader<T> {
  return scalar((text) => choices.find((each) => normalKey(each) === normalKey(text)), oneOf(choices));
}

export const yesOrNo: Reader<boolean> = scalar((text) => {
  if (/^(true|yes|y|on)$/i.test(text)) return true;
  return /^(false|no|n|off)$/i.test(text) ? false : undefined;
}, "true or false");

export const die: Reader<Die> = scalar(parseDie, "a die, such as d8, 2d6 or d66");

/** Text as it will be printed: on one line, with accents composed and invisible characters gone. */
export function toProse(text: string, span: Span, reading: Reading, isLiteral = false): Prose {
  const clean = text
    .normalize("NFC")
    .replace(/\u00AD|\u200B|\u2060|\uFE0E|\uFE0F|\uFEFF/g, "")
    .replace(/[\u202F\u2007]/g, "\u00A0")
    .replace(/[^\S\u00A0]+/g, " ")
    .trim();
  const result = { runs: isLiteral ? literal(clean) : parseMarks(clean), span };
  reading.printed.push(result);
  return result;
}

const MAX_TEXT = 5000;

export const text: Reader<string> = (value, name, reading) => {
  const written = scalar((each) => each, "some text on the same line, in quotes if it holds a colon")(
    value,
    name,
    reading,
  );
  if (written === undefined || written.length <= MAX_TEXT) return written;
  return refuse(
    reading,
    value.span,
    `this text has ${written.length} characters`,
    `shorten it: ${MAX_TEXT} is the limit`,
  );
};

export const prose: Reader<Prose> = (value, name, reading) => {
  const written = text(value, name, reading);
  return written === undefined ? undefined : toProse(written, value.span, reading);
};

/** A list; a lone value is a list of one. */
export function listOf<T>(read: Reader<T>): Reader<T[]> {
  return (value, name, reading) => {
    const items = value.kind === "list" ? value.items : [value];
    if (!items.length) return refuse(reading, value.span, `"${name}" is empty`, "add to it, or remove it");
    const results = items.map((item) => read(item, name, reading));
    return results.every((result) => result !== undefined) ? results : undefined;
  };
}

/** A list of short words, which may also be written on one line with commas. */
export function wordsOf<T>(read: Reader<T>): Reader<T[]> {
  return (value, name, reading) => {
    if (value.kind !== "scalar") return listOf(read)(value, name, reading);
    const items = value.text.split(",").map((word) => ({ ...value, text: word }));
    return listOf(read)({ kind: "list", items, span: value.span }, name, reading);
  };
}

/** A mapping with known keys. The ones that read well are returned even if others do not. */
export function fields<F extends Fields>(readers: F): Reader<FieldValues<F>> {
  const keys = Object.keys(readers);
  const byNormalKey = new Map(Object.entries(readers).map(([key, read]) => [normalKey(key), { key, read }]));
  return (value, name, reading) => {
    if (isBlank(value)) return {};
    if (value.kind !== "mapping") {
      return refuse(reading, value.span, `"${name}" needs keys under it`, `it takes ${oneOf(keys)}, each with a colon`);
    }
    const values: Record<string, unknown> = {};
    const seen = new Map<string, Span>();
    for (const pair of value.pairs) {
      const { text: written, span } = pair.key;
      const field = byNormalKey.get(normalKey(written));
      const earlier = field && seen.get(field.key);
      if (!field && value.inBraces && isBlank(pair.value)) {
        refuse(reading, span, `a comma inside { } cuts "${written}" off its text`, "put the whole text in quotes");
      } else if (!field) {
        const guess = nearest(written, keys);
        const hint = guess ? `did you mean "${guess}"?` : `the keys here are ${keys.join(", ")}`;
        refuse(reading, span, `"${written}" is not a key of ${name}`, hint);
      } else if (earlier) {
        refuse(reading, span, `"${written}" is given twice`, `join it with the one on line ${earlier.line}`);
      } else {
        seen.set(field.key, span);
        const result = field.read(pair.value, field.key, reading);
        if (result !== undefined) values[field.key] = result;
      }
    }
    return values as FieldValues<F>;
  };
}
