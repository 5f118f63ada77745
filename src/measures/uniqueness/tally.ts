import { sum } from "../../stats/arrays.js";
import { FITS, type Item } from "./design.js";

/** A sentence's figures, in bits a character. */
export interface SentenceScore {
  sentence: number;
  /** What the sentence costs under its own speaker's label. */
  cost: number;
  /** How much more it costs under the alternatives, on average. */
  uniqueness: number;
  shuffled: number;
  equal: number;
  /** Each token's part of `uniqueness`. */
  shares: number[];
  /** As `addSentence` was given them, for an item that asks. */
  losses?: Float32Array;
}

/** All that the views need of the table of sentences by labels, which is too large to keep. */
export interface Tally {
  sentences: SentenceScore[];
  passages: Map<number, LabelTotals>;
}

/** By label, sums over the sentences of a passage that were scored under it. */
export interface LabelTotals {
  sentences: Float64Array;
  /** What the label costs beyond the speaker's own: in bits a character, and in bits. */
  extra: Float64Array;
  bits: Float64Array;
}

export const labelTotals = (labels: number): LabelTotals => ({
  sentences: new Float64Array(labels),
  extra: new Float64Array(labels),
  bits: new Float64Array(labels),
});

/** What a recipe returns. */
export interface Scoring {
  tallies: Tally[];
  /** The text of each item's tokens. */
  tokens: string[][];
  /** Whether the even and the odd folds were scored by models that were trained apart, with noise of their own. */
  isTrainedTwice?: boolean;
}

/** A text from outside the corpus, scored once. Its items can then be tallied as any speaker's. */
export interface NewScoring extends Pick<Scoring, "tokens"> {
  tallyAs(items: readonly Item[]): Tally;
}

export const emptyTally = (): Tally => ({ sentences: [], passages: new Map() });

/** How much more the alternatives cost than the own label, on average, among the `labels` columns from `start`. */
function gain(row: ArrayLike<number>, start: number, labels: number, own: number, excluded: number[]): number {
  // Differences from the own label come first: they are small beside the losses.
  const base = row[start + own];
  let total = 0;
  let count = 0;
  for (let at = 0; at < labels + excluded.length; at++) {
    const sign = at < labels ? 1 : -1;
    const extra = row[start + (at < labels ? at : excluded[at - labels])] - base;
    if (Number.isNaN(extra)) continue;
    total += sign * extra;
    count += sign;
  }
  return total / count;
}

/**
 * Adds a sentence, given its tokens' losses in nats: a row for each token, a column for each label of each fit.
 * A column that was not scored holds NaN.
 */
export function addSentence(tally: Tally, item: Item, losses: Float32Array, labels: number): void {
  const columns = FITS.length * labels;
  const totals = new Float64Array(columns);
  const gains: number[] = [];
  for (let start = 0; start < losses.length; start += columns) {
    for (let column = 0; column < columns; column++) totals[column] += losses[start + column];
    gains.push(gain(losses, start, labels, item.label, item.excluded));
  }
  addCosts(tally, item, totals.subarray(0, labels), {
    tokens: gains,
    shuffled: gain(totals, labels, labels, item.shuffledLabel, [item.shuffledLabel]),
    equal: gain(totals, 2 * labels, labels, item.label, item.excluded),
  });
  if (item.keepsLosses) tally.sentences.at(-1)!.losses = losses.slice();
}

/** What the alternatives cost beyond the own label, in nats: for each token of the true fit, and in all for the others. */
interface Gains {
  tokens: number[];
  shuffled: number;
  equal: number;
}

/** Adds a sentence, given its cost in nats under each label of the true fit. */
export function addCosts(tally: Tally, item: Item, totals: Float64Array, gains: Gains): void {
  const labels = totals.length;
  const perCharacter = Math.LOG2E / item.text.length;
  const shares = gains.tokens.map((nats) => nats * perCharacter);
  tally.sentences.push({
    sentence: item.sentence,
    cost: totals[item.label] * perCharacter,
    uniqueness: sum(shares),
    shuffled: gains.shuffled * perCharacter,
    equal: gains.equal * perCharacter,
    shares,
  });

  let passage = tally.passages.get(item.passage);
  if (!passage) tally.passages.set(item.passage, (passage = labelTotals(labels)));
  for (let label = 0; label < labels; label++) {
    const extra = totals[label] - totals[item.label];
    if (Number.isNaN(extra)) continue;
    passage.sentences[label]++;
    passage.extra[label] += extra * perCharacter;
    passage.bits[label] += extra * Math.LOG2E;
  }
}
