import { at } from "../base/lists.js";
import { plain, type RichText } from "../text/rich-text.js";
import { type Count, countIn, ONE, SOME, trailingCount } from "./counts.js";
import type { Language, Noun } from "./language.js";
import type { Monster } from "./meaning.js";
import { isCapitalised, type NounPhrase, nounPhraseAt, wordsOf } from "./noun-phrase.js";
import { sizeFor } from "./sizes.js";

const LONGEST_NAME = 24;
/** In words. */
const LONGEST_COUNT = 10;

/** Some monsters, as an entry speaks of them. */
export interface Mention {
  monster: Monster;
  /** Its noun is in the language's lists, or in bold. */
  isKnown: boolean;
  kind: Noun["kind"] | undefined;
  /** No word follows that could be the real noun, as "mosaic" is in "a dragon mosaic". */
  isWhole: boolean;
  end: number;
}

/** A creature says more than a calling, and the last creature most: "giant rats" are rats, and so is a "rat king". */
export function iconFor(name: string, language: Language): string | undefined {
  const nouns = wordsOf(name)
    .reverse()
    .flatMap((word) => language.noun(word) ?? []);
  return ["creature", "calling", "object"].flatMap((kind) => nouns.filter((noun) => noun.kind === kind)).at(0)?.icon;
}

/** Passes over "a gang of 2d6", "his two" and the like, to where the monsters' own name starts. */
function countAt(
  words: readonly string[],
  start: number,
  language: Language,
): { count?: Count | undefined; next: number } {
  let count: Count | undefined;
  let next = start;
  while (next < start + LONGEST_COUNT) {
    const word = words[next] ?? "";
    const own = countIn(word, language);
    // A group may have one word before it, as a "hungry pack" has.
    const group = [next, next + 1].find(
      (i) =>
        language.is("groups", words[i]) &&
        (language.is("of", words[i + 1]) || (language.capitalisesNouns && /^[\p{L}\d]/u.test(words[i + 1] ?? ""))),
    );
    if (group !== undefined && (group === next || (!own && !language.noun(word)))) {
      count = countIn(at(words, group), language) ?? SOME;
      next = group + (language.is("of", words[group + 1]) ? 2 : 1);
    } else if (own) [count, next] = [own === ONE && count ? count : own, next + 1];
    else if (language.is("onlyOne", word)) [count, next] = [count ?? ONE, next + 1];
    else if (language.is("owners", word) || (count && /^[x×]$/.test(word))) next++;
    else break;
  }
  return { count, next };
}

/** Whether a phrase is about something that can be met and fought. */
function isAlive(
  { words, noun, end }: NounPhrase,
  isRolled: boolean,
  all: readonly string[],
  language: Language,
): boolean {
  const has = (list: "animate" | "lifeless"): boolean => words.some((word) => language.is(list, word));
  if (noun?.kind === "thing") return false;
  if (noun?.kind !== "object" && !has("lifeless")) return true;
  // A dead sentry that asks for the password is no corpse.
  const verb = all[end] ?? "";
  const acts = /^\p{Ll}/u.test(verb) && !language.is("stops", verb) && !language.is("lies", verb);
  return has("animate") || acts || (isRolled && !has("lifeless") && !language.is("lies", verb));
}

const isTitle = (word: string | undefined, language: Language): boolean =>
  isCapitalised(word) &&
  (language.is("titles", word) || (!language.capitalisesNouns && language.noun(word ?? "")?.kind === "calling"));

/** "Captain Vey" and "Sir Aldous the Turncoat": the capitalised words that go on from a title or a calling. */
function nameAfter(all: readonly string[], start: number, language: Language): string[] {
  let end = start;
  while (isCapitalised(all[end]) || (end > start && language.is("epithet", all[end]) && isCapitalised(all[end + 1])))
    end++;
  return all.slice(start, end);
}

const endsPhrase = (word: string | undefined, language: Language): boolean =>
  !/^\p{L}/u.test(word ?? "") ||
  (["stops", "acts", "comes", "lies"] as const).some((list) => language.is(list, word)) ||
  (!language.is("lesser", word) &&
    [language.verbEnding, language.pluralEnding].some((ending) => ending.test(word ?? "")));

/** What else tells that a phrase is a monster's name. */
interface Signs {
  isBoss?: boolean;
  /** The words that are in bold, as some books set their monsters. */
  bold?: readonly string[];
  trailing?: Count | undefined;
}

