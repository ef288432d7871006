import type { Place, PlaceLanguage } from "../../dungeon/places.js";
import { plain } from "../../text/rich-text.js";
import type { Theme } from "../../theme/theme.js";
import { callsOf, listed, wordsIn } from "./calls.js";

/** The rats are not the boss in "The abbot, with 1d4 rats" or "The abbot feeds the rats". "Zargo the wizard" is all one name. */
const AFTER_THE_NAME =
  /[,;:.(]|\s(?:with|and|who|that|in|on|mit|und|im|auf|an?|his|her|its|\d\S*)\s|(?<=\s\p{Ll}+)\s(?:the|de[nmr]|die|das)\s/u;
/** A dragon slayer is no dragon. */
const HUNTER = /\S+[\s-]?(?:hunter|slayer|catcher|killer|jäger|töter|fänger)\S*/gi;
const LONGEST = { words: 5, letters: 200 };

/** The words that name the boss, or each of them. */
function bossNames(theme: Theme): string[] {
  const encounters = theme.encounters?.entries ?? [];
  const marked = encounters.filter(({ extra }) => extra.boss);
  const bosses = theme["quest-room"]?.entries ?? (marked.length ? marked : encounters.slice(-1));
  return bosses.flatMap(({ text }) => {
    const [name = ""] = plain(text.runs).slice(0, LONGEST.letters).split(AFTER_THE_NAME, 1);
    return wordsIn(name.replace(HUNTER, "")).slice(0, LONGEST.words);
  });
}

/** How a Quest Room suits a theme's boss: it is named for that boss, has one of its words, has none, or is named for some other. */
export type BossFit = "named" | "called" | "neutral" | "another";

export function bossFits(theme: Theme, language: PlaceLanguage): (place: Place) => BossFit {
  const callsIn = (words: readonly string[]): Set<string> => new Set(words.flatMap((word) => callsOf(word, language)));
  const [ofBoss, ofTitle] = [
    callsIn(bossNames(theme)),
    callsIn(wordsIn(plain(theme.title.runs).slice(0, LONGEST.letters))),
  ];
  const has = (calls: ReadonlySet<string>, words: string): boolean => listed(words).some((word) => calls.has(word));
  return ({ kinds, [language]: { words, boss } }) => {
    if (!kinds.includes("quest")) return "neutral";
    if (!boss) return has(ofBoss, words) ? "called" : "neutral";
    return has(ofBoss, boss) ? "named" : has(ofTitle, boss) ? "neutral" : "another";
  };
}
