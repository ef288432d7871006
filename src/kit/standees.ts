import known from "../../templates/standees.json" with { type: "json" };
import { type Diagnostic, warning } from "../base/diagnostic.js";
import type { FigureSize } from "../entries/meaning.js";
import { literal, plain } from "../text/rich-text.js";
import { normalKey } from "../text/spelling.js";
import type { Phrase } from "../text/wording.js";
import type { Theme, WrittenFigure } from "../theme/theme.js";
import type { PlannedEntry, Standee, Table, Tables } from "./kit.js";
import { leadsOf, ownTables, rowOfEntry } from "./leads.js";
import type { Meanings } from "./meanings.js";
import type { Planning } from "./planning.js";

/** More of one monster than this is seldom rolled, and costs a sheet. An author can ask for more. */
const MOST_GUESSED = 8;
/** As many as a figure's `count` may be. */
const MOST_NAMED = 50;
/** Some fifty sheets. */
const MOST_GUESSED_IN_ALL = 1000;

/** More of a large or a huge monster than this would take a sheet of their own. */
const MOST_OF_SIZE = { large: 4, huge: 2 };

/** The size for some figures of one monster: that of its name, unless they are too many for it. */
function sizeOfSome(size: FigureSize = "normal", count = 1): FigureSize {
  if (size === "huge" && count > MOST_OF_SIZE.huge) return sizeOfSome("large", count);
  return size === "large" && count > MOST_OF_SIZE.large ? "normal" : size;
}

const isLarge = ({ size }: Standee): boolean => size === "large" || size === "huge";

function figure(
  { name, icon, picture, count, size }: WrittenFigure,
  isHero: boolean,
  meanings: Meanings,
  guessed?: Standee,
): Standee {
  const guess = guessed?.icon?.value ?? meanings.iconFor(plain(name.runs));
  return {
    name,
    picture,
    icon: icon ?? (guess === undefined ? undefined : { value: guess }),
    count: count ?? guessed?.count ?? 1,
    size: size ?? guessed?.size ?? (isHero ? "normal" : sizeOfSome(meanings.sizeFor(plain(name.runs)), count ?? 1)),
    isSizeGiven: size !== undefined,
    isHero,
  };
}

/** "4 goblins" is four figures of a goblin. */
function withCountApart(written: WrittenFigure, meanings: Meanings): WrittenFigure {
  const { monsters, headCount } = meanings.of({ text: written.name }, "encounters").meaning;
  const [monster] = written.count === undefined && typeof headCount === "object" && !headCount.dice ? monsters : [];
  return monster
    ? { ...written, name: { ...written.name, runs: literal(monster.name) }, count: Math.min(monster.most, MOST_NAMED) }
    : written;
}

/** Drops the guesses that are past the limit, with a warning. The large figures are the last to go. */
function keepWithinLimit(guesses: Map<string, Standee>, diagnostics: Diagnostic[]): void {
  let total = 0;
  const dropped = [...guesses]
    .sort(([, a], [, b]) => Number(isLarge(b)) - Number(isLarge(a)))
    .filter(([, { count }]) => {
      total += count;
      return total > MOST_GUESSED_IN_ALL;
    });
  for (const [key] of dropped) guesses.delete(key);
  const first = dropped[0]?.[1].name;
  if (!first?.span) return;
  const message = `the monsters would take ${total} standees, so "${plain(first.runs)}" and those after it have none`;
  diagnostics.push(
    warning(
      "standees-left-out",
      first.span,
      message,
      'list the ones that you want under "standees: { monsters: ... }"',
    ),
  );
}

/** Every entry that may come up in the kit's games, those of the tables of monsters first. */
function entriesMet(
  tables: Tables,
  isForOneGame: boolean,
  { meanings, isPrinted }: Planning,
): (PlannedEntry & { boss?: boolean })[] {
  const { encounters, wandering, lairs, features, traps, treasure } = tables;
  const charts = [wandering, lairs, tables["quest-room"], tables["special-rooms"], features, traps, treasure];
  const others =
    isForOneGame || !isPrinted("hexcrawl")
      ? [...(isForOneGame ? [] : [tables.specials]), ...ownTables(tables)]
      : Object.values(tables);
  const entries = [
    ...[...charts, ...others].flatMap(({ rows }: Table) => rows),
    ...features.rows.map(({ search }) => search),
    ...meanings.onCards.map((each) => meanings.of(each)),
  ];
  if (!isForOneGame) return [...encounters.rows, ...entries];
  // The games that use figures roll on the charts, and meet a row of the encounters only if an entry names it.
  const calledUp = entries
    .flatMap(leadsOf)
    .flatMap(({ entry }) => (entry === undefined ? [] : rowOfEntry(encounters, entry)));
  return [...calledUp, ...entries];
}

/** "The Castellan" on a card is the Last Castellan of the tables. */
function isShortFor(name: string, figures: Iterable<Standee>): boolean {
  const short = ` ${name.toLowerCase()} `;
  return [...figures].some((each) => {
    const long = ` ${plain(each.name.runs).toLowerCase()} `;
    return each.count === 1 && long !== short && long.includes(short);
  });
}

/** Heroes, then a figure for each monster in the tables. One that the author lists takes the place of a guess of the same name. */
export function planStandees(
  { standees = {}, isForOneGame = false }: Theme,
  tables: Tables,
  planning: Planning,
): Standee[] {
  const { words, style, meanings, diagnostics } = planning;
  const monsters = new Map<string, Standee>();
  const named = new Set(meanings.withNamedMonsters.map(({ text }) => text));
  const inTables = new Set(Object.values(tables).flatMap(({ rows }: Table) => rows.map(({ text }) => text)));
  const sizes = new Map<string, FigureSize>();
  const bosses = new Set<string>();
  const rows = entriesMet(tables, isForOneGame, planning).filter(
    ({ text }) => standees.guess !== false || named.has(text),
  );
  for (const { text, meaning, boss } of [
    ...rows,
    ...meanings.withNamedMonsters.map((each) => ({ ...each, boss: false })),
  ]) {
    for (const [index, { name, most, size, icon = meanings.iconFor(name) }] of meaning.monsters.entries()) {
      const key = normalKey(name);
      if (most === 1 && !inTables.has(text) && !named.has(text) && isShortFor(name, monsters.values())) continue;
      const earlier = monsters.get(key);
      const count = Math.max(Math.min(most, named.has(text) ? MOST_NAMED : MOST_GUESSED), earlier?.count ?? 0);
      if (boss && index === 0 && most === 1) bosses.add(key);
      if (size) sizes.set(key, size);
      const usual = sizeOfSome(sizes.get(key), count);
      monsters.set(key, {
        name: earlier?.name ?? { runs: literal(name), span: text.span },
        icon: icon === undefined ? undefined : { value: icon },
        count,
        size: bosses.has(key) && usual !== "huge" ? "large" : usual,
        isHero: false,
      });
    }
  }
  keepWithinLimit(monsters, diagnostics);
  for (const listed of standees.monsters ?? []) {
    const written = withCountApart(listed, meanings);
    const key = normalKey(plain(written.name.runs));
    monsters.set(key, figure(written, false, meanings, monsters.get(key)));
  }

  const defaultHeroes = Object.entries(known.heroes[style.genre]).map(
    ([hero, icon]): Standee => ({
      ...figure({ name: { runs: words.say(`hero.${hero}` as Phrase) } }, true, meanings),
      icon: { value: icon },
    }),
  );
  const heroes = standees.heroes?.map((written) => figure(written, true, meanings)) ?? defaultHeroes;
  return [...heroes, ...monsters.values()].filter(({ count }) => count);
}
