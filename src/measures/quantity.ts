import { sumOf } from "../stats/arrays.js";
import type { Kind } from "../stats/kinds.js";
import type { Sentence } from "../text/sentence.js";
import { addCounts, NO_COUNTS, scoreOf, type AnyFormula, type ReadabilityCounts } from "./style/readability.js";

/** For each speaker, how much wider an interval must be than their passages alone would make it. */
export type Inflations = readonly { speaker: string; inflation?: number }[];

/** A ratio of two sums over sentences. */
export interface Ratio<Item = Sentence> {
  kind: Kind;
  numerator(item: Item): number;
  /** 1, if absent. A sentence that is not measured has 0 here and as its numerator. */
  denominator?(item: Item): number;
  /** The least and the greatest value, where they are narrower than the kind's. */
  range?: [number, number];
  /** For uniqueness, whose intervals also allow for the noise in what a model learned. */
  inflations?: Inflations;
}

/** A readability formula of summed counts. */
export interface Grade<Item = Sentence> extends Pick<Ratio, "range"> {
  kind: "grade";
  formula: AnyFormula;
  /** All 0 for a sentence that is not measured. */
  counts(item: Item): ReadabilityCounts;
}

export type Statistic<Item = Sentence> = Ratio<Item> | Grade<Item>;

/** How a quantity is named and printed. */
export interface QuantityName {
  /** Its column, of letters, digits and underscores, and no other quantity's: `mention_rate`, `topic_3`. */
  name: string;
  label: string;
  /** What follows a value: "of sentences", "words a sentence". */
  unit: string;
  /** The decimals of a printed value. */
  digits: number;
  percent?: boolean;
  /** The heading of several that are looked through together, such as "Topics". Their p-values allow for that. */
  family?: string;
}

/** Something that a measure finds in any set of compared sentences. */
export type Quantity<Item = Sentence> = QuantityName & Statistic<Item>;

export const nameOf = ({ name, label, unit, digits, percent, family }: QuantityName): QuantityName => ({
  name,
  label,
  unit,
  digits,
  percent,
  family,
});

const COUNTED = ["sentences", "words", "letters", "syllables", "polysyllables"] as const;
const STEP = 1e-6;

function totalOf<Item>({ counts }: Grade<Item>, items: readonly Item[]): ReadabilityCounts {
  const total = { ...NO_COUNTS };
  for (const item of items) addCounts(total, counts(item));
  return total;
}

/** All that a statistic needs of some items: a numerator and a denominator, or a grade's counts. */
export function totalsOf<Item>(statistic: Statistic<Item>, items: readonly Item[]): number[] {
  if (statistic.kind !== "grade")
    return [
      sumOf(items, statistic.numerator),
      statistic.denominator ? sumOf(items, statistic.denominator) : items.length,
    ];
  const total = totalOf(statistic, items);
  return COUNTED.map((name) => total[name]);
}

/** NaN where there is nothing to divide by. */
export function valueOf<Item>(statistic: Statistic<Item>, items: readonly Item[]): number {
  if (statistic.kind === "grade") return scoreOf(statistic.formula, totalOf(statistic, items));
  const [numerator, denominator] = totalsOf(statistic, items);
  return numerator / denominator;
}

/** A quantity without its functions, which can be sent to a page. JSON has no infinity, so an open end is absent. */
export type PlainQuantity = QuantityName & { range?: Partial<[number, number]> } & (
    Pick<Ratio, "kind" | "inflations"> | Pick<Grade, "kind" | "formula">
  );

export const plainOf = (quantity: Quantity): PlainQuantity => ({
  ...nameOf(quantity),
  range: quantity.range,
  ...(quantity.kind === "grade"
    ? { kind: "grade", formula: quantity.formula }
    : { kind: quantity.kind, inflations: quantity.inflations }),
});

/** The same quantity again, of items that each hold the `totalsOf` some sentences. */
export function fromTotals<Item>(plain: PlainQuantity, total: (item: Item, nth: number) => number): Quantity<Item> {
  const [min = -Infinity, max = Infinity] = plain.range ?? [];
  const range: Ratio["range"] = plain.range && [min, max];
  if (plain.kind !== "grade")
    return { ...plain, range, numerator: (item) => total(item, 0), denominator: (item) => total(item, 1) };
  const counts = (item: Item): ReadabilityCounts => {
    const own = { ...NO_COUNTS };
    COUNTED.forEach((name, nth) => (own[name] = total(item, nth)));
    return own;
  };
  return { ...plain, range, counts };
}

/** A grade as a mean over sentences, by the delta method: the formula's tangent plane at these items' totals. */
export function asRatio<Item>(statistic: Statistic<Item>, items: readonly Item[]): Ratio<Item> {
  if (statistic.kind !== "grade") return statistic;
  const { counts, range } = statistic;
  const formula = (totals: ReadabilityCounts): number => scoreOf(statistic.formula, totals);
  const total = totalOf(statistic, items);
  const value = formula(total);
  const slopes = COUNTED.map((name) => {
    const moved = (step: number): number => formula({ ...total, [name]: total[name] * (1 + step) });
    return total[name] && ((moved(STEP) - moved(-STEP)) * total.sentences) / (2 * STEP * total[name]);
  });
  // A formula is the same for twice the text, so this is 0 but for the error of the steps.
  const drift = sumOf([...COUNTED.keys()], (at) => slopes[at] * total[COUNTED[at]]) / total.sentences;
  slopes[0] += value - drift;
  const numerator = (item: Item): number => {
    const own = counts(item);
    return COUNTED.reduce((all, name, at) => all + slopes[at] * own[name], 0);
  };
  return { kind: "score", range, numerator, denominator: (item) => counts(item).sentences };
}
