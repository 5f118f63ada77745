import { clusteredRatio, type ClusterTotal, type Estimate } from "../stats/interval.js";
import type { Sentence } from "../text/sentence.js";
import { clusteredProportion } from "../stats/proportion.js";

/** With fewer documents, the spread between them is too poorly known to use. */
const DOCUMENTS_TO_CLUSTER_BY = 5;

/** Anything that lies in one passage of one document: a sentence, or a total over a passage. */
export type Located = Pick<Sentence, "passage" | "turn">;

export function totals<Item>(
  items: readonly Item[],
  clusterOf: (item: Item) => unknown,
  numerator: (item: Item) => number,
  denominator: (item: Item) => number,
): ClusterTotal[] {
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
  return [...clusters.values()].filter((total) => total.denominator > 0);
}

/**
 * A mean over sentences, or with `denominator` a ratio of sums; undefined when there is nothing to divide by.
 * The interval is clustered by passage, or by document where there are enough of them and that is wider.
 */
export function estimate<Item extends Located>(
  items: readonly Item[],
  numerator: (item: Item) => number,
  denominator: (item: Item) => number = () => 1,
  interval: (clusters: ClusterTotal[]) => Estimate = clusteredRatio,
): Estimate | undefined {
  const passages = totals(items, (item) => item.passage, numerator, denominator);
  if (passages.length === 0) return undefined;
  const byPassage = interval(passages);
  const documents = totals(items, (item) => item.turn.document, numerator, denominator);
  if (documents.length < DOCUMENTS_TO_CLUSTER_BY) return byPassage;
  const byDocument = interval(documents);
  const width = ({ low = 0, high = 0 }: Estimate): number => high - low;
  return width(byDocument) > width(byPassage) ? { ...byDocument, value: byPassage.value } : byPassage;
}

/** A rate, such as lexicon words over all words, or by default a share of sentences. */
export function rate<Item extends Located>(
  items: readonly Item[],
  count: (item: Item) => number,
  outOf: (item: Item) => number = () => 1,
): Estimate | undefined {
  return estimate(items, count, outOf, clusteredProportion);
}
