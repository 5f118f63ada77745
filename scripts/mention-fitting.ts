// Fits the mention model's weights to labels of whole sentences. Which antecedent was the right one is never labelled.
import { isAmbiguous } from "../src/language/english/mentions/model/antecedents.js";
import type { PronounFeatures } from "../src/language/english/mentions/model/features.js";
import {
  predict,
  type FeatureWeights,
  type Probabilities,
  type Scorer,
} from "../src/language/english/mentions/model/model.js";
import type { Reference } from "../src/language/english/mentions/reference.js";
import type { LabelledDocument } from "./mention-examples.js";

/** A feature that fewer speakers show could be a mark of one of them. */
const MIN_SPEAKERS = 5;
/** The ridge penalties. */
const PENALTY = { link: 1, other: 3 };
const STEPS = 50;
const STEP_SIZE = 0.07;
const DECAY = { mean: 0.8, square: 0.99 };
/** The probability that a sentence is a mention through no word that the rules see. */
const UNSEEN = 0.003;
const MIN_WEIGHT = 0.03;

export interface Problem {
  evidence: PronounFeatures<number>[];
  /** The sentences whose label rests on their pronouns. */
  sentences: { mention: boolean; pronouns: Reference[] }[];
}

/** The negative log likelihood of a document's labels. Adds its gradient to `gradient`. */
export function lossOf({ evidence, sentences }: Problem, weights: Float64Array, gradient: Float64Array): number {
  const scorer: Scorer<number> = (features) => features.reduce((sum, feature) => sum + weights[feature], 0);
  const probabilities: Probabilities = new Map();
  const predictions = evidence.map((each) => {
    const result = predict(each, scorer, probabilities);
    probabilities.set(each.pronoun, result.probability);
    return result;
  });

  let loss = 0;
  /** The derivative of the loss in each pronoun's probability. */
  const gradients = new Map<Reference, number>();
  for (const { mention, pronouns } of sentences) {
    const likeliest = pronouns.reduce((a, b) => (probabilities.get(b)! > probabilities.get(a)! ? b : a));
    const none = (1 - UNSEEN) * (1 - probabilities.get(likeliest)!);
    loss -= Math.log(mention ? 1 - none : none);
    gradients.set(likeliest, (1 - UNSEEN) / (mention ? none - 1 : none));
  }
  for (let at = evidence.length - 1; at >= 0; at--) {
    const { pronoun, features, antecedents } = evidence[at];
    const { probability, opponent, another, terms } = predictions[at];
    const derivative = (gradients.get(pronoun) ?? 0) * probability * (1 - probability);
    if (derivative === 0) continue;
    for (const feature of features) gradient[feature] += derivative;
    antecedents.forEach(({ to, features }, place) => {
      const { weight, share } = terms[place];
      for (const feature of features)
        gradient[feature] += derivative * weight * (share / opponent - (1 - share) / another);
      if (typeof to !== "boolean")
        gradients.set(to, (gradients.get(to) ?? 0) + derivative * weight * (1 / opponent + 1 / another));
    });
  }
  return loss;
}

/** Numbers the features that enough speakers show, and drops the rest. */
function problemsOf(documents: LabelledDocument[]): { problems: Problem[]; names: [string, string][] } {
  const speakers = new Map<string, Set<string>>();
  for (const { examples, evidence } of documents) {
    const speakerAt = new Map(examples.map(({ place, speaker }) => [place, speaker]));
    for (const { pronoun, features, antecedents } of evidence) {
      const speaker = speakerAt.get(pronoun.place);
      for (const feature of speaker ? [...features, ...antecedents.flatMap((antecedent) => antecedent.features)] : []) {
        const key = `${pronoun.form}\n${feature}`;
        speakers.set(key, (speakers.get(key) ?? new Set<string>()).add(speaker!));
      }
    }
  }
  const keys = [...speakers.keys()].filter((key) => speakers.get(key)!.size >= MIN_SPEAKERS).sort();
  const numbers = new Map(keys.map((key, number) => [key, number]));
  const problems = documents.map(({ examples, evidence }) => ({
    evidence: evidence.map(({ pronoun, features, antecedents }) => {
      const numbered = (own: string[]): number[] =>
        own.map((each) => numbers.get(`${pronoun.form}\n${each}`) ?? -1).filter((number) => number >= 0);
      return {
        pronoun,
        features: numbered(features),
        antecedents: antecedents.map((antecedent) => ({ ...antecedent, features: numbered(antecedent.features) })),
      };
    }),
    sentences: examples
      .filter(({ references }) => !references.some((each) => each.match?.automatic && !isAmbiguous(each)))
      .map(({ mention, references }) => ({ mention, pronouns: references.filter(isAmbiguous) }))
      .filter(({ pronouns }) => pronouns.length > 0),
  }));
  return { problems, names: keys.map((key) => key.split("\n") as [string, string]) };
}

/** Full-batch Adam (Kingma and Ba 2015) from zero, so the same labels give the same weights. */
export function fit(documents: LabelledDocument[]): FeatureWeights {
  const { problems, names } = problemsOf(documents);
  const [weights, mean, variance] = Array.from({ length: 3 }, () => new Float64Array(names.length));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = weights.map((weight, at) => weight * PENALTY[names[at][1].startsWith("link ") ? "link" : "other"]);
    for (const problem of problems) lossOf(problem, weights, gradient);
    const size = STEP_SIZE * Math.min(1, 2 * (1 - step / (STEPS + 1)));
    gradient.forEach((derivative, at) => {
      mean[at] += (1 - DECAY.mean) * (derivative - mean[at]);
      variance[at] += (1 - DECAY.square) * (derivative ** 2 - variance[at]);
      // Adding 1 keeps the steps of rare features small.
      const spread = 1 + Math.sqrt(variance[at] / (1 - DECAY.square ** step));
      weights[at] -= (size * mean[at]) / (1 - DECAY.mean ** step) / spread;
    });
  }
  const fitted: FeatureWeights = { he: {}, they: {}, you: {} };
  names.forEach(([form, feature], at) => {
    if (Math.abs(weights[at]) >= MIN_WEIGHT) fitted[form][feature] = Number(weights[at].toFixed(2));
  });
  return fitted;
}
