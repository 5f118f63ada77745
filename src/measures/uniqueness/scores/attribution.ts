// How often the cheapest label of a passage is its speaker's, beside a classifier that only counts words.
import { groupBy } from "../../../stats/arrays.js";
import type { Estimate } from "../../../stats/interval.js";
import { estimator, type Located } from "../../estimate.js";
import { numberedWords } from "../design/counted-words.js";
import type { Design } from "../design/design.js";
import type { Attribution } from "../result.js";
import { PartialTotals, type PassageTotal } from "./passages.js";

/** Added to every count. Adding one would swamp the counts of a speaker with little text. */
const SMOOTHING = 0.1;

export const cheapest = (costs: Float64Array): number => costs.indexOf(Math.min(...costs));

/** Each passage's cost in nats under each label, by multinomial naive Bayes on the other folds. */
export function* naiveBayesCosts({ items, speakers: { length: labels } }: Design): Generator<[number, Float64Array]> {
  const { words, starts, spellings } = numberedWords(items);
  const counts = new Int32Array(spellings.length * labels);
  const sizes = new Float64Array(labels);
  const count = (places: Iterable<number>, step: number): void => {
    for (const place of places) {
      const { label } = items[place];
      sizes[label] += step * (starts[place + 1] - starts[place] - 1);
      for (let at = starts[place] + 1; at < starts[place + 1]; at++) counts[words[at] * labels + label] += step;
    }
  };
  const counted = [...items.keys()].filter((place) => items[place].isCounted);
  count(counted, 1);
  const logs = Float64Array.from({ length: Math.max(...sizes) + 1 }, (_, seen) => Math.log(seen + SMOOTHING));

  const costs = new PartialTotals(
    counted.map((place) => items[place].passage),
    () => new Float64Array(labels),
  );
  for (const fold of groupBy(counted, (place) => items[place].fold).values()) {
    count(fold, -1);
    const each = sizes.map((size) => Math.log(size + SMOOTHING * (spellings.length - 1)));
    const addCost = (place: number, cost: Float64Array): void => {
      for (let at = starts[place] + 1; at < starts[place + 1]; at++) {
        const row = words[at] * labels;
        for (let label = 0; label < labels; label++) cost[label] += each[label] - logs[counts[row + label]];
      }
    };
    for (const place of fold) {
      const whole = costs.add(items[place].passage, 1, (cost) => addCost(place, cost));
      if (whole) yield [items[place].passage, whole];
    }
    count(fold, 1);
  }
}

const guessed = new WeakMap<Design, Map<number, number>>();

/** Each passage's cheapest label by naive Bayes, which is the same in every interim result. */
function naiveBayesGuesses(design: Design): Map<number, number> {
  if (!guessed.has(design))
    guessed.set(design, new Map(Array.from(naiveBayesCosts(design), ([passage, costs]) => [passage, cheapest(costs)])));
  return guessed.get(design)!;
}

export interface AttributedPassage extends Located {
  label: number;
  /** Its cheapest label, if it was scored under them all. */
  guess?: number;
}

export function attributePassage({ passage, turn, label, characters, bits }: PassageTotal): AttributedPassage {
  return {
    passage,
    turn,
    label,
    guess: characters.every((count) => count === characters[label]) ? cheapest(bits) : undefined,
  };
}

export function attribution(
  design: Design,
  passages: readonly AttributedPassage[],
  isHeldOut: boolean,
): Attribution | undefined {
  if (passages.length === 0) return undefined;
  const accuracy = (guess: (passage: AttributedPassage) => number | undefined): Estimate =>
    estimator(passages, { kind: "share", numerator: (passage) => Number(guess(passage) === passage.label) })()!;
  const isComplete = passages.every(({ guess }) => guess !== undefined);
  const baseline = naiveBayesGuesses(design);
  return {
    passages: passages.length,
    recipe: isHeldOut && isComplete ? accuracy(({ guess }) => guess) : undefined,
    naiveBayes: accuracy(({ passage }) => baseline.get(passage)!),
  };
}
