import { sum } from "../../../stats/arrays.js";
import { FITS, type Item } from "../design.js";
import { addExtra, passageOf, sentenceScore, type LabelTotals, type Tally } from "../tally.js";
import { bySentence, type Stretch } from "./stretches.js";

/** A sentence in one fit: each token's loss under its own label, and what the alternatives so far cost beyond that. */
interface Sums {
  own: Float32Array;
  beyond: Float32Array;
  alternatives: number;
}

/** The labels that are not alternatives for a stretch in one of the `FITS`. */
export const excludedFrom = ({ label, items }: Stretch, fit: number): number[] =>
  FITS[fit] === "shuffled" ? [label] : items[0].excluded;

/** The swaps so far, kept as sums, since every token's loss under every label would be too much to hold. */
export class SwapSums {
  readonly passages = new Map<number, LabelTotals>();
  private readonly fits = FITS.map(() => new Map<Item, Sums>());

  constructor(private readonly labels: number) {}

  /** A stretch's own label must come first. */
  add(stretch: Stretch, fit: number, label: number, all: Float32Array): void {
    const isAlternative = !excludedFrom(stretch, fit).includes(label);
    for (const [item, losses] of bySentence(stretch, all)) {
      if (label === stretch.label)
        this.fits[fit].set(item, { own: losses, beyond: new Float32Array(losses.length), alternatives: 0 });
      const sums = this.fits[fit].get(item)!;
      const extra = losses.map((loss, token) => loss - sums.own[token]);
      if (FITS[fit] === "true") addExtra(passageOf(this, item, this.labels), item, label, sum(extra));
      if (!isAlternative) continue;
      extra.forEach((nats, token) => (sums.beyond[token] += nats));
      sums.alternatives++;
    }
  }

  tally(): Tally {
    const [spoken, ...controls] = this.fits;
    const sentences = [...spoken].map(([item, { own, beyond, alternatives }]) => {
      const [shuffled, equal] = controls
        .map((control) => control.get(item))
        .map((sums) => (sums ? sum(sums.beyond) / sums.alternatives : NaN));
      return sentenceScore(item, sum(own), {
        tokens: Array.from(beyond, (nats) => nats / alternatives),
        shuffled,
        equal,
      });
    });
    return { sentences, passages: this.passages };
  }
}
