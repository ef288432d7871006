import { type Diagnostic, warning } from "../base/diagnostic.js";
import { at, remember } from "../base/lists.js";
import type { Range } from "../dice/die.js";
import { languageOf } from "../entries/language.js";
import type { Understood } from "../entries/meaning.js";
import { nameFinder } from "../entries/names.js";
import { type Prose, plain } from "../text/rich-text.js";
import { nearest } from "../text/spelling.js";
import type { Stat, Theme, WrittenCreature } from "../theme/theme.js";
import type { Creature, Kit, PlannedEntry, Standee, Table, Tables } from "./kit.js";
import { NO_BESTIARY } from "./no-pieces.js";
import type { Planning } from "./planning.js";

/** What games call the harm that a monster can take. */
const WOUNDS =
  /^(hp|hits?|hit ?(points?|protection)|health|wounds?|life|stamina|[lt]e?p|(lebens|treffer)punkte|leben|wunden)[.:]?$/i;
/** "7" or "7 (2d6)", but not "2d6" or "3-8". */
const FIXED_NUMBER = /^\d+(?=$|\s*\()/;
/** In a line of text: "HP 7" or "7 hp". */
const WOUNDS_IN_A_LINE = /\b(?:hp|[lt]e?p):? (\d+)(?![\w+–-])|(?<![\w+–-])(\d+) ?(?:hp|[lt]e?p)\b(?!:? \d)/i;
/** Past so many, the nearest name is not looked for. */
const MOST_GUESSES = 50;

function woundsOf(stats: readonly Stat[]): number | undefined {
  const numbers = stats.map(({ label, value }) => {
    const written = plain(value.runs);
    if (label) return WOUNDS.test(plain(label.runs)) ? FIXED_NUMBER.exec(written)?.[0] : undefined;
    const [, after, before] = WOUNDS_IN_A_LINE.exec(written) ?? [];
    return after ?? before;
  });
  return Number(numbers.find(Boolean)) || undefined;
}

/** Links the bestiary to the entries and the standees by name. A standee takes its monster's drawing, unless it has its own. */
export function planBestiary(
  theme: Theme,
  tables: Tables,
  standees: readonly Standee[],
  { meanings, diagnostics }: Planning,
): Pick<Kit, "bestiary" | "standees"> {
  const { bestiary: written } = theme;
  if (!written) return { bestiary: NO_BESTIARY, standees: [...standees] };

  const names = written.map(({ name }) => plain(name.runs));
  const texts = theme.encounters.entries.map(({ text }) => plain(text.runs));
  const language = languageOf(texts, theme.language);
  const find = nameFinder(names, language);
  const given = new Set(meanings.withNamedMonsters.map(({ meaning }) => meaning.monsters));
  const indexesIn = ({ text, meaning: { monsters, headCount } }: Understood): number[] => {
    const holdsMonsters = headCount !== undefined && headCount !== "no monsters";
    const found = given.has(monsters)
      ? monsters.flatMap(({ name }) => find(name))
      : find(plain(text)).filter(({ standsAlone }) => holdsMonsters || standsAlone);
    return [...new Set(found.map(({ index }) => index))];
  };
  const linked = new Map<PlannedEntry["text"], number[]>();
  const linksOf = ({ text, meaning }: PlannedEntry): number[] =>
    remember(linked, text, () => indexesIn({ text: text.runs, meaning }));

  const rows = Object.entries(tables).flatMap(([table, { rows: own }]: [string, Table]) =>
    table === "treasure" ? [] : own.map((row) => ({ table, row })),
  );
  const entries = [...rows.map(({ row }) => row), ...tables.features.rows.map(({ search }) => search)].concat(
    meanings.withNamedMonsters,
  );
  const met = written.map((): { table: string; range: Range }[] => []);
  for (const { table, row } of rows) for (const i of linksOf(row)) at(met, i).push({ table, range: row.range });

  // A guessed name may be only a part of the monster's, as "Knight" is of "The Black Knight of Ys".
  const partOfName = new Map<string, number>();
  for (const entry of entries)
    for (const { name } of entry.meaning.monsters) {
      const whole = linksOf(entry).find((i) => nameFinder([name], language)(at(names, i)).length);
      if (whole !== undefined && !find(name).length && !partOfName.has(name)) partOfName.set(name, whole);
    }
  const figures = standees.map((standee) => {
    const name = plain(standee.name.runs);
    const [found, whole] = standee.isHero ? [[], undefined] : [find(name), partOfName.get(name)];
    const indexes = whole === undefined ? found.map(({ index }) => index) : [whole];
    // A goblin king has a goblin's statistics if it has none of its own, but not a goblin's looks.
    return { standee, indexes, looksLike: whole ?? found.find(({ isLast }) => isLast)?.index };
  });

  const creatures = written.map((each, i): Creature => {
    const own = figures.filter(({ indexes }) => indexes.includes(i));
    const alike = own.filter(({ looksLike }) => looksLike === i).map(({ standee }) => standee);
    const standee = alike.toSorted((a, b) => plain(a.name.runs).length - plain(b.name.runs).length)[0];
    const guess = meanings.iconFor(at(names, i));
    return {
      ...each,
      icon: each.icon ?? standee?.icon ?? (guess === undefined ? undefined : { value: guess }),
      picture: each.picture ?? (each.icon ? undefined : standee?.picture),
      figures: Math.max(1, ...own.map((figure) => figure.standee.count)),
      wounds: woundsOf(each.stats),
      met: at(met, i),
    };
  });

  const used = new Set([...entries.flatMap(linksOf), ...figures.flatMap(({ indexes }) => indexes)]);
  const strangers = [
    ...entries.flatMap(({ text, meaning }) => meaning.monsters.map(({ name }) => ({ name, span: text.span }))),
    ...(theme.standees?.monsters ?? []).map(({ name }) => ({ name: plain(name.runs), span: name.span })),
  ].filter(({ name }) => !find(name).length && !partOfName.has(name));
  // Encounters that could not be read have their own error, and cannot be looked through.
  if (theme.encounters.entries.some(({ text }) => text.span))
    diagnostics.push(...unmatchedNames(written, used, strangers));

  return {
    bestiary: { creatures, namedIn: (entry) => indexesIn(entry).map((i) => at(creatures, i)) },
    standees: figures.map(({ standee, looksLike }) =>
      withLooks(standee, looksLike === undefined ? undefined : written[looksLike]),
    ),
  };
}

function withLooks(standee: Standee, creature: WrittenCreature | undefined): Standee {
  if (!creature || standee.picture || standee.icon?.span) return standee;
  return { ...standee, icon: creature.icon ?? standee.icon, picture: creature.picture };
}

/** A warning for each monster that nothing names, and for each name elsewhere that is nearly a monster's. */
function unmatchedNames(
  written: readonly WrittenCreature[],
  used: ReadonlySet<number>,
  strangers: readonly { name: string; span: Prose["span"] }[],
): Diagnostic[] {
  const spans = new Map(strangers.toReversed().map(({ name, span }) => [name, span]));
  const unused = written
    .filter((_, i) => !used.has(i))
    .flatMap(({ name: { runs, span } }, nth) => {
      const guess = nth < MOST_GUESSES ? nearest(plain(runs), [...spans.keys()]) : undefined;
      const hint = guess
        ? { hint: `did you mean "${guess}"?`, facts: { guess } }
        : 'it still gets a card; call it as an entry does, or name it under an entry\'s "monsters"';
      return span ? warning("unmatched-name", span, `no entry or standee is called "${plain(runs)}"`, hint) : [];
    });
  const names = written.filter((_, i) => used.has(i)).map(({ name }) => plain(name.runs));
  const misspelt = [...spans].slice(0, MOST_GUESSES).flatMap(([name, span]) => {
    // Short names are often a letter apart, as rats and bats are.
    const guess = name.length > 5 ? nearest(name, names) : undefined;
    const isSlip =
      guess && [...guess.toLowerCase()].filter((letter) => !name.toLowerCase().includes(letter)).length < 2;
    return span && isSlip
      ? warning("unmatched-name", span, `the bestiary has no "${name}"`, {
          hint: `did you mean "${guess}"?`,
          facts: { guess },
        })
      : [];
  });
  return [...unused, ...misspelt];
}
