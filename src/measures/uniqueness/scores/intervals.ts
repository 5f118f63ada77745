// Intervals for uniqueness. A speaker's is that of their passages, times an inflation for all that passages do not
// show: the spread between occasions, and the noise in what was learned.
import { comparedAs } from "../../../corpus/corpus.js";
import { sum } from "../../../stats/arrays.js";
import { criticalValue, type Estimate } from "../../../stats/interval.js";
import type { RunningRatio } from "../../../stats/running-ratio.js";
import { MAX_BORROWED, moderate } from "../../../stats/spread.js";
import { ratioOver, type Located } from "../../estimate.js";
import type { Inflations } from "../../quantity.js";

/**
 * Each text counts twice: it is scored, and it teaches what scores the others. The spread of the scores shows only the
 * first. When speakers do not differ the two parts of the variance are equal.
 */
const FITTING_FACTOR = 2;

/**
 * The same for a speaker who plainly differs. An unusual text then moves its own score and the others' the same way,
 * which doubles the error and not the variance. It also moves the shrinkage, which all the speakers share.
 */
const maxFittingFactor = (speakers: number): number => (2 * (1 + 1 / speakers)) ** 2;

export const MIN_INFLATION = Math.sqrt(FITTING_FACTOR);

export function inflatedInterval({ value, clusters, error }: RunningRatio, inflation: number): Estimate | undefined {
  if (clusters < 2) return clusters === 0 ? undefined : { value };
  const margin = inflation * criticalValue(clusters) * error;
  return { value, low: value - margin, high: value + margin };
}

/** A mean of values, by default with equal weights. */
export interface Mean<Item> {
  value(item: Item): number;
  weight?(item: Item): number;
}

const meanOver = <Item>(
  items: readonly Item[],
  { value, weight }: Mean<Item>,
  by: (item: Item) => unknown,
): RunningRatio => ratioOver(items, by, weight ? (item) => value(item) * weight(item) : value, weight);

const passageOf = ({ passage }: Pick<Located, "passage">): number => passage;

/** The mean of some of one speaker's sentences, or several speakers', whose variances then count by their shares. */
export function uniquenessEstimate<Item extends Located>(
  items: readonly Item[],
  mean: Mean<Item>,
  inflations: Inflations | number,
): Estimate | undefined {
  const ratio = meanOver(items, mean, passageOf);
  if (typeof inflations === "number") return inflatedInterval(ratio, inflations);
  const squares = new Map(inflations.map(({ speaker, inflation = 1 }) => [speaker, inflation ** 2]));
  const total = sum(items.map(({ turn }) => squares.get(comparedAs(turn))!));
  return inflatedInterval(ratio, Math.sqrt(total / items.length));
}

interface InCluster {
  passage: number;
  cluster: number;
}

/** One speaker's evidence on how far their clusters differ. */
interface Spread {
  passages: RunningRatio;
  /** Kish's design effect: the variance by clusters over that by passages. */
  effect: number;
  /** Two clusters each score the other much alike, so they show nothing: two degrees of freedom are lost, not one. */
  degrees: number;
  /** The effective passages in a cluster, less one. The effect is 1 plus this times their intraclass correlation. */
  companions: number;
}

function spreadOf<Item extends InCluster>(items: readonly Item[], mean: Mean<Item>): Spread {
  const passages = meanOver(items, mean, passageOf);
  const clusters = meanOver(items, mean, ({ cluster }) => cluster);
  const degrees = passages.error > 0 ? Math.max(0, clusters.clusters - 2) : 0;
  // Uneven clusters hide more of their spread than even ones.
  const unevenness = (1 - 1 / clusters.clusters) / (1 - 1 / clusters.effectiveClusters);
  const effect = degrees > 0 ? ((clusters.error / passages.error) ** 2 * unevenness * (degrees + 1)) / degrees : 1;
  return { passages, effect, degrees, companions: passages.effectiveClusters / clusters.effectiveClusters - 1 || 0 };
}

/** What speakers can borrow: an intraclass correlation, with its degrees of freedom. */
interface Pooled {
  correlation: number;
  degrees: number;
}

