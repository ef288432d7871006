import { byEachWord, groupBy, once, remember } from "../../base/lists.js";
import { COLLECTIONS, PLACES, type Place, type PlaceLanguage } from "../../dungeon/places.js";

/** A shorter word is too like others to be known with a slip in it, or as part of a compound. */
const SHORTEST = { slip: 6, part: 5 };
const LONGEST_WORD = 30;

const ENDINGS: Record<PlaceLanguage, [RegExp, string][]> = {
  en: [
    [/s$/, ""],
    [/es$/, ""],
    [/ies$/, "y"],
    [/ves$/, "f"],
    [/men$/, "man"],
    [/(?<=.{4})(ed|ing)$/, ""],
  ],
  de: [
    [/[ens]$/, ""],
    [/(e[nrsm])$/, ""],
  ],
};

const withoutAccents = (word: string): string =>
  /^[ -~]*$/.test(word) ? word : word.normalize("NFD").replace(/\p{M}/gu, "");

/** A word with no accents, and no matter whether it is spelt with "ou" or "o". */
const folded = (word: string): string => withoutAccents(word.toLowerCase()).replace(/(?<=..)our/, "or");

export const wordsIn = (text: string): string[] => text.match(/\p{L}[\p{L}'’]*/gu) ?? [];

/** Whether it is a word with two letters swapped, one doubled, or one left out after the first. */
function isSlipOf(word: string, slip: string): boolean {
  let i = 0;
  while (i < word.length && word[i] === slip[i]) i++;
  if (slip.length > word.length) return i > 1 && slip[i] === slip[i - 1] && slip.endsWith(word.slice(i));
  if (slip.length === word.length)
    return slip[i] === word[i + 1] && slip[i + 1] === word[i] && slip.endsWith(word.slice(i + 2));
  return word.length > SHORTEST.slip && (i < slip.length || word[i] === word[i - 1]) && word.endsWith(slip.slice(i));
}

/** Gives `callsOf` for the library and some `more` places. */
export function vocabulary(language: PlaceLanguage, more: readonly Place[] = []): (word: string) => string[] {
  const lists = [
    ...COLLECTIONS.map((each) => each[language].words),
    ...[...PLACES, ...more].map(({ [language]: { words, name, boss = "" } }) => `${words} ${name} ${boss}`),
  ];
  const known = new Set([...new Set(wordsIn(lists.join(" ")))].map(folded));
  const byInitial = groupBy(
    [...known].filter(({ length }) => length >= SHORTEST.slip),
    (word) => word[0],
  );
  const meantBy = (slip: string): string | undefined =>
    byInitial.get(slip[0])?.findLast((word) => Math.abs(word.length - slip.length) <= 1 && isSlipOf(word, slip));
  return byEachWord((written) => {
    const word = folded(written.slice(0, LONGEST_WORD)).replace(/['’]s?$/, "");
    const forms = [word, ...ENDINGS[language].map(([ending, stem]) => word.replace(ending, stem))];
    const whole = forms.filter((form) => known.has(form));
    const parts = (form: string): string[] =>
      [...form.slice(SHORTEST.part)].flatMap((_, i) => (i < 2 ? [] : [form.slice(i + 1), form.slice(0, -i - 1)]));
    const found = whole.length ? whole : [...new Set(forms)].flatMap((form) => meantBy(form) ?? []);
    return [
      ...new Set(found.length || language === "en" ? found : forms.flatMap(parts).filter((part) => known.has(part))),
    ];
  });
}

const VOCABULARIES = { en: once(() => vocabulary("en")), de: once(() => vocabulary("de")) };

/** The library's words that an author's word stands for, through plurals, slips of the finger and German compounds. */
export const callsOf = (word: string, language: PlaceLanguage): string[] => VOCABULARIES[language]()(word);

const lists = new Map<string, string[]>();

/** One of the library's own lists of words, spelt as `callsOf` gives them. */
export const listed = (words: string): string[] => remember(lists, words, () => wordsIn(words).map(folded));
