import { proportionInterval, ratioInterval, summed, type ClusterTotal, type Estimate } from "../stats/interval.js";
import type { RunningRatio } from "../stats/running-ratio.js";
import type { Sentence } from "../text/sentence.js";
import type { Ratio } from "./quantity.js";

/** With fewer documents, the spread between them is too poorly known to use. */
const DOCUMENTS_TO_CLUSTER_BY = 5;

/** Anything that lies in one passage of one document: a sentence, or a total over a passage. */
export type Located = Pick<Sentence, "passage" | "turn">;

/** Clusters with nothing to divide by are left out. */
export function ratioOver<Item>(
  items: readonly Item[],
  clusterOf: (item: Item) => unknown,
  numerator: (item: Item) => number,
  denominator: (item: Item) => number = () => 1,
): RunningRatio {
  const clusters = new Map<unknown, ClusterTotal>();
  let lastKey: unknown;
  let total: ClusterTotal | undefined;
  for (const item of items) {
    const key = clusterOf(item);
    // A cluster's items mostly come together.
    if (key !== lastKey) total = clusters.get((lastKey = key));
    if (!total) clusters.set(key, (total = { numerator: 0, denominator: 0 }));
    total.numerator += numerator(item);
    total.denominator += denominator(item);
  }
  return summed([...clusters.values()].filter((total) => total.denominator > 0));
}

/** One ratio, clustered in each of two ways. */
export type Clustered = Record<"passages" | "documents", RunningRatio>;

export type IntervalRule = (ratio: RunningRatio) => Estimate;

/** The interval is clustered by passage, or by document where there are enough of them and that is wider. */
export function widerEstimate({ passages, documents }: Clustered, interval: IntervalRule): Estimate | undefined {
  if (passages.clusters === 0) return undefined;
  const byPassage = interval(passages);
  if (documents.clusters < DOCUMENTS_TO_CLUSTER_BY) return byPassage;
  const byDocument = interval(documents);
  const width = ({ low = 0, high = 0 }: Estimate): number => high - low;
  return width(byDocument) > width(byPassage) ? { ...byDocument, value: byPassage.value } : byPassage;
}

/** A mean over sentences, or with `denominator` a ratio of sums; undefined when there is nothing to divide by. */
export function estimate<Item extends Located>(
  items: readonly Item[],
  numerator: (item: Item) => number,
  denominator?: (item: Item) => number,
  interval: IntervalRule = ratioInterval,
): Estimate | undefined {
  const passages = ratioOver(items, (item) => item.passage, numerator, denominator);
  const documents = ratioOver(items, (item) => item.turn.document, numerator, denominator);
  return widerEstimate({ passages, documents }, interval);
}

/** A rate, such as lexicon words over all words, or by default a share of sentences. */
export function rate<Item extends Located>(
  items: readonly Item[],
  count: (item: Item) => number,
  outOf: (item: Item) => number = () => 1,
): Estimate | undefined {
  return estimate(items, count, outOf, proportionInterval);
}

/**
 * Estimates a ratio over any part of `all`, such as one speaker's sentences; undefined when that part has nothing to
 * divide by. Make it once for a corpus, since each interval borrows from the whole.
 */
export function estimator<Item extends Located>(
  all: readonly Item[],
  { kind, numerator, denominator }: Ratio<Item>,
): (some?: readonly Item[]) => Estimate | undefined {
  return (some = all) => estimate(some, numerator, denominator, kind === "share" ? proportionInterval : ratioInterval);
}
