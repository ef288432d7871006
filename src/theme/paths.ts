import type { KeyPath } from "../base/advice.js";
import type { Span } from "../base/diagnostic.js";
import { keyAmong } from "./keys.js";
import { alternativesOf, itemOf, keysOf, type Schema } from "./schema.js";
import type { Value } from "./yaml.js";

/** A value in a theme, with what is declared of it. */
export interface Place {
  /** A declared key has its own name, however it was spelt. An item of a list, or a row of a table, has its index. */
  path: KeyPath;
  value: Value;
  schema: Schema;
}

/** The place of one of the items or pairs of a list or a mapping. */
export function placeUnder({ path, value, schema }: Place, index: number): Place | undefined {
  const item = value.kind === "list" && value.items[index];
  if (item) return { path: [...path, index], value: item, schema: itemOf(schema) };
  const pair = value.kind === "mapping" && value.pairs[index];
  if (!pair) return undefined;
  const name = keyAmong(pair.key.text, keysOf(schema));
  if (name) return { path: [...path, name], value: pair.value, schema: keysOf(schema)[name] ?? {} };
  return alternativesOf(schema).some((form) => form.additionalProperties)
    ? { path: [...path, index], value: pair.value, schema: itemOf(schema) }
    : { path: [...path, pair.key.text], value: pair.value, schema: {} };
}

/** The items of a list, or the keys of a mapping. */
export const membersOf = (value: Value): readonly Value[] =>
  value.kind === "list" ? value.items : value.kind === "mapping" ? value.pairs.map(({ key }) => key) : [];

const compare = (a: Span, b: Span): number => a.line - b.line || a.column - b.column;

/** The places from one down to the innermost that some text is in. */
export function trailTo(place: Place, span: Span): Place[] {
  const { value, path } = place;
  // A mapping starts where its first key does, so only their lengths tell them apart.
  if (path.length && !compare(value.span, span) && value.span.length === span.length) return [place];
  // An alias has its anchor's place, so the members are not always in order.
  let nearest: { index: number; start: Span } | undefined;
  const members = membersOf(value);
  for (let index = members.length - 1; index >= 0; index--) {
    const start = (members[index] as Value).span;
    if (compare(start, span) <= 0 && (!nearest || compare(start, nearest.start) >= 0)) nearest = { index, start };
  }
  const inner = nearest && placeUnder(place, nearest.index);
  if (!inner) return [place];
  const isOnKey = value.kind === "mapping" && nearest && !compare(nearest.start, span);
  return [place, ...(isOnKey ? [inner] : trailTo(inner, span))];
}
