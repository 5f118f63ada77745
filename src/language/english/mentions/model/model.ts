// Resolves ambiguous pronouns with a log-linear mention-ranking model, in which the antecedent is a latent variable.
import { readFileSync } from "node:fs";
import { once } from "../../../../memoize.js";
import { packageFile } from "../../../../package.js";
import type { Reference } from "../reference.js";
import type { PronounFeatures } from "./features.js";

export const WEIGHTS_FILE = "data/mention-weights.json";

/** The summed weights of some features of a pronoun. */
export type Scorer<Feature = string> = (features: Feature[], pronoun: Reference) => number;
/** For each pronoun, the probability that it means an opponent. */
export type Probabilities = Map<Reference, number>;

/** By the pronoun's form, then by feature. */
export type FeatureWeights = Record<string, Record<string, number>>;

export function scorerOf(weights: FeatureWeights): Scorer {
  const byForm = new Map(Object.entries(weights).map(([form, own]) => [form, new Map(Object.entries(own))]));
  return (features, { form }) => {
    const own = byForm.get(form!)!;
    let sum = 0;
    for (const feature of features) sum += own.get(feature) ?? 0;
    return sum;
  };
}

export const bundledScorer = once(() => scorerOf(JSON.parse(readFileSync(packageFile(WEIGHTS_FILE), "utf8"))));

interface Prediction {
  probability: number;
  /** The antecedents' unnormalised probability mass on the opponent, and on anyone else. */
  opponent: number;
  another: number;
  /** For each antecedent: its exponentiated score, and the probability that it means an opponent. */
  terms: { weight: number; share: number }[];
}

/**
 * The probability that a pronoun means an opponent, with the terms that its gradient needs.
 * An antecedent's weight is split by the probability that it means an opponent itself.
 */
export function predict<Feature>(
  { pronoun, features, antecedents }: PronounFeatures<Feature>,
  scorer: Scorer<Feature>,
  earlier: Probabilities,
): Prediction {
  let opponent = 0;
  let another = 0;
  const terms = antecedents.map(({ to, features }) => {
    const weight = Math.exp(scorer(features, pronoun));
    const share = typeof to === "boolean" ? Number(to) : earlier.get(to)!;
    opponent += weight * share;
    another += weight * (1 - share);
    return { weight, share };
  });
  const odds = (Math.exp(scorer(features, pronoun)) * opponent) / another;
  return { probability: odds / (1 + odds), opponent, another, terms };
}

export function probabilitiesOf<Feature>(
  evidence: Iterable<PronounFeatures<Feature>>,
  scorer: Scorer<Feature>,
): Probabilities {
  const probabilities: Probabilities = new Map();
  for (const each of evidence) probabilities.set(each.pronoun, predict(each, scorer, probabilities).probability);
  return probabilities;
}
