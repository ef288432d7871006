/** The item at an index that the caller knows to exist. A negative index counts from the end. */
export function at<T>(list: readonly T[], index: number): T {
  const item = list[index < 0 ? list.length + index : index];
  if (item === undefined) throw new RangeError(`no item ${index} in a list of ${list.length}`);
  return item;
}

/** The item at an index that wraps round. */
export function cycle<T>(list: readonly T[], index: number): T {
  return at(list, index % list.length);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  const list: T[] = [];
  for (let index = 0; index + 1 <= count; index++) list.push(make(index));
  return list;
}

export function sum(numbers: readonly number[]): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}

/** The first of the items with the lowest score. */
export function least<T>(list: readonly T[], score: (item: T) => number): T {
  let [best, lowest] = [at(list, 0), Infinity];
  for (const item of list) {
    const each = score(item);
    if (each < lowest) {
      best = item;
      lowest = each;
    }
  }
  return best;
}

export function groupBy<T, K>(list: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of list) remember(groups, keyOf(item), () => []).push(item);
  return groups;
}

/** The value kept under a key, made on first use. */
export function remember<K, V>(
  store: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = store.get(key);
  if (value === undefined) {
    value = make();
    store.set(key, value);
  }
  return value;
}

/** The value kept under a key, which must name all that `make` depends on. */
export type Cache<V> = (key: string, make: () => V) => V;

/**
 * A cache of the values that were asked for last. They go strictly oldest first, so that what a build shares, and with
 * that its bytes, does not depend on what was built before.
 */
export function recent<V>(size: number): Cache<V> {
  const store = new Map<string, V>();
  return (key, make) => {
    const value = store.get(key) ?? make();
    store.delete(key);
    store.set(key, value);
    for (const [oldest] of store) if (store.size <= size || !store.delete(oldest)) break;
    return value;
  };
}

/** A value that is made when it is first asked for. What it was made from is then let go. */
export function once<T>(make: () => T): () => T {
  let pending: typeof make | undefined = make;
  let made: T;
  return () => {
    if (pending) made = pending();
    pending = undefined;
    return made;
  };
}

/** "a, b or c", for messages. */
export function oneOf(choices: readonly string[]): string {
  return choices.length > 1 ? `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}` : choices.join("");
}

/** Shares a number of things out in proportion to some weights. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const shares = weights.map((weight) => ({ weight, count: 0 }));
  for (let left = total; left > 0; left--) least(shares, ({ weight, count }) => (count + 0.5) / weight).count++;
  return shares.map(({ count }) => count);
}

/** "2 pages", for messages. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

const MOST_WORDS_KEPT = 5000;

/** Looks each word up only once. */
export function byEachWord<T>(find: (word: string) => T): (word: string) => T {
  const known = new Map<string, T>();
  return (word) => {
    if (known.size > MOST_WORDS_KEPT) known.clear();
    return remember(known, word, () => find(word));
  };
}
