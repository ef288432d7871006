import { remember, times } from "../../base/lists.js";
import { THEME_KEYS } from "../../pipeline/keys.js";
import type { Value } from "../../theme/yaml.js";
import { removeKey } from "./key-edits.js";
import { formAt } from "./key-forms.js";
import { rowsIn } from "./listing.js";
import { itemsAt, namesAt, ownValueAt, plainOf, sayTheSame, textAt, valueAt } from "./long-forms.js";
import { removeRow } from "./table-edits.js";
import { REQUIRED_TABLES } from "./tables.js";
import { idOf, type Path, startsWith } from "./tree.js";

/** What a theme still has of the one that it was made from. */
export interface Leftovers {
  /** The title of that one. */
  from: string;
  /** Keys, items, names and rows, in the order of the text. */
  paths: Path[];
}

/** These are in plain sight, or say nothing of one dungeon. */
const SEEN = ["delvepress", "title", "style", "levels", ...REQUIRED_TABLES];
const UNSEEN = Object.keys(THEME_KEYS).filter((key) => !SEEN.includes(key));

/** The top of a theme, and each of its levels. */
const scopesOf = (text: string): Path[] => [[], ...times(itemsAt(text, ["levels"]).length, (i) => ["levels", i])];

function sharedAt(text: string, path: Path, original: string, there: Path): Path[] {
  const [now, was] = [ownValueAt(text, path), ownValueAt(original, there)];
  if (!now || !was) return [];
  if (sayTheSame(now, was)) return [path];
  const { control, keys } = formAt(path);
  if (control === "table") {
    const words = rowsIn(original, idOf(there)).map((row) => row.words);
    return rowsIn(text, idOf(path)).flatMap((row) => (words.includes(row.words) ? [row.path] : []));
  }
  const old = valueAt(original, there);
  const members = old?.kind === "list" ? old.items : old?.kind === "mapping" ? old.pairs.map(({ value }) => value) : [];
  const isOld = (value: Value | undefined): boolean => members.some((each) => value && sayTheSame(each, value));
  const indexes = [...itemsAt(text, path).keys(), ...namesAt(text, path).map(({ index }) => index)];
  return [
    ...Object.keys(keys).flatMap((key) => sharedAt(text, [...path, key], original, [...there, key])),
    ...indexes.map((index) => [...path, index]).filter((member) => isOld(ownValueAt(text, member))),
  ];
}

function sharedWith(text: string, original: string): Path[] {
  const all = scopesOf(text).flatMap((scope) =>
    UNSEEN.flatMap((key) => {
      const found = scopesOf(original).map((there) => sharedAt(text, [...scope, key], original, [...there, key]));
      return found.find((paths) => paths.length) ?? [];
    }),
  );
  // A number or a name could be anyone's. A sentence could not.
  return all.some((path) => /(\S+ ){5}/.test(JSON.stringify(plainOf(ownValueAt(text, path) as Value)))) ? all : [];
}

/** It has another title, or a list with none of the original's entries. */
function hasMovedOn(text: string, original: string): boolean {
  const wordsIn = (theme: string, scope: Path, key: string): string[] =>
    rowsIn(theme, idOf([...scope, key])).map(({ words }) => words);
  const isReplaced = (scope: Path, key: string): boolean => {
    const old = scopesOf(original).flatMap((there) => wordsIn(original, there, key));
    return wordsIn(original, scope, key).length > 0 && !wordsIn(text, scope, key).some((words) => old.includes(words));
  };
  return (
    textAt(text, ["title"]) !== textAt(original, ["title"]) ||
    scopesOf(text).some((scope) => REQUIRED_TABLES.some((key) => isReplaced(scope, key)))
  );
}

const sentences = new Map<string, string[]>();
const sentencesOf = (original: string): string[] =>
  remember(sentences, original, () => original.match(/\p{L}[\p{L} ,;.’]{24,}/gu)?.map((words) => words.trim()) ?? []);

/** Only a theme that shares a sentence with this one is worth parsing. */
const sharesASentence = (text: string, original: string): boolean =>
  sentencesOf(original).some((words) => text.includes(words));

/** What an author who has made a bundled theme their own may not know is still in it. */
export function leftoversIn(text: string, originals: readonly string[]): Leftovers | undefined {
  const original = originals.find((each) => sharesASentence(text, each) && sharedWith(text, each).length);
  if (!original || !hasMovedOn(text, original)) return undefined;
  return { from: textAt(original, ["title"]) ?? "", paths: sharedWith(text, original) };
}

/** From the last up, so that the places of the others hold. */
export function withoutLeftovers(text: string, { paths }: Leftovers): string {
  return paths.reduceRight((now, path) => {
    const depth = path.findIndex((_, i) => i > 0 && formAt(path.slice(0, i)).control === "table");
    if (depth < 0) return removeKey(now, path);
    const table = idOf(path.slice(0, depth));
    return removeRow(now, { table, index: rowsIn(now, table).findIndex((row) => startsWith(row.path, path)) });
  }, text);
}