export function mentionAt(
  all: readonly string[],
  start: number,
  language: Language,
  { isBoss, bold = [], trailing }: Signs = {},
): Mention | undefined {
  const { count = trailing, next } = countAt(all, start, language);
  const isMany = count && count.most > 1;
  const proper = isTitle(all[next], language) ? nameAfter(all, next, language) : [];
  const phrase = nounPhraseAt(all, next, count && (isMany ? "many" : trailing ? undefined : "one"), language);
  const isNamed = proper.length > 1 && proper.length >= phrase.words.length && !isMany && !phrase.isPlural;
  const { noun, isPlural } = phrase;
  const isKnown = isNamed || (noun !== undefined && noun.kind !== "thing");
  const head = phrase.words.at(-1);
  const isSure = isBoss && (noun?.kind !== "thing" || isCapitalised(head));
  // What is not known is a monster only if the entry counts it, sets it in bold, or says that it does as monsters do.
  const isCounted = isMany ? count !== SOME && (isPlural || next > start) : all[start] === "1";
  const isShown = (count && bold.includes(head ?? "")) || ((count || isPlural) && language.is("acts", all[phrase.end]));
  const isMonster = isSure || ((isKnown || isCounted || isShown) && isAlive(phrase, Boolean(isMany), all, language));
  if (!isNamed && !(head && isMonster)) return undefined;

  const written = at(phrase.words.length ? phrase.words : proper, -1);
  const last = noun?.singular ?? (isPlural ? written.replace(language.plainPlural, "") : written);
  const words = isNamed ? proper : [...(language.capitalisesNouns ? [] : phrase.words.slice(0, -1)), last];
  while (words.length > 1 && words.join(" ").length > LONGEST_NAME) isNamed ? words.pop() : words.shift();
  const name = words
    .join(" ")
    .slice(0, LONGEST_NAME)
    .replace(/^\p{Ll}/u, (first) => first.toUpperCase());
  const isSeveral = isPlural
    ? !count || (count === ONE && noun && !language.is("onlyOne", all[next - 1]))
    : !isMany && language.is("swarms", all[phrase.end]);
  const number = isSeveral && !isNamed ? SOME : (count ?? ONE);
  const isWhole = isPlural || language.capitalisesNouns || endsPhrase(all[phrase.end], language);
  const size = isWhole && !isNamed ? sizeFor(phrase.words.join(" "), language) : undefined;
  return {
    monster: { name, ...number, icon: iconFor(name, language), size },
    kind: noun?.kind,
    isWhole,
    isKnown: isKnown || bold.includes(head ?? ""),
    end: isNamed ? next + proper.length : phrase.end,
  };
}

/** Whether the words at an index bring more monsters: "and his 2 mastiffs", "led by an ogre", or any that dice count. */
function joinsAt(all: readonly string[], index: number, afterLast: number, language: Language): boolean {
  const [word = "", before, earlier] = [all[index], all[index - 1], all[index - 2]];
  const count = countIn(word, language);
  if (all.slice(Math.max(0, index - 3), index).some((each) => language.is("never", each))) return false;
  if (language.is("by", before) && language.is("escorts", earlier)) return true;
  if (language.is("joints", before) || before === ",")
    return Boolean(count) || language.is("owners", word) || (index - 1 === afterLast && before !== ",");
  if (before === ":" || before === "!") return afterLast === 0 && Boolean(count);
  const isTrace =
    language.is("of", before) && language.noun(earlier ?? "")?.kind !== undefined && !language.is("groups", earlier);
  return /\d/.test(word) && Number(count?.most) > 1 && !isTrace;
}

/** The monsters that an entry surely brings. */
export function monstersIn(runs: RichText, language: Language, isBoss = false): Monster[] {
  const text = plain(runs);
  const bold = runs.flatMap((run) => (run.bold ? wordsOf(run.text).slice(-1) : []));
  const all = wordsOf(text);
  if (language.is("never", all[0])) return [];
  const first = mentionAt(all, 0, language, { isBoss, bold, trailing: trailingCount(text) });
  const found = first ? [first] : [];
  for (let i = first?.end ?? 1; i < all.length; i++) {
    const more = joinsAt(all, i, found.at(-1)?.end ?? 0, language) ? mentionAt(all, i, language, { bold }) : undefined;
    if (!more?.isKnown) continue;
    // "The paymaster, a wight, ..." is one monster.
    const isSame =
      all[i - 1] === "," &&
      more.monster.most === 1 &&
      found.at(-1)?.end === i - 1 &&
      !all.slice(more.end, more.end + 2).some((word) => language.is("joints", word));
    const last = found.at(-1);
    if (isSame && last) last.monster.icon = more.monster.icon;
    else found.push(more);
    i = more.end - 1;
  }
  return found.map(({ monster }) => monster);
}
