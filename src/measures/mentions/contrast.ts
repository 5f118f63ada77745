import { sum } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { Sentence } from "../../text/sentence.js";
import type { Inflations } from "../quantity.js";
import { MIN_INFLATION, uniquenessEstimate } from "../uniqueness/scores/intervals.js";
import { UNKNOWN, YES } from "./mentioned.js";
import type { Mentions } from "./mentions.js";

export interface MentionContrast {
  withMention?: Estimate;
  withoutMention?: Estimate;
  difference?: Estimate;
}

/** Uniqueness with a mention and without. `scores` is by sentence index, and NaN is left out. So is a weight of 0. */
export function uniquenessByMention(
  sentences: readonly Sentence[],
  { mentioned }: Pick<Mentions, "mentioned">,
  scores: ArrayLike<number>,
  { weights, speakers }: { weights?: ArrayLike<number>; speakers?: Inflations } = {},
): MentionContrast {
  const weight = ({ index }: Sentence): number => weights?.[index] ?? 1;
  const estimateOf = (some: readonly Sentence[], value: (sentence: Sentence) => number): Estimate | undefined =>
    uniquenessEstimate(some, { value, weight }, speakers ?? MIN_INFLATION);
  const scored = sentences.filter(
    (each) => mentioned[each.index] !== UNKNOWN && !Number.isNaN(scores[each.index]) && weight(each) > 0,
  );
  const sides = [true, false].map((side) => scored.filter(({ index }) => (mentioned[index] === YES) === side));
  const [withMention, withoutMention] = sides.map((side) => estimateOf(side, ({ index }) => scores[index]));
  if (!withMention || !withoutMention) return { withMention, withoutMention };

  const value = withMention.value - withoutMention.value;
  if (withMention.low === undefined || withoutMention.low === undefined) {
    return { withMention, withoutMention, difference: { value } };
  }
  // The two sides share passages, so the interval comes from each sentence's influence on the difference.
  const [inside, outside] = sides.map((side) => sum(side.map(weight)));
  const influence = ({ index }: Sentence): number =>
    mentioned[index] === YES
      ? (scores[index] - withMention.value) / inside
      : (withoutMention.value - scores[index]) / outside;
  const difference = estimateOf(scored, (each) => value + (inside + outside) * influence(each));
  return { withMention, withoutMention, difference };
}
