import { sum } from "../../stats/arrays.js";
import { seededRandom } from "../../stats/random.js";

/** A fit to a sample of the speeches, with its topics numbered as their matches in the full fit. */
export interface Refit {
  /** For each topic, the cosine between its word shares in the two fits. */
  similarities: number[];
  /** For each speech, those left out of the sample included. */
  mainTopics: number[][];
}

export const REFIT_SHARE = 0.8;

/** A topic survives a refit in which its match has at least this cosine with it. */
const SURVIVING_COSINE = 0.9;

/** A topic or signature is called stable if it holds in at least this share of the refits. */
export const STABLE = 0.8;

export const refitSize = (blocks: number): number => Math.floor(REFIT_SHARE * blocks);

export const survives = (topic: number, { similarities }: Refit): boolean => similarities[topic] >= SURVIVING_COSINE;

/** The mean of the values that exist, if any do. */
export function meanOf(values: readonly (number | boolean | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined).map(Number);
  return known.length === 0 ? undefined : sum(known) / known.length;
}

/** The share of refits that a topic survives, and its mean cosine with its match. */
export function stabilityOf(topic: number, refits: readonly Refit[]): { stability?: number; similarity?: number } {
  return {
    stability: meanOf(refits.map((refit) => survives(topic, refit))),
    similarity: meanOf(refits.map(({ similarities }) => similarities[topic])),
  };
}

/** Random seeds for separate work units, so that their draws do not depend on which worker runs them. */
export function unitSeeds(seed: number, count: number): number[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => Math.floor(random() * 2 ** 31));
}
