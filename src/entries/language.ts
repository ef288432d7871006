import german from "../../templates/words/de.json" with { type: "json" };
import english from "../../templates/words/en.json" with { type: "json" };
import germanOverlays from "../../templates/words/overlays/de.json" with { type: "json" };
import englishOverlays from "../../templates/words/overlays/en.json" with { type: "json" };
import { byEachWord, once } from "../base/lists.js";
import type { CardOrder } from "./meaning.js";
import { type OverlayWords, openOverlayWords, type WrittenOverlayWords } from "./overlay-words.js";

type Written = Omit<typeof english, "creatures" | "callings" | "objects" | "pieces" | "furniture" | "numbers"> &
  Record<"creatures" | "callings" | "objects" | "pieces" | "furniture", Record<string, string>> & {
    numbers: Record<string, number>;
  };

const WORD_LISTS = [
  "one",
  "onlyOne",
  "definite",
  "unique",
  "swarms",
  "heaps",
  "acts",
  "several",
  "groups",
  "of",
  "owners",
  "joints",
  "escorts",
  "by",
  "stops",
  "titles",
  "epithet",
  "animate",
  "lifeless",
  "lies",
  "never",
  "brings",
  "comes",
  "doubtful",
  "materials",
  "small",
  "large",
  "huge",
  "greater",
  "lesser",
] as const;

/** What a noun is known for. A creature says more about a figure than a calling; an object is a monster only if it moves. */
export interface Noun {
  kind: "creature" | "calling" | "object" | "thing";
  singular: string;
  isPlural: boolean;
  icon?: string | undefined;
}

/** The words of one language that entries are understood by. They are listed in templates/words/. */
export interface Language {
  is(list: (typeof WORD_LISTS)[number], word: string | undefined): boolean;
  number(word: string): number | undefined;
  noun(word: string): Noun | undefined;
  /** The pieces that a word means. `isLoose` adds those that it means only in a list of furniture. */
  pieces(word: string, isLoose?: boolean): string[];
  /** A word in small letters, its singulars, and in German the last parts of each. */
  forms(word: string): string[];
  /** A word in small letters, and all that it could be the plural of. */
  singulars(word: string): string[];
  overlays: OverlayWords;
  capitalisesNouns: boolean;
  pluralEnding: RegExp;
  /** The ending of a plural that is surely made by adding it. */
  plainPlural: RegExp;
  verbEnding: RegExp;
  /** The key of the table that some words name. */
  table(words: string): string | undefined;
  /** Each has the table's name as its group `table`. */
  leads: RegExp[];
  /** The same for the author's own tables, whose names a pattern matches. */
  ownLeads(names: string): RegExp[];
  /** The same for a name that stands as a noun of its own. */
  result: RegExp;
  onlyTables: RegExp;
  tableNames: RegExp;
  twice: string;
  again: RegExp;
  namedEncounter: RegExp;
  cardGame: RegExp;
  /** Each whole order of that game, such as "look at the next card". */
  cardOrders: Record<CardOrder, RegExp>;
  onlyMoney: RegExp;
  /** The order to roll that goes before a table within a line. */
  rollBefore: RegExp;
  ruleBefore: RegExp;
  ruleAfter: RegExp;
}

/** The parts of a compound must be this long to count, or "Heulen" would be owls. */
const SHORTEST = { first: 3, last: 4 };

const whole = (pattern: string, flags = "i"): RegExp =>
  new RegExp(String.raw`(?<![\wÀ-ÿ])(?:${pattern})(?![\wÀ-ÿ])`, flags);

const asListed = (word: string): string => word.toLowerCase().replaceAll("’", "'").replaceAll(" ", "-");

function byWord(lists: Record<string, string>): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const [name, words] of Object.entries(lists))
    for (const word of words.split(" ")) found.set(word, [...(found.get(word) ?? []), name]);
  return found;
}

