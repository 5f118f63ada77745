import { once } from "../memoize.js";
import { estimateLevel } from "../stats/inference.js";
import { summed, type ClusterTotal, type Estimate } from "../stats/interval.js";
import { holdsSeveral } from "../stats/occasions.js";
import type { RunningRatio } from "../stats/running-ratio.js";
import { spreadOf } from "../stats/spread.js";
import { occasionsOf, type Located } from "./totals.js";
import { asRatio, type Statistic } from "./quantity.js";

export type { Located };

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

/**
 * Estimates a statistic over any part of `all`, such as one speaker's sentences; undefined when that part has nothing to
 * divide by. Make it once for a corpus, since each interval borrows from all of the compared text. `isGroup` marks a part as a
 * group where the corpus itself is not grouped so.
 */
export function estimator<Item extends Located>(
  all: readonly Item[],
  statistic: Statistic<Item>,
): (some?: readonly Item[], isGroup?: boolean) => Estimate | undefined {
  const compared = once(() => all.filter(({ turn }) => turn.compared));
  const spread = once(() => {
    const ratio = asRatio(statistic, compared());
    return spreadOf(ratio.kind, [occasionsOf(compared(), ratio)]);
  });
  return (some = compared(), isGroup = false) => {
    const occasions = occasionsOf(some, asRatio(statistic, some));
    if (occasions.length === 0) return undefined;
    // A group's speakers stand for it. Those of a whole corpus stand only for themselves.
    const { group } = some[0].turn;
    const isSample =
      holdsSeveral(occasions) && (isGroup || (group !== undefined && some.every(({ turn }) => turn.group === group)));
    return estimateLevel({ occasions, isSample }, { spread: spread(), range: statistic.range });
  };
}
