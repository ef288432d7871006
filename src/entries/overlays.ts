import furniture from "../../templates/furniture.json" with { type: "json" };
import { times } from "../base/lists.js";
import { countIn } from "./counts.js";
import type { Language } from "./language.js";
import type { BridgeKind, OverlayMeaning } from "./meaning.js";
import { wordsOf } from "./noun-phrase.js";
import type { Words } from "./overlay-words.js";
import { subjectAt } from "./pieces.js";

/** More than any overlay has room for. */
const LONGEST_TITLE = 200;
/** The start of a German word must be this long to count. */
const SHORTEST_STEM = 4;
/** A comma this early may only part two adjectives. */
const LAST_ADJECTIVE = 3;

/** The first full stop, colon, dash or bracket after a whole word. The dot of "St. Agnes" is none. */
const END_OF_CLAUSE = /(?<=\p{L}{3}.*?)(?:[;:!?]\s|(?<!(?:^|\s)\p{Lu}\p{Ll}{0,2})\.\s|\s[(–—-]\s?|—|\.$)/u;

const isAmong = (word: string, words: Words, language: Language): boolean =>
  language.forms(word).some((form) => words.has(form));

const isThing = (word: string, language: Language): boolean =>
  language.pieces(word).length > 0 || isAmong(word, language.overlays.things, language);

/** Whether the comma between two words ends a name, as that of "A weir, crossed by a pipe" does and that of "A deep, dark pit" does not. */
const endsName = (before: string, after: string, language: Language): boolean =>
  isThing(before, language) ||
  language.overlays.signs.some(([, words]) => isAmong(before, words, language)) ||
  language.is("stops", after) ||
  language.overlays.relatives.has(after) ||
  Boolean(countIn(after, language));

function titleOf(text: string, language: Language): string {
  const [clause = ""] = text.slice(0, LONGEST_TITLE).split(END_OF_CLAUSE, 1);
  const comma = [...clause.matchAll(/(\p{L}+), (?=(\p{L}+))/gu)].find(([, before = "", after = ""]) =>
    endsName(before, after, language),
  );
  return comma ? clause.slice(0, comma.index + comma[0].length - 2) : clause;
}

/** The words that name the thing that an entry is about, which is the last of them. */
function subjectOf(all: readonly string[], start: number, language: Language): string[] {
  const joined = all
    .slice(start)
    .filter(
      (word, i, words) =>
        word !== "," || i > LAST_ADJECTIVE || endsName(words[i - 1] ?? "", words[i + 1] ?? "", language),
    );
  const { verbs, relatives } = language.overlays;
  const end = joined.findIndex(
    (word, i) => relatives.has(word) || (verbs.has(word) && isThing(joined[i - 1] ?? "", language)),
  );
  return subjectAt(end < 0 ? joined : joined.slice(0, end), 0, language, (word) => isThing(word, language));
}

/** Tells whether some words have one of a list. In German it may start a word, as "lava" does "Lavasee". */
function finder(words: readonly string[], language: Language): (list: Words) => boolean {
  const stems = (word: string): string[] =>
    language.capitalisesNouns
      ? times(word.length - SHORTEST_STEM, (i) => word.slice(0, SHORTEST_STEM + i).toLowerCase())
      : [];
  const forms = words.flatMap((word) => [...language.forms(word.replace(/['’]s?$/, "")), ...stems(word)]);
  return (list) => forms.some((form) => list.has(form));
}

/** A special's cut-out. It has a drawing only if that is sure, and nothing in the entry speaks against it. */
export function overlayIn(
  text: string,
  language: Language,
  preferred: readonly string[],
  isFuture = false,
): OverlayMeaning {
  const { rules, unreal, flooded, waterless, broken, liquids, bridges, signs } = language.overlays;
  const all = wordsOf(text);
  // There is no bridge in "A chasm with no bridge".
  const undenied = (words: readonly string[]): string[] =>
    words.filter((_, i) => !language.is("never", words[i - 1]) && !language.is("never", words[i - 2]));
  const has = finder(undenied(all), language);
  const [liquid, bridge] = [liquids, bridges].map((lists) => lists.find(([, words]) => has(words))?.[0]);

  // A label such as "Back exit:" may come first.
  const starts = [0, ...all.slice(0, 5).flatMap((word, i) => (word === ":" ? i + 1 : []))];
  const subjects = starts.map((start) => subjectOf(all, start, language));
  const title = titleOf(text, language);
  const sign = subjects
    .flatMap((subject) => subject.toReversed())
    .map((word) => signs.find(([, words]) => isAmong(word, words, language))?.[0])
    .find(Boolean);
  const inTitle = finder(undenied(wordsOf(title)), language);
  const isFlooded = inTitle(flooded) && !inTitle(waterless);

  function drawingOf(subject: readonly string[]): string | undefined {
    const head = subject.at(-1);
    if (!head || finder(all.slice(0, all.indexOf(head) + 1), language)(unreal)) return undefined;
    const applying = rules.filter((rule) => isAmong(head, rule.is, language) && rule.with.every(has));
    if (applying.length) {
      const name = applying.find(({ unless }) => !has(unless))?.overlay;
      // A starship's bridge crosses nothing.
      const isDoubtful = name === "bridge" && isFuture && !bridge && !applying.some((rule) => rule.with.length);
      return name === "none" || isDoubtful ? undefined : name;
    }
    const pieces = language.pieces(head).filter((name) => name in furniture);
    // A flooded room is its water, unless a sign can say what room it is.
    if (isFlooded && !sign && !pieces.length) return "lake";
    return has(broken) ? undefined : (preferred.find((name) => pieces.includes(name)) ?? pieces[0]);
  }

  return {
    title,
    name: subjects.map(drawingOf).find(Boolean),
    liquid,
    bridge: bridge as BridgeKind | undefined,
    sign,
    ...(isFlooded && { isFlooded }),
  };
}

/** What a text says that its bridge is made of. Only the word before counts, since "a bridge to a stone idol" says nothing. */
export function bridgeIn(text: string, language: Language): BridgeKind | undefined {
  const words = wordsOf(text).slice(0, LONGEST_TITLE);
  const pairs = words
    .map((word, i) => `${words[i - 1] ?? ""} ${word}`)
    .filter((pair) => language.overlays.bridges.map(([, materials]) => materials).some(finder(wordsOf(pair), language)))
    .map((pair) => overlayIn(pair, language, []));
  return pairs.find(({ name, bridge }) => name === "bridge" && bridge)?.bridge;
}
