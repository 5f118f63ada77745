import type { Sentence } from "../text/sentence.js";

/** A ratio of two sums over sentences. */
export interface Ratio<Item = Sentence> {
  /**
   * A `share` lies between 0 and 1, as sentences with a mention do among all. A `rate` is a count for each of something
   * else, and may pass 1. A `size` is a mean that is above 0, such as words a sentence. A `score` can be any number.
   */
  kind: "share" | "rate" | "size" | "score";
  numerator(item: Item): number;
  /** 1, if absent. A sentence that is not measured has 0 here and as its numerator. */
  denominator?(item: Item): number;
  /** The least and the greatest value, where they are narrower than the kind's. */
  range?: [number, number];
}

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
export type Quantity = QuantityName & Ratio;
