import { at, least, times } from "../base/lists.js";

/** A key without its case, spacing or plural, so that `Dead Ends` finds `dead-end`. */
export function normalKey(key: string): string {
  return key
    .toLowerCase()
    .replace(/[\s_-]+/g, "")
    .replace(/s$/, "");
}

/** Only so many wrong names get a guess, which is slow to make. Nobody reads further. */
export const MOST_GUESSES = 30;

/** The word that a misspelling was most likely meant to be, if any is close. */
export function nearest(written: string, words: readonly string[]): string | undefined {
  const typed = normalKey(written).slice(0, 40);
  const most = Math.max(1, typed.length / 3);
  const near = words
    .map((word) => ({ word, key: normalKey(word) }))
    .filter(({ key }) => Math.abs(key.length - typed.length) <= most)
    .map(({ word, key }) => ({ word, distance: editDistance(typed, key, most) }))
    .filter(({ distance }) => distance <= most);
  return near.length ? least(near, ({ distance }) => distance).word : undefined;
}

/** Letters to add, drop or change, or pairs to swap, to make one word of the other. Past `most`, it is not counted out. */
function editDistance(a: string, b: string, most: number): number {
  let [earlier, above] = [[] as number[], times(b.length + 1, (i) => i)];
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swapped = i && j && a[i] === b[j - 1] && a[i - 1] === b[j] ? at(earlier, j - 1) + 1 : Infinity;
      row.push(Math.min(at(row, j) + 1, at(above, j + 1) + 1, at(above, j) + (a[i] === b[j] ? 0 : 1), swapped));
    }
    if (Math.min(...row) > most + 1) return Infinity;
    [earlier, above] = [above, row];
  }
  return at(above, -1);
}
