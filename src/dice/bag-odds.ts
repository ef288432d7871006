import { sum, times } from "../base/lists.js";

/** A kind of token that puts all tokens back once `trigger` of its `count` are out. A restock has a trigger of 1. */
export interface Counted {
  count: number;
  trigger: number;
}

const STEPS = 2000;

function binomial(n: number, k: number, t: number): number {
  let ways = 1;
  for (let i = 0; i < k; i++) ways *= (n - i) / (i + 1);
  return ways * t ** k * (1 - t) ** (n - k);
}

/**
 * For each kind, the mean number of draws between its events.
 *
 * Shuffling the bag is the same as giving each token its own uniform time from 0 to 1. The kinds are then independent,
 * so the chance that one fires first, and the mean length of a round, are each one integral.
 */
export function drawsPerEvent(kinds: readonly Counted[], blanks: number): number[] {
  const tokens = sum(kinds.map(({ count }) => count)) + blanks;
  const moments = times(STEPS, (step) => {
    const t = (step + 0.5) / STEPS;
    const unfired = kinds.map(({ count, trigger }) => sum(times(trigger, (k) => binomial(count, k, t))));
    const none = unfired.reduce((all, each) => all * each, 1);
    const firing = kinds.map(
      ({ count, trigger }, i) => (count * binomial(count - 1, trigger - 1, t) * none) / (unfired[i] || 1),
    );
    return { none, firing };
  });
  const round = (tokens + 1) * sum(moments.map(({ none }) => none));
  return kinds.map((_, i) => round / sum(moments.map(({ firing }) => firing[i] ?? 0)));
}
