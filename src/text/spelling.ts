import { at, least, times } from "../base/lists.js";

/** A key without its case, spacing or plural, so that `Dead Ends` finds `dead-end`. */
export function normalKey(key: string): string {
  return key
    .toLowerCase()
    .replace(/[\s_-]+/g, "")
    .replace(/s$/, "");
}

/** The word that a misspelling was most likely meant to be, if any is close. */
export function nearest(written: string, words: readonly string[]): string | undefined {
  const typed = normalKey(written).slice(0, 40);
  const best = least(words, (word) => editDistance(typed, normalKey(word)));
  return editDistance(typed, normalKey(best)) <= Math.max(2, typed.length / 3) ? best : undefined;
}

function editDistance(a: string, b: string): number {
  let above = times(b.length + 1, (i) => i);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(at(row, j) + 1, at(above, j + 1) + 1, at(above, j) + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return at(above, -1);
}
