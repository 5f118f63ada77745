// The build replaces this module with a bundle: every command and thread loads it, and d3-array has sixty files.
import { sum as total } from "d3-array";

/** It skips NaN. Unlike D3's own it takes no accessor, so it can be given to `map`. */
export const sum = (values: Iterable<number>): number => total(values);

/** The sum of what each item gives. A NaN is not skipped. */
export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let all = 0;
  for (const item of items) all += valueOf(item);
  return all;
}

/** Groups in order of first appearance. Node 20 lacks `Map.groupBy`, and D3's `group` took a sixth of a table's reading. */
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

/** Consecutive batches, each ended once its total weight reaches `target`. */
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

/** The dot product. `b` may be longer than `a`. */
export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

/** Applies each test in turn, and returns the item that one of them singles out. */
export function singleOut<Item>(items: Item[], ...tests: ((item: Item) => boolean)[]): Item | undefined {
  return [items, ...tests.map((test) => items.filter(test))].find((left) => left.length === 1)?.[0];
}

/** At most the first `amount` of a ranking. A tie that does not fit is left out whole, or its order would choose. */
export function topWithWholeTies<Item>(
  ranked: readonly Item[],
  amount: number,
  scoreOf: (item: Item) => unknown,
): Item[] {
  const top = ranked.slice(0, amount);
  return ranked.length > amount ? top.filter((item) => scoreOf(item) !== scoreOf(ranked[amount])) : top;
}
