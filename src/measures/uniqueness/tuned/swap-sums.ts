import { sum } from "../../../stats/arrays.js";
import { excludedIn, FITS, type Item } from "../design.js";
import { addExtra, sentenceScore, type LabelTotals, type Tally } from "../tally.js";
import { bySentence, type Stretch } from "./stretches.js";

/** A sentence in one fit: each token's loss under its own label, and what the alternatives so far cost beyond that. */
interface Sums {
  own: Float32Array;
  beyond: Float32Array;
  alternatives: number;
}

type Swapped = LabelTotals<number[]> & { labels: number[] };

/** The swaps so far, kept as sums, since every token's loss under every label would be too much to hold. */
export class SwapSums {
  private readonly passages = new Map<number, Swapped>();
  private readonly fits = FITS.map(() => new Map<Item, Sums>());

  /** A stretch's own label must come first. */
  add(stretch: Stretch, fit: number, label: number, all: Float32Array): void {
    const isAlternative = !excludedIn(FITS[fit], stretch.items[0]).includes(label);
    const passage = FITS[fit] === "true" && this.withPlaceFor(stretch.items[0].passage, label);
    for (const [item, losses] of bySentence(stretch, all)) {
      if (label === stretch.label)
        this.fits[fit].set(item, { own: losses, beyond: new Float32Array(losses.length), alternatives: 0 });
      const sums = this.fits[fit].get(item)!;
      const extra = losses.map((loss, token) => loss - sums.own[token]);
      if (passage) addExtra(passage, item, passage.labels.length - 1, sum(extra));
      if (!isAlternative) continue;
      extra.forEach((nats, token) => (sums.beyond[token] += nats));
      sums.alternatives++;
    }
  }

  private withPlaceFor(passage: number, label: number): Swapped {
    const swapped = this.passages.get(passage) ?? { labels: [], sentences: [], extra: [], bits: [] };
    this.passages.set(passage, swapped);
    swapped.labels.push(label);
    for (const sums of [swapped.sentences, swapped.extra, swapped.bits]) sums.push(0);
    return swapped;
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
