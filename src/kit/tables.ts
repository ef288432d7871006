import { error, warning } from "../base/diagnostic.js";
import { at, sum } from "../base/lists.js";
import {
  ALL_DICE,
  type Allocation,
  allocate,
  encounterDie,
  largestDie,
  type OwnedDice,
  shareOut,
} from "../dice/allocate.js";
import { D44, D66, type Die, highest, lowest, plainDie, type Range } from "../dice/die.js";
import type { Marks, Share, WrittenEntry, WrittenTable } from "../theme/theme.js";
import type { Row, Table } from "./kit.js";
import { nameOfTable } from "./leads.js";
import { mergeWritten } from "./merge.js";
import type { Planning } from "./planning.js";
import { tallySteps } from "./tally.js";

/** A die is to hand if it is owned, or is two d4, d6 or d10, or a simple split of another. */
export function canRoll(die: Die, owned: OwnedDice): boolean {
  const sides = Number(die.name.split("d")[1]);
  if (owned === ALL_DICE || sides === 2 || owned.includes(sides)) return true;
  if (die === D44) return owned.includes(4);
  return die === D66 || sides === 3
    ? owned.includes(6)
    : (sides === 100 || sides === 50) && (owned.includes(10) || owned.includes(100));
}

function checkOwned({ die, span }: WrittenTable<object, Share>, name: string, { dice, diagnostics }: Planning): void {
  if (!die || canRoll(die, dice)) return;
  const lacking = ALL_DICE.find((sides) => canRoll(die, [sides]));
  const hint = `${lacking ? `add d${lacking} to "dice", or ` : ""}take this table's die and ranges away`;
  diagnostics.push(
    warning("die-not-owned", span, `the ${name} table is rolled on ${die.name}, which is not one of your dice`, hint, {
      facts: { table: name, die: die.name },
    }),
  );
}

/** The author's own ranges, their die shared out, or a die chosen for their weights. */
export function shareDie(written: WrittenTable<object, Share>, name: string, planning: Planning): Allocation {
  const { die, entries, span } = written;
  checkOwned(written, name, planning);
  const ranges = entries.flatMap(({ range }) => range ?? []);
  const weights = entries.map(({ weight }) => weight);
  if (die) return ranges.length ? { die, ranges } : shareOut(die, weights);

  const largest = largestDie(planning.dice);
  if (entries.length <= largest.faces.length) return allocate(weights, planning.dice);
  const message = `the ${name} table has ${entries.length} entries, more than your dice can roll`;
  planning.diagnostics.push(
    error("die-too-small", span, message, `keep ${largest.faces.length} of them, or add d10 to "dice"`, {
      facts: { table: name, limit: largest.faces.length },
    }),
  );
  return allocate(weights);
}

function rowOf<Extra extends object>(
  entry: WrittenEntry<Extra>,
  range: Range,
  name: string,
  { meanings }: Planning,
): Row & Extra {
  const marked = { boss: false, treasure: false, ...entry.extra };
  return { ...marked, ...meanings.of(entry, name, marked.boss || name === "quest-room"), range };
}

export function planTable<Extra extends object>(
  written: WrittenTable<Extra>,
  name: string,
  planning: Planning,
): Table<Extra> {
  const { die, ranges, spare } = shareDie(written, nameOfTable(name), planning);
  const rows = written.entries.map((entry, i) => rowOf(entry, at(ranges, i), name, planning));
  const isAuthors = rows.some(({ text }) => text.span);
  return { die, spare, rows: mergeWritten(rows), ...(isAuthors && { source: { key: name, span: written.span } }) };
}

/** A row for each entry. Encounters are rolled with a tally, so their numbers run past the die and the last row has no end. */
export function planEncounters(written: WrittenTable<Marks>, planning: Planning): Table {
  const { entries } = written;
  checkOwned(written, "encounters", planning);
  const hasBoss = entries.some(({ extra }) => extra.boss);
  const first = lowest(written.die ?? plainDie(2));
  const rows = entries.map((entry, i) => {
    const from = first + sum(entries.slice(0, i).map(({ weight }) => weight));
    const extra = hasBoss || i + 1 < entries.length ? entry.extra : { ...entry.extra, boss: true };
    return rowOf({ ...entry, extra }, entry.range ?? { from, to: from + entry.weight - 1 }, "encounters", planning);
  });
  const last = at(rows, -1);
  const length = last.range.to ?? last.range.from;
  last.range = { from: last.range.from, to: null };

  const boss = rows.find((row) => row.boss) ?? last;
  const die = written.die ?? encounterDie(length, boss.range.from, planning.dice);
  if (highest(die) >= boss.range.from) {
    const fix = written.die && boss.range.from > 2 ? `name a die that stays below ${boss.range.from}, or ` : "";
    const hint = `${fix}put more encounters above the boss`;
    planning.diagnostics.push(
      warning("boss-too-early", boss.text.span ?? written.span, "this boss can be the very first encounter", hint),
    );
  }
  // An author who names the die has set the pace.
  const steps = written.die ? {} : tallySteps(rows, die, boss);
  return { die, rows, ...steps, source: { key: "encounters", span: written.span } };
}
