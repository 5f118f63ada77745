// The variance of a weighted sum of occasions' ratios: one side's level or trend, or the difference between two sides'.
// It is what the corpus's spread predicts, moved towards the sum's own cluster-robust variance as far as that is known.
import { groupBy, sumOf } from "./arrays.js";
import { fit, Squares, type Fitted, type Occasion } from "./occasions.js";
import { borrowable, BORROWED_PASSAGES, burstsIn, bySpeaker, occasionVariance, type Spread } from "./spread.js";

/** One side's part in the sum. */
export interface Term {
  occasions: readonly Occasion[];
  weight(occasion: Occasion): number;
  /** What the spread's variances are multiplied by on this side. */
  unit: number;
  /** Whether its speakers stand for others like them, as a party's do, and so add their own spread. */
  isSample: boolean;
}

export interface Uncertainty {
  variance: number;
  degrees: number;
  /** The variance by the corpus's spread alone. */
  predicted: number;
}

const maxOwnDegrees = (terms: readonly Term[], spread: Spread): number =>
  sumOf(terms, ({ occasions }) => burstsIn(occasions, spread));

/** A predicted variance, of which the part that residuals can show is moved towards what they do show. */
function corrected(predicted: number, own: Squares, maxOwn: number, borrowed: number): Uncertainty {
  const degrees = Math.min(own.degrees, maxOwn);
  if (degrees === 0) return { variance: predicted, degrees: borrowed, predicted };
  const trust = degrees / (degrees + borrowed);
  const shown = trust * own.expected;
  return {
    variance: predicted - shown + trust * own.observed,
    degrees: predicted ** 2 / (shown ** 2 / degrees + (predicted - shown) ** 2 / borrowed),
    predicted,
  };
}

/** Sums over the parts of a document or of a speaker. A corpus of posts has too many parts to keep. */
class Cluster {
  parts = 0;
  influence = 0;
  /** Of the parts' predicted standard deviations, which have the signs of their weights. */
  deviation = 0;
  squares = 0;
  private leverage = 0;

  add(influence: number, deviation: number, leverage: number): void {
    this.parts++;
    this.influence += influence;
    this.deviation += deviation;
    this.squares += deviation ** 2;
    this.leverage += leverage * deviation ** 2;
  }

  addOccasion({ weight, unit }: Term, spread: Spread, { total, residual, leverage }: Fitted<Occasion>): void {
    const own = weight(total);
    this.add(own * residual, own * Math.sqrt(unit * occasionVariance(spread, total)), leverage);
  }

  /** Sets what it shows beside its predicted `variance`. */
  addTo(squares: Squares, variance: number): void {
    if (variance > 0) squares.add(this.influence ** 2, variance, this.leverage / this.squares);
  }
}

/** For these speakers, on other occasions like these. Documents are the clusters, so speakers who share one are paired. */
export function acrossOccasions(terms: readonly Term[], spread: Spread): Uncertainty {
  const documents = new Map<string, Cluster>();
  for (const term of terms) {
    for (const each of fit(bySpeaker(term.occasions))) {
      let cluster = documents.get(each.total.document);
      if (!cluster) documents.set(each.total.document, (cluster = new Cluster()));
      cluster.addOccasion(term, spread, each);
    }
  }
  const own = new Squares();
  let predicted = 0;
  for (const cluster of documents.values()) {
    // Many speakers cannot all be opposed to each other.
    const correlation = Math.max(spread.correlation, -0.9 / (cluster.parts - 1));
    const variance = (1 - correlation) * cluster.squares + correlation * cluster.deviation ** 2;
    predicted += variance;
    cluster.addTo(own, variance);
  }
  if (spread.occasions.variance === 0) {
    const inner = sumOf(terms, ({ occasions }) => sumOf(occasions, ({ passages }) => passages - 1));
    return { variance: predicted, degrees: Math.min(spread.passages.degrees, inner + BORROWED_PASSAGES), predicted };
  }
  const ofPassages = sumOf(terms, ({ occasions, weight, unit }) =>
    sumOf(occasions, (each) => (unit * weight(each) ** 2 * spread.passages.variance) / each.denominator),
  );
  const borrowed = borrowable(spread, spread.occasions, own.degrees, 1 - ofPassages / predicted);
  return corrected(predicted, own, maxOwnDegrees(terms, spread), borrowed);
}

/** A speaker's part on one side. */
interface SpeakerPart {
  speaker: string;
  influence: number;
  deviation: number;
  leverage: number;
  weight: number;
  /** The variance that the speaker's occasions give. */
  within: number;
}

function speakerParts(term: Term, spread: Spread): SpeakerPart[] {
  const { occasions } = term;
  // What a side's speakers have in common from sharing a document does not show as a difference between them.
  const sharing = 1 - new Set(occasions.map(({ document }) => document)).size / occasions.length;
  const apart = 1 - Math.max(0, spread.correlation) * sharing;
  return [...groupBy(fit([occasions]), ({ total }) => total.speaker)].map(([speaker, own]) => {
    const cluster = new Cluster();
    for (const each of own) cluster.addOccasion(term, spread, each);
    const weight = Math.sqrt(term.unit) * sumOf(own, ({ total }) => term.weight(total));
    const within = apart * cluster.squares;
    return {
      speaker,
      weight,
      within,
      influence: cluster.influence,
      deviation: Math.sqrt(within + spread.speakers.variance * weight ** 2),
      leverage: sumOf(own, ({ leverage }) => leverage),
    };
  });
}

/** Adds to `fixed` what other speakers like these would. A speaker who is on both sides is paired with themselves. */
export function acrossSpeakers(terms: readonly Term[], spread: Spread, fixed: Uncertainty): Uncertainty {
  const sides = terms.flatMap((term) => (term.isSample ? speakerParts(term, spread) : []));
  const own = new Squares();
  let predicted = 0;
  for (const parts of groupBy(sides, ({ speaker }) => speaker).values()) {
    const between = spread.speakers.variance * sumOf(parts, ({ weight }) => weight) ** 2;
    const variance = between + sumOf(parts, ({ within }) => within);
    predicted += variance;
    const cluster = new Cluster();
    for (const { influence, deviation, leverage } of parts) cluster.add(influence, deviation, leverage);
    cluster.addTo(own, variance);
  }
  if (predicted === 0) return fixed;
  const within = sumOf(sides, (side) => side.within);
  const borrowed = borrowable(spread, spread.speakers, own.degrees, 1 - within / predicted);
  const speakers = corrected(predicted, own, maxOwnDegrees(terms, spread), borrowed);
  const counted = (within * fixed.variance) / fixed.predicted;
  const variance = fixed.variance + Math.max(0, speakers.variance - counted);
  const sampled = Math.min(variance, Math.max(counted, speakers.variance));
  const doubt = (variance - sampled) ** 2 / fixed.degrees + sampled ** 2 / speakers.degrees;
  const degrees = variance ** 2 / Math.max(doubt, fixed.variance ** 2 / fixed.degrees);
  return { variance, degrees, predicted: fixed.predicted };
}