function pool(spreads: readonly Pick<Spread, "effect" | "degrees" | "companions">[]): Pooled {
  const excess = sum(spreads.map(({ effect, degrees }) => degrees * (effect - 1)));
  const companions = sum(spreads.map(({ companions, degrees }) => degrees * companions));
  return {
    correlation: companions > 0 ? Math.max(0, excess / companions) : 0,
    degrees: sum(spreads.map(({ degrees }) => degrees)),
  };
}

/** Shuffled values should be zero, so their distance from it shows the spread between clusters. */
function poolShuffled<Item extends InCluster>({ groups, mean }: GroupedMean<Item>): Pooled {
  const spreads = groups.map((group) => spreadOf(group, mean)).filter(({ passages }) => passages.error > 0);
  return pool(
    spreads.map(({ passages: { value, error }, companions }) => ({
      effect: (value / error) ** 2 / FITTING_FACTOR,
      degrees: 1,
      companions,
    })),
  );
}

/**
 * For each group, the variance that training adds, over that of its passages. Two models were trained apart and each
 * scored a half, so what sampling does not explain of the gap between the halves is put down to training. One gap says
 * little, so a group gets the larger of its own excess and the average one.
 */
function trainingNoise<Item extends InCluster>(
  groups: readonly (readonly Item[])[],
  mean: Mean<Item>,
  halfOf: (item: Item) => number,
): number[] {
  const excesses = groups.map((group) => {
    const inHalf = (half: number): Item[] => group.filter((item) => halfOf(item) === half);
    const [even, odd] = [0, 1].map((half) => meanOver(inHalf(half), mean, passageOf));
    return (even.value - odd.value) ** 2 / (even.error ** 2 + odd.error ** 2) - 1;
  });
  const known = excesses.filter(Number.isFinite);
  const average = sum(known) / (known.length || 1);
  return excesses.map((own) => Math.max(0, average, Number.isFinite(own) ? own : 0));
}

/** Each label's items, and what is averaged over them. */
export interface GroupedMean<Item> {
  groups: readonly (readonly Item[])[];
  mean: Mean<Item>;
}

interface Evidence<Item> {
  /** The same text under shuffled labels. It is used where too few speakers have three clusters. */
  shuffled?: GroupedMean<Item>;
  /** Given where two models were trained apart: which scored the item. */
  halfOf?(item: Item): number;
}

/** Each group's mean. One with few clusters leans on the spread that the others show. */
export function speakerEstimates<Item extends InCluster>(
  groups: readonly (readonly Item[])[],
  mean: Mean<Item>,
  { shuffled, halfOf }: Evidence<Item> = {},
): { estimate?: Estimate; inflation: number }[] {
  const spreads = groups.map((group) => spreadOf(group, mean));
  const direct = pool(spreads);
  const isIndirect = direct.degrees < 2 && shuffled !== undefined;
  const pooled = isIndirect ? poolShuffled(shuffled) : direct;
  const noise = halfOf && trainingNoise(groups, mean, halfOf);

  return spreads.map(({ passages, effect, degrees, companions }, place) => {
    const borrowed = Math.min(MAX_BORROWED, pooled.degrees - (isIndirect ? 0 : degrees));
    const total = degrees + borrowed;
    const expected = 1 + pooled.correlation * companions;
    // Where each cluster is one passage, there is no further spread to be unsure of.
    const isClustered = companions > 0;
    const moderated = isClustered && total > 0 ? Math.max(1, moderate(effect, degrees, expected, borrowed)) : 1;

    const usual = criticalValue(Math.max(2, passages.clusters));
    const critical = isClustered ? Math.max(usual, criticalValue(Math.max(1, total) + 1)) : usual;
    const training = noise?.[place] ?? 0;
    const errorsAt = (factor: number): number => critical * Math.sqrt(Math.max(factor * moderated, factor + training));
    // As for any squared distance, the variance grows in line with the value. The test of zero is left as it was.
    const growth = passages.value / (errorsAt(FITTING_FACTOR) * passages.error) || 1;
    const inflation = errorsAt(Math.min(maxFittingFactor(groups.length), FITTING_FACTOR * Math.max(1, growth))) / usual;
    return { estimate: inflatedInterval(passages, inflation), inflation };
  });
}
