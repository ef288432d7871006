import { at, least, sum, times } from "../base/lists.js";
import { D66, type Die, highest, plainDie, type Range } from "./die.js";

/** A die shared out: a range for each weight, and perhaps spare faces that mean "roll again". */
export interface Allocation {
  die: Die;
  ranges: Range[];
  spare?: Range;
}

/** The number of sides of each die that the author owns. */
export type OwnedDice = readonly number[];

const TABLE_DICE = [4, 6, 8, 10, 12, 20];
export const ALL_DICE: OwnedDice = [...TABLE_DICE, 100];

/** Scales fractions up until all are whole, and leaves whole weights as they are. */
export function wholeWeights(weights: readonly number[]): number[] {
  const isWhole = (value: number): boolean => value > 0.5 && Math.abs(value - Math.round(value)) < 1e-6;
  let scale = 1;
  while (scale < 10_000 && !weights.every((weight) => isWhole(weight * scale))) scale++;
  return weights.map((weight) => Math.max(1, Math.round(weight * scale)));
}

export function lowestTerms(weights: readonly number[]): number[] {
  const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);
  const whole = wholeWeights(weights);
  const common = whole.reduce(divisor);
  return whole.map((weight) => weight / common);
}

/** The die of last resort: the one with the most faces that the owned dice can make. */
export function largestDie(owned: OwnedDice): Die {
  if (owned.includes(100) || owned.includes(10)) return plainDie(100);
  return owned.includes(6) ? D66 : plainDie(Math.max(...owned));
}

/**
 * Picks a die for the weights: the smallest that gives the odds exactly; or else the smallest that does so with
 * at most a quarter of its faces spare; or else the largest, rounded.
 */
export function allocate(weights: readonly number[], owned: OwnedDice = ALL_DICE): Allocation {
  const shares = lowestTerms(weights);
  const total = sum(shares);
  const small = TABLE_DICE.filter((sides) => owned.includes(sides)).map(plainDie);
  const largest = largestDie(owned);
  const spareOn = (die: Die): number => die.faces.length % total;
  const nearlyFits = (die: Die): boolean => spareOn(die) <= die.faces.length / 4;
  // A d66 is too coarse to round on, so it too may have spare faces.
  const die = small.find((each) => !spareOn(each)) ?? [...small, ...(largest === D66 ? [D66] : [])].find(nearlyFits);
  if (!die) return shareOut(largest, shares);

  const scale = Math.floor(die.faces.length / total);
  const counts = shares.map((share) => share * scale);
  const ranges = rangesOf(die, counts);
  if (!spareOn(die)) return { die, ranges };
  return { die, ranges, spare: { from: at(die.faces, -spareOn(die)).value, to: highest(die) } };
}

/** Shares all of a die's faces out, in order and at least one each, as near to the weights as can be. */
export function shareOut(die: Die, weights: readonly number[]): Allocation {
  const { faces } = die;
  if (weights.length > faces.length) throw new RangeError(`${die.name} cannot hold ${weights.length} results`);
  const waysBefore = times(faces.length + 1, (i) => sum(faces.slice(0, i).map(({ ways }) => ways)));
  const waysPerWeight = at(waysBefore, -1) / sum(weights);

  // misses[n] is how far the weights so far miss at best, if they take exactly the first n faces.
  let misses = times(faces.length + 1, (n): number => (n ? Infinity : 0));
  const starts = weights.map((weight, index) => {
    const [before, startOf] = [misses, misses.map(() => 0)];
    misses = before.map(() => Infinity);
    for (let end = index + 1; end <= faces.length - (weights.length - 1 - index); end++) {
      let lowest = Infinity;
      // Latest start first, and rounding noise ignored: of equal entries, the earlier get the odd faces.
      for (let start = end - 1; start >= index; start--) {
        const miss = at(before, start) + (at(waysBefore, end) - at(waysBefore, start) - weight * waysPerWeight) ** 2;
        if (Math.round(miss * 1e6) >= lowest) continue;
        lowest = Math.round(miss * 1e6);
        misses[end] = miss;
        startOf[end] = start;
      }
    }
    return startOf;
  });
  let end = faces.length;
  const counts = starts.toReversed().map((startOf) => {
    const count = end - at(startOf, end);
    end -= count;
    return count;
  });
  return { die, ranges: rangesOf(die, counts.reverse()) };
}

function rangesOf(die: Die, counts: readonly number[]): Range[] {
  let used = 0;
  return counts.map((count) => {
    used += count;
    return { from: at(die.faces, used - count).value, to: at(die.faces, used - 1).value };
  });
}

/**
 * The die for a table that is rolled with a tally: of those that cannot reach the boss unaided, the nearest to two
 * thirds of the table's length, and the smaller on a tie.
 */
export function encounterDie(length: number, bossFrom: number, owned: OwnedDice = ALL_DICE): Die {
  // Any even die makes a d2, and a d6 makes a d3.
  const dice = [2, ...(owned.includes(6) ? [3] : []), ...TABLE_DICE.filter((sides) => owned.includes(sides))];
  const safe = dice.filter((sides) => sides < bossFrom);
  return plainDie(least(safe.length ? safe : dice, (sides) => Math.abs(3 * sides - 2 * length)));
}
