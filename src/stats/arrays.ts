export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** Groups in order of first appearance. `Map.groupBy` needs Node 21. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Orders by code unit, so that results are the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Consecutive runs, each closed once its items weigh `target` together. */
export function batches<Item>(items: Iterable<Item>, weigh: (item: Item) => number, target: number): Item[][] {
  const runs: Item[][] = [];
  let weight = Infinity;
  for (const item of items) {
    if (weight >= target) {
      runs.push([]);
      weight = 0;
    }
    runs[runs.length - 1].push(item);
    weight += weigh(item);
  }
  return runs;
}

export interface Numbering<Key> {
  of(key: Key): number;
  /** One more than the last number given. */
  size(): number;
  keys(): Key[];
}

/** Numbers keys from `first`, in order of first appearance. */
export function numbering<Key>(first = 0): Numbering<Key> {
  const numbers = new Map<Key, number>();
  return {
    of: (key) => numbers.get(key) ?? numbers.set(key, numbers.size + first).get(key)!,
    size: () => numbers.size + first,
    keys: () => [...numbers.keys()],
  };
}

/** How many values two sorted lists share. */
export function countShared(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    const difference = a[i] - b[j];
    shared += +(difference === 0);
    i += +(difference <= 0);
    j += +(difference >= 0);
  }
  return shared;
}

/** Over the length of `a`. */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}
