import { once } from "../memoize.js";
import { estimateLevel } from "../stats/inference.js";
import { summed, type ClusterTotal, type Estimate } from "../stats/interval.js";
import type { Occasion } from "../stats/occasions.js";
import type { RunningRatio } from "../stats/running-ratio.js";
import { spreadOf } from "../stats/spread.js";
import type { Sentence } from "../text/sentence.js";
import { asRatio, type Ratio, type Statistic } from "./quantity.js";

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

/** An occasion while its passages are being added up. */
interface Open extends Occasion {
  passage: number;
  passageNumerator: number;
  passageDenominator: number;
}

/** West's update of a weighted sum of squares, which loses no precision. */
function closePassage(open: Open): void {
  const { numerator, denominator, passageNumerator, passageDenominator } = open;
  if (denominator > 0) {
    const distance = passageNumerator / passageDenominator - numerator / denominator;
    open.within += (distance ** 2 * denominator * passageDenominator) / (denominator + passageDenominator);
  }
  open.numerator += passageNumerator;
  open.denominator += passageDenominator;
  open.passages++;
  open.passageNumerator = open.passageDenominator = 0;
}

/** Items' totals for each speaker in each document, or with `timeOf` on each date in it. They come in spoken order. */
export function occasionsOf<Item extends Located>(
  items: readonly Item[],
  { numerator, denominator }: Ratio<Item>,
  timeOf?: (item: Item) => number,
): Occasion[] {
  const occasions: Open[] = [];
  const speakers = new Map<string, Map<string, Open>>();
  let turn: Item["turn"] | undefined;
  let open!: Open;
  for (const item of items) {
    const size = denominator ? denominator(item) : 1;
    if (!(size > 0)) continue;
    const { passage } = item;
    if (item.turn !== turn) {
      const { speaker, document } = (turn = item.turn);
      const time = timeOf?.(item) ?? 0;
      const key = timeOf ? `${time} ${document}` : document;
      const own = speakers.get(speaker) ?? speakers.set(speaker, new Map()).get(speaker)!;
      open = own.get(key)!;
      if (!open) {
        open = {
          speaker,
          document,
          time,
          numerator: 0,
          denominator: 0,
          passages: 0,
          within: 0,
          passage,
          passageNumerator: 0,
          passageDenominator: 0,
        };
        own.set(key, open);
        occasions.push(open);
      }
    }
    if (open.passage !== passage) closePassage(open);
    open.passage = passage;
    open.passageNumerator += numerator(item);
    open.passageDenominator += size;
  }
  occasions.forEach(closePassage);
  return occasions;
}

export const holdsSeveral = (occasions: readonly Occasion[]): boolean =>
  occasions.some(({ speaker }) => speaker !== occasions[0].speaker);

/**
 * Estimates a statistic over any part of `all`, such as one speaker's sentences; undefined when that part has nothing to
 * divide by. Make it once for a corpus, since each interval borrows from all of the compared text.
 */
export function estimator<Item extends Located>(
  all: readonly Item[],
  statistic: Statistic<Item>,
): (some?: readonly Item[]) => Estimate | undefined {
  const compared = once(() => all.filter(({ turn }) => turn.compared));
  const spread = once(() => {
    const ratio = asRatio(statistic, compared());
    return spreadOf(ratio.kind, [occasionsOf(compared(), ratio)]);
  });
  return (some = compared()) => {
    const occasions = occasionsOf(some, asRatio(statistic, some));
    if (occasions.length === 0) return undefined;
    // A group's speakers stand for it. Those of a whole corpus stand only for themselves.
    const { group } = some[0].turn;
    const isSample = group !== undefined && holdsSeveral(occasions) && some.every(({ turn }) => turn.group === group);
    return estimateLevel({ occasions, isSample }, { spread: spread(), range: statistic.range });
  };
}

/** A rate, such as lexicon words over all words, or by default a share of sentences. */
export function rate<Item extends Located>(
  items: readonly Item[],
  numerator: (item: Item) => number,
  denominator?: (item: Item) => number,
): Estimate | undefined {
  return estimator(items, { kind: "share", numerator, denominator })();
}