function open(written: Written, overlays: WrittenOverlayWords): Language {
  const lists = new Map(WORD_LISTS.map((name) => [name, new Set(written[name].split(" "))]));
  const plurals = written.plurals.map(([ending = "", stem = ""]) => [new RegExp(ending), stem] as const);
  const nouns = [
    ["creature", byWord(written.creatures)],
    ["calling", byWord(written.callings)],
    ["object", byWord(written.objects)],
    ["thing", byWord({ "": written.things })],
  ] as const;
  const [pieces, furniture] = [byWord(written.pieces), byWord(written.furniture)];
  const numbers = new Map(Object.entries(written.numbers));

  function singulars(word: string): string[] {
    const lower = asListed(word);
    return [...new Set([lower, ...plurals.map(([ending, stem]) => lower.replace(ending, stem))])];
  }

  /** A word, its singulars, and in German the last parts of each; each with the form that it is the end of. */
  function findForms(word: string): [known: string, form: string][] {
    const forms = singulars(word);
    const parts = forms.flatMap((form) =>
      (written.capitalisesNouns
        ? [...form.slice(SHORTEST.first - 1, -SHORTEST.last)].map((_, i) => form.slice(i + SHORTEST.first))
        : form.split("-").slice(1).slice(-1)
      ).map((part): [string, string] => [part, form]),
    );
    return [...forms.map((form): [string, string] => [form, form]), ...parts.sort(([a], [b]) => b.length - a.length)];
  }

  const formsOf = byEachWord(findForms);

  function findNoun(word: string): Noun | false {
    for (const [known, form] of formsOf(word))
      for (const [kind, icons] of nouns) {
        const icon = icons.get(known)?.[0];
        if (icon === undefined) continue;
        const isPlural = form !== asListed(word);
        return { kind, singular: isPlural ? word.charAt(0) + form.slice(1) : word, isPlural, icon: icon || undefined };
      }
    return false;
  }
  const nounOf = byEachWord(findNoun);

  const names = Object.entries(written.tables).map(([key, name]) => [key, new RegExp(`^(?:${name})s?$`, "i")] as const);
  const longestFirst = (patterns: string[]): string =>
    `(?:${patterns
      .flatMap((pattern) => pattern.split("|"))
      .sort((a, b) => b.length - a.length)
      .join("|")})s?`;
  const anyTable = longestFirst(Object.values(written.tables));
  const monsters = longestFirst([written.tables.encounters, written.tables.wandering]);
  const lead = (pattern: string): RegExp =>
    whole(pattern.replace("{table}", `(?<table>${anyTable})`).replace("{monsters}", `(?<table>${monsters})`), "gi");
  const littleWords = `(?:(?:${written.between}) )*`;
  return {
    is: (list, word) => Boolean(word && lists.get(list)?.has(word.toLowerCase())),
    number: (word) => numbers.get(word.toLowerCase()),
    noun: (word) => nounOf(word) || undefined,
    pieces: (word, isLoose) =>
      formsOf(word).flatMap(([known]) => [...(pieces.get(known) ?? []), ...((isLoose && furniture.get(known)) || [])]),
    forms: (word) => formsOf(word).map(([known]) => known),
    singulars,
    overlays: openOverlayWords(overlays),
    capitalisesNouns: written.capitalisesNouns,
    pluralEnding: new RegExp(written.pluralEnding, "u"),
    plainPlural: new RegExp(written.plainPlural, "u"),
    verbEnding: new RegExp(written.verbEnding, "u"),
    table: (words) => names.find(([, name]) => name.test(words))?.[0],
    leads: written.leads.map(lead),
    ownLeads: (own) =>
      written.ownLeads.map((pattern) =>
        whole(
          pattern.replace("{table}", () => `(?<table>${own})`),
          "gi",
        ),
      ),
    result: lead(written.result),
    onlyTables: new RegExp(
      `^${littleWords}${anyTable}(?:(?:[,.!+& ]*[,.!+&] ?| (?=(?:${written.between}) ))${littleWords}${anyTable})*[.!]?$`,
      "i",
    ),
    tableNames: whole(anyTable, "gi"),
    twice: written.twice,
    again: whole(written.again),
    namedEncounter: whole(written.namedEncounter),
    cardGame: whole(written.cardGame),
    cardOrders: {
      draw: whole(written.cardOrders.draw, "gi"),
      refill: whole(written.cardOrders.refill, "gi"),
      peek: whole(written.cardOrders.peek, "gi"),
    },
    onlyMoney: new RegExp(`^(?:${written.onlyMoney})$`, "i"),
    rollBefore: new RegExp(`(?<=^|[.,;:!(] ?)(?:${written.rollBefore}),? $`, "i"),
    ruleBefore: new RegExp(String.raw`(?<![\wÀ-ÿ])(?:${written.ruleBefore})\s+$`, "i"),
    ruleAfter: new RegExp(String.raw`^\s+(?:${written.ruleAfter})(?![\wÀ-ÿ])`, "i"),
  };
}

const LANGUAGES = { en: once(() => open(english, englishOverlays)), de: once(() => open(german, germanOverlays)) };

const commonWords = once(() =>
  [english, german].map(
    ({ stops, one, things, creatures }) =>
      new Set([stops, one, things, ...Object.values(creatures)].join(" ").split(" ")),
  ),
);

/** The language that some entries are written in. Many a theme prints its rules in one and has its lists in another. */
export function languageCodeOf(texts: readonly string[], code = "en"): keyof typeof LANGUAGES {
  const words = texts.flatMap((text) => text.slice(0, 200).toLowerCase().split(" "));
  const [inEnglish = 0, inGerman = 0] = commonWords().map((known) => words.filter((word) => known.has(word)).length);
  const isGerman =
    inEnglish === inGerman ? /^de\b/i.test(code) || words.some((word) => /^\d*w\d/.test(word)) : inGerman > inEnglish;
  return isGerman ? "de" : "en";
}

export const languageCalled = (code: keyof typeof LANGUAGES): Language => LANGUAGES[code]();

export const languageOf = (texts: readonly string[], code?: string): Language =>
  languageCalled(languageCodeOf(texts, code));
