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

/** A model's losses for each item of such a text, as `addSentence` takes them. */
export interface NewLosses extends Pick<Scoring, "tokens"> {
  losses: Float32Array[];
}

export const emptyTally = (): Tally => ({ sentences: [], passages: new Map() });

/** How much more the alternatives cost than the own label, on average, among the `labels` columns from `start`. */
function gain(row: ArrayLike<number>, start: number, labels: number, own: number, excluded: number[]): number {
  // Differences from the own label come first: they are small beside the losses.
  const base = row[start + own];
  let total = 0;
  for (let label = 0; label < labels; label++) total += row[start + label] - base;
  for (const label of excluded) total -= row[start + label] - base;
  return total / (labels - excluded.length);
}

/** Adds a sentence, given its tokens' losses in nats: a row for each token, a column for each label of each fit. */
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
}

/** What the alternatives cost beyond the own label, in nats: for each token of the true fit, and in all for the others. */
interface Gains {
  tokens: number[];
  shuffled: number;
  equal: number;
}

const perCharacter = ({ text }: Item): number => Math.LOG2E / text.length;

/** `cost` is in nats, under the sentence's own label. */
export function sentenceScore(item: Item, cost: number, gains: Gains): SentenceScore {
  const scale = perCharacter(item);
  const shares = gains.tokens.map((nats) => nats * scale);
  const [shuffled, equal] = [gains.shuffled * scale, gains.equal * scale];
  return { sentence: item.sentence, cost: cost * scale, uniqueness: sum(shares), shuffled, equal, shares };
}

export function passageOf({ passages }: Pick<Tally, "passages">, { passage }: Item, labels: number): LabelTotals {
  if (!passages.has(passage)) passages.set(passage, labelTotals(labels));
  return passages.get(passage)!;
}

/** Adds the nats that a sentence costs under `label`, beyond its own. */
export function addExtra(passage: LabelTotals, item: Item, label: number, extra: number): void {
  passage.sentences[label]++;
  passage.extra[label] += extra * perCharacter(item);
  passage.bits[label] += extra * Math.LOG2E;
}

/** Adds a sentence, given its cost in nats under each label of the true fit. */
export function addCosts(tally: Tally, item: Item, totals: Float64Array, gains: Gains): void {
  tally.sentences.push(sentenceScore(item, totals[item.label], gains));
  const passage = passageOf(tally, item, totals.length);
  for (let label = 0; label < totals.length; label++)
    addExtra(passage, item, label, totals[label] - totals[item.label]);
}
