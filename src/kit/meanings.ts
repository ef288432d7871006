import type { Diagnostic } from "../base/diagnostic.js";
import { recent, remember } from "../base/lists.js";
import { pieceOnMap } from "../dungeon/overlays.js";
import { languageCalled, languageCodeOf, languageOf } from "../entries/language.js";
import type { FigureSize, Meaning } from "../entries/meaning.js";
import { iconFor } from "../entries/monsters.js";
import { knowingNames } from "../entries/own-leads.js";
import { sizeFor } from "../entries/sizes.js";
import { type EntryContext, understand } from "../entries/understand.js";
import { type Prose, plain } from "../text/rich-text.js";
import type { Wording } from "../text/wording.js";
import type { Given, Theme } from "../theme/theme.js";
import { entryPiece } from "./catalogue.js";
import { givenLeads, printedNames, withLeads } from "./given-leads.js";
import type { PlannedEntry } from "./kit.js";
import { isOwn, ownKey } from "./leads.js";
import type { Furnishing } from "./styles.js";

/** What one theme's entries mean. */
export interface Meanings {
  /** An entry of some table, by its key. Each text is understood once, however many charts and cards it is on. */
  of(entry: { text: Prose; given?: Given | undefined }, table?: string, isBoss?: boolean): PlannedEntry;
  /** The entries so far whose monsters the author has named. */
  withNamedMonsters: PlannedEntry[];
  /** What the printed cards of any game say, which is in no table. A game adds its own, for the standees. */
  onCards: Parameters<Meanings["of"]>[0][];
  sizeFor(monster: string): FigureSize | undefined;
  iconFor(monster: string): string | undefined;
}

/** What the entries of each table are. */
const KINDS: Record<string, Pick<EntryContext, "holds" | "listsResults" | "hasOverlay">> = {
  encounters: { holds: "monsters" },
  wandering: { holds: "monsters" },
  lairs: { holds: "monsters" },
  "quest-room": { holds: "monsters" },
  specials: { holds: "places", hasOverlay: true },
  "special-rooms": { holds: "places", hasOverlay: true },
  monuments: { holds: "places" },
  contents: { holds: "places", listsResults: true },
  features: { holds: "furniture" },
  search: { listsResults: true },
};

const OF_THINGS = ["treasure", "features", "monuments"];

/** An edit leaves most entries as they were. These are by all that a guess depends on, with a number for the theme's share of that. */
const guesses = recent<Meaning>(1000);
const settings = recent<number>(20);
let settingsSeen = 0;
const LONGEST_KEPT = 400;

/** What the author says wins, and a guess fills each gap. */
export function meaningsIn(theme: Theme, words: Wording, style: Furnishing, diagnostics: Diagnostic[]): Meanings {
  const [encounters = [], ...others] = [theme.encounters, theme.traps, theme.treasure, theme.specials].map(
    ({ entries }) => entries.map(({ text }) => plain(text.runs)),
  );
  const code = languageCodeOf([...encounters, ...others.flat()], theme.language);
  const language = languageCalled(code);
  // A table that could not be read is among them, so that what leads to it has no error of its own.
  const titles = theme.tables?.map(({ name }) => plain(name.runs)) ?? [];
  const ownNames = titles.length ? knowingNames(titles.map((title) => [title, ownKey(title)])) : undefined;
  const shared = { language, encounters, printedNames: printedNames(words), ownNames, pieces: style.furniture };
  const setting = settings(
    JSON.stringify([code, theme.language, titles, [...shared.printedNames], style.furniture, style.genre]),
    () => ++settingsSeen,
  );
  // Encounters that could not be read have their own error, and cannot be looked for.
  const leadFaults = theme.encounters.entries.some(({ text }) => text.span) ? diagnostics : [];
  const known = new WeakMap<Prose, PlannedEntry>();
  const withNamedMonsters: PlannedEntry[] = [];
  const iconOf = (monster: string): string | undefined =>
    iconFor(monster, language) ?? iconFor(monster, languageOf([]));

  const sizeOf = (monster: string): FigureSize | undefined => sizeFor(monster, language);

  function plan(text: Prose, given: Given, table: string, isBoss: boolean): PlannedEntry {
    // The kit's own words are in its own language.
    const spoken = text.span ? language : languageOf([], theme.language);
    const guess = (): Meaning =>
      understand(text.runs, {
        ...shared,
        ...KINDS[table],
        language: spoken,
        ownNames: text.span && ownNames,
        brings: text.span && (OF_THINGS.includes(table) ? "by a verb" : "by a count"),
        own: isOwn(table) ? table : [...shared.printedNames.values()].find((key) => key === table),
        isBoss,
        isFuture: style.genre === "future",
      });
    // What "the ogre encounter" means depends on the other entries.
    const said = plain(text.runs);
    const isAlone = said.length <= LONGEST_KEPT && !spoken.namedEncounter.test(said);
    const guessed = isAlone
      ? guesses(`${setting} ${JSON.stringify([table, isBoss, !text.span, text.runs])}`, guess)
      : guess();
    if (!given.piece && !given.monsters && !given.leads) return { text, meaning: guessed };

    const meaning = { ...guessed };
    if (given.piece) {
      const name = entryPiece(given.piece, diagnostics);
      meaning.piece = name && pieceOnMap(name);
      meaning.overlay &&= { ...meaning.overlay, name, isGiven: true };
    }
    if (given.monsters) {
      meaning.monsters = given.monsters.map(({ name, ...count }) => ({
        name: plain(name.runs),
        ...count,
        size: sizeOf(plain(name.runs)),
      }));
      if (!given.monsters.length) meaning.headCount = "no monsters";
      else if (typeof meaning.headCount === "string")
        meaning.headCount = given.monsters.some(({ most }) => most > 1) ? "elsewhere" : "unique";
    }
    const entry = given.leads
      ? { text, ...withLeads(meaning, givenLeads(given.leads, shared, leadFaults), words) }
      : { text, meaning };
    if (given.monsters) withNamedMonsters.push(entry);
    return entry;
  }

  return {
    of: ({ text, given = {} }, table = "", isBoss = false) =>
      remember(known, text, () => plan(text, given, table, isBoss)),
    withNamedMonsters,
    onCards: [],
    sizeFor: sizeOf,
    iconFor: iconOf,
  };
}
