import { least, sum } from "../../base/lists.js";
import { randomStream } from "../../dice/random.js";
import {
  COLLECTIONS,
  type Collection,
  PLACES,
  type Place,
  type PlaceLanguage,
  tileKindOf,
} from "../../dungeon/places.js";
import { languageCalled, languageCodeOf } from "../../entries/language.js";
import { type Prose, plain } from "../../text/rich-text.js";
import type { Theme, WrittenTable } from "../../theme/theme.js";
import type { Furnishing } from "../styles.js";
import { furnishingOf, isStyle } from "../styles.js";
import { bossFits } from "./boss-words.js";
import { callsOf, listed, wordsIn } from "./calls.js";

/** How much a word counts, by where the author wrote it. */
const WEIGHTS = { title: 4, place: 2, other: 1 };
/** The weight of words that makes a theme a mine or a ship, whatever its style. Another genre needs more. */
const SURE = { setting: 4, genre: 6 };
/** What a place scores for its collection, at most for its words, and at most by chance. */
const SCORES = { setting: 4, style: 2, borrowed: -0.5, words: 3, chance: 2.2 };
/** What a Quest Room scores on top of that, by how it suits the boss. */
const FOR_THE_BOSS = { named: 9, called: 2.5, neutral: 0 };
/** The first entries of a long table say enough. */
const MOST_READ = { entries: 100, letters: 200 };

/** Flagstones would be wrong for these, so a theme that names no style gets theirs. */
const STYLES_OF_SETTINGS: Record<string, string> = { cave: "cave", ship: "timber", station: "station" };

/** The library as one theme sees it. */
export interface Ranking {
  /** The language of the author's lists. */
  language: PlaceLanguage;
  /** The collection that the theme is most like. */
  setting: Collection;
  /** All that may be dealt, the most fitting first. */
  places: Place[];
  /** Those of them that are named for the theme's boss. */
  bossRooms: Place[];
}

function weightedTexts(theme: Theme): [text: string, weight: number][] {
  const entries = (...tables: (WrittenTable | undefined)[]): Prose[] =>
    tables.flatMap((table) => table?.entries.slice(0, MOST_READ.entries).map(({ text }) => text) ?? []);
  const groups: [(Prose | undefined)[], number][] = [
    [[theme.title, theme.level?.campaign.title], WEIGHTS.title],
    [[theme.subtitle, ...entries(theme.specials, theme["special-rooms"])], WEIGHTS.place],
    [
      [theme.quest, ...entries(theme.encounters, theme.traps, theme.treasure, theme.features, theme.lairs)],
      WEIGHTS.other,
    ],
  ];
  return groups.flatMap(([texts, weight]) =>
    texts.flatMap((text): [string, number][] => (text ? [[plain(text.runs).slice(0, MOST_READ.letters), weight]] : [])),
  );
}

/** What a theme's words say: how much each of the library's words counts, and which collection it is most like. */
function readWords(
  theme: Theme,
  style: Furnishing,
): Pick<Ranking, "language" | "setting"> & { own: Collection; weightOf(word: string): number } {
  const texts = weightedTexts(theme);
  const language = languageCodeOf(
    texts.map(([text]) => text),
    theme.language,
  );
  const weights = new Map<string, number>();
  const seen = new Set<string>();
  // The weightiest come first.
  for (const [text, weight] of texts)
    for (const word of wordsIn(text)) {
      if (seen.has(word)) continue;
      seen.add(word);
      for (const call of callsOf(word, language)) if (!weights.has(call)) weights.set(call, weight);
    }
  const weightOf = (word: string): number => weights.get(word) ?? 0;

  const pull = (each: Collection): number => sum(listed(each[language].words).map(weightOf));
  const own = least(COLLECTIONS, ({ name }) => Number(name !== style.name));
  // A style that the author chose is not overruled by another style's words, nor by another genre's.
  const rivals = COLLECTIONS.filter(({ name, genre }) => !theme.style || (genre === style.genre && !isStyle(name)));
  const needs = ({ genre }: Collection): number => SURE[genre === style.genre ? "setting" : "genre"];
  // Goblins and spiders live in any dungeon, so it takes more than monsters to change the floor.
  const isOnlyMonsters = (each: Collection): boolean =>
    each.name in STYLES_OF_SETTINGS &&
    each.genre === style.genre &&
    listed(each[language].words).every(
      (word) => !weightOf(word) || languageCalled(language).noun(word)?.kind === "creature",
    );
  const called = rivals.filter((each) => pull(each) >= needs(each) && pull(each) > pull(own) && !isOnlyMonsters(each));
  const setting = called.length ? least(called, (each) => -pull(each)) : own;

  return { language, setting, own, weightOf };
}

export function withFittingStyle(theme: Theme): Theme {
  const value = theme.style ? undefined : STYLES_OF_SETTINGS[readWords(theme, furnishingOf("dungeon")).setting.name];
  return value ? { ...theme, style: { value, span: theme.span } } : theme;
}

/** To key chance by: mending a typo seldom changes these, and two titles seldom share them. */
export const initialsOf = (title: Prose): string =>
  wordsIn(plain(title.runs))
    .map((word) => word.charAt(0).toLowerCase())
    .join("");

/** Orders the library by a theme's words and then by its style. */
export function rankPlaces(theme: Theme, style: Furnishing, seed: string): Ranking {
  const { language, setting, own, weightOf } = readWords(theme, style);
  const initials = initialsOf(theme.title);
  const fitOf = bossFits(theme, language);
  function score(place: Place): number | undefined {
    const { id, suits, kinds, genre } = place;
    const [main = "", ...others] = listed(place[language].words);
    const fit = fitOf(place);
    const suited = (name: string, worth: number): number =>
      suits.includes(name) ? worth + (suits[0] === name ? 0 : SCORES.borrowed) : 0;
    const base = Math.max(suited(own.name, SCORES.style), setting === own ? 0 : suited(setting.name, SCORES.setting));
    // A place from elsewhere must be named as one: a keep may have a library, but a plank does not make it a ship.
    const mayTravel = kinds.every((kind) => tileKindOf(kind) === "room") && suits[0] !== "ship";
    const isNamed = mayTravel && Math.max(weightOf(main), weightOf(others[0] ?? "")) >= WEIGHTS.place;
    // A boss brings its room to any setting but a ship, which has no place for lava or a moat.
    const comesWithBoss = fit === "named" && setting.name !== "ship";
    if (genre !== setting.genre || fit === "another" || !(base || isNamed || comesWithBoss)) return undefined;
    const byWords = Math.min(SCORES.words, 1.5 * weightOf(main) + 0.5 * sum(others.map(weightOf)));
    const isAway = setting !== own && !suits.includes(setting.name);
    const worth =
      isNamed && (base || weightOf(main))
        ? Math.max(base, own === setting ? SCORES.style : SCORES.setting - 1) + SCORES.words
        : Math.max(1, base) + byWords / (isAway ? 2 : 1);
    return worth + FOR_THE_BOSS[fit] + randomStream(seed, initials, id).between(0, SCORES.chance);
  }
  const places = PLACES.map((place) => ({ place, score: score(place) ?? 0 }))
    .filter((each) => each.score)
    .sort((a, b) => b.score - a.score)
    .map(({ place }) => place);
  return { language, setting, places, bossRooms: places.filter((place) => fitOf(place) === "named") };
}
