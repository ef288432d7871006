import { groupBy, recent, sum, times } from "../base/lists.js";
import { randomStream } from "../dice/random.js";
import type { Kit, Table, Tables } from "../kit/kit.js";
import { leadsOf, listFor, MONSTER_TABLES, tableCalled, tablesReached } from "../kit/leads.js";
import { tallyBonus } from "../kit/tally.js";
import { hasBoss } from "../play/delve.js";
import { rowWith, tickingReferee } from "../play/rolls.js";
import type { RichText } from "../text/rich-text.js";
import type { Wording } from "../text/wording.js";
import { exactly, type Figure, inRoundNumbers, type Likelihood, sampled, shareOf } from "./figures.js";

/** Each row doubles the sets of ticks to follow. */
const MOST_ROWS = 21;
const GAMES = 2000;

export interface EncounterOdds {
  toBoss: Figure;
  /** Of meeting each row. */
  meetings: Likelihood[];
}

/** Follows every set of ticks that can come about. A set is a bit for each row, and only ever grows. */
function followTicks(table: Table): EncounterOdds {
  const { rows, die } = table;
  const all = sum(die.faces.map(({ ways }) => ways));
  const bosses = sum(rows.map(({ boss }, i) => (boss ? 1 << i : 0)));
  const everyRow = (1 << rows.length) - 1;
  // For each tally, the rows that its totals fall on and their chances.
  const falls = times(rows.length, (tally) =>
    [...groupBy(die.faces, ({ value }) => rowWith(table, value + tallyBonus(table, tally)))].map(([row, faces]) => ({
      row,
      chance: sum(faces.map(({ ways }) => ways)) / all,
    })),
  );
  const [ends, met] = [new Float64Array(rows.length + 1), new Float64Array(rows.length)];
  const chances = new Float64Array(((everyRow & ~bosses) >>> 0) + 1);
  const tallies = new Uint8Array(chances.length);
  chances[0] = 1;
  for (let ticks = 0; ticks < chances.length; ticks++) {
    const here = chances[ticks] as number;
    if (!here) continue;
    const tally = tallies[ticks] as number;
    const free = everyRow & ~ticks;
    const fall = falls[tally] ?? [];
    // This runs once, so it cannot wait for V8 to make an iterator cheap.
    for (let i = 0; i < fall.length; i++) {
      const { row: first, chance } = fall[i] as (typeof fall)[number];
      const below = (free >> first) << first;
      const row = 31 - Math.clz32(below ? below & -below : free);
      const share = here * chance;
      (met[row] as number) += share;
      if (bosses & (1 << row)) (ends[tally + 1] as number) += share;
      else {
        (chances[ticks | (1 << row)] as number) += share;
        tallies[ticks | (1 << row)] = tally + 1;
      }
    }
  }
  return {
    toBoss: exactly([...ends]),
    meetings: [...met].map((chance) => ({ chance: Math.min(1, chance), error: 0 })),
  };
}

/** The same by playing, for a table too long to follow, or one whose rows lead to more encounters. */
export function playEncounters(tables: Tables, games: number): EncounterOdds {
  const random = randomStream("encounters");
  const played = times(games, () => {
    const referee = tickingReferee(tables, { random, isMapping: false });
    const met = [referee.encounter()];
    while (!hasBoss(met.at(-1) ?? [])) met.push(referee.encounter());
    const rows = new Set(met.flat().map(({ row }) => row));
    return new Set(tables.encounters.rows.filter((row) => rows.has(row)));
  });
  return {
    toBoss: sampled(played.map(({ size }) => size)),
    meetings: tables.encounters.rows.map((row) => shareOf(played.filter((met) => met.has(row)).length, games)),
  };
}

/** An edit to an entry's words changes no odds. */
const known = recent<EncounterOdds>(1);

export function encounterOdds(tables: Tables): EncounterOdds {
  const { die, rows, tallyStep } = tables.encounters;
  const further = [...tablesReached(rows, tables, listFor)].flatMap((key) => tableCalled(tables, key)?.rows ?? []);
  const leadsBack = [...rows, ...further].flatMap(leadsOf).some(({ table }) => MONSTER_TABLES.includes(table));
  if (rows.length > MOST_ROWS || leadsBack) return playEncounters(tables, GAMES);
  return known(JSON.stringify([die.name, tallyStep, rows.map(({ range, boss }) => [range, boss])]), () =>
    followTicks(tables.encounters),
  );
}

/** For the cover, of the games that keep a tally. */
export const tallyHeadline = ({ tables }: Kit, words: Wording): RichText =>
  words.say("odds.encounters", inRoundNumbers(encounterOdds(tables).toBoss));
