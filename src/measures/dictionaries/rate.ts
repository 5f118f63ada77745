import type { Estimate } from "../../stats/interval.js";
import type { Sentence } from "../../text/sentence.js";
import { estimator, type Located } from "../estimate.js";
import type { Ratio } from "../quantity.js";

export interface LexiconRate {
  count: number;
  words: number;
  /** `count` over `words`. Absent when there are no words. */
  rate?: Estimate;
}

/** A sentence, or a run of them that is numbered in its own right. */
export type Counted = Located & Pick<Sentence, "index" | "wordCount">;

export function countBySentence(sentences: Iterable<number>, length: number): Uint32Array {
  const counts = new Uint32Array(length);
  for (const sentence of sentences) counts[sentence]++;
  return counts;
}

/** Matches over words. `counts` holds the number of matches, by index. */
export const matchRatio = (counts: Uint32Array): Ratio<Counted> => ({
  kind: "share",
  numerator: ({ index }) => counts[index],
  denominator: ({ wordCount }) => wordCount,
});

/** A function that gives the rate of matches in any part of the compared text `all`. */
export function lexiconRates(all: readonly Counted[], counts: Uint32Array): (some: readonly Counted[]) => LexiconRate {
  const estimate = estimator(all, matchRatio(counts));
  return (some) => {
    let count = 0;
    let words = 0;
    for (const { index, wordCount } of some) {
      count += counts[index];
      words += wordCount;
    }
    return { count, words, rate: estimate(some) };
  };
}
