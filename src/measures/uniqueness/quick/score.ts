import { lossOf } from "../../../neural/cross-entropy.js";
import type { Matrix } from "../../../neural/matrix.js";
import { groupBy, sum } from "../../../stats/arrays.js";
import type { Stored } from "../../../work/store.js";
import type { Task } from "../../../work/task.js";
import { FITS } from "../design.js";
import { addSentence, emptyTally, type Tally } from "../tally.js";
import { laterTilts, type FoldFit, type Tilts } from "./fit.js";
import {
  openShard,
  spanOf,
  tokenCount,
  type OpenShard,
  type Place,
  type PlacedItem,
  type Readout,
  type Shard,
} from "./head.js";
import type { WordSpace } from "./word-space.js";

/** Each token's loss in nats under each column of the tilts. */
const LOSSES: Readout = {
  name: "losses",
  build(graph, probabilities) {
    const tilts = graph.input("tilts", "float32", ["vocabulary", "columns"]);
    const targets = graph.input("targets", "int32", [1, "tokens"]);
    const frozen = graph.op("GatherElements", [probabilities, graph.reshape(targets, 1, -1, 1)], { axis: 2n });
    const moved = graph.divide(graph.op("MatMul", [probabilities, tilts]), graph.op("Gather", [tilts, targets]));
    graph.output("losses", graph.add(graph.op("Log", [moved]), lossOf(graph, frozen)));
  },
};

/** Each sentence's losses in one place: [tokens, columns]. */
async function lossesIn(
  { run, batches }: OpenShard,
  items: readonly PlacedItem[],
  place: Place,
  tilts: Matrix,
): Promise<Float32Array[]> {
  const lengths = items.map((item) => spanOf(place, item)).map(([start, end]) => (end - start) * tilts.shape[1]);
  const all = new Float32Array(sum(lengths));
  let [filled, taken] = [0, 0];
  for (const { states, targets } of batches(items, place)) {
    const { losses } = await run({ states, tilts, targets: { shape: [1, targets.length], data: targets } });
    all.set(losses, filled);
    filled += losses.length;
  }
  return lengths.map((length) => all.subarray(taken, (taken += length)));
}

interface Trial {
  shard: Shard;
  space: Stored<WordSpace>;
  /** By the fold that each was fitted without. */
  fits: Stored<FoldFit>[];
  ridges: number[];
}

/** The held-out loss of the shard's later tokens under their true labels, at each ridge. */
export const tryRidges: Task<Trial, number[]> = {
  name: "tryRidges",
  module: import.meta.url,
  async run({ shard, space, fits, ridges }, store) {
    const [opened, words] = [await openShard(shard, LOSSES, store), store.load(space)];
    const totals = ridges.map(() => 0);
    for (const [fold, items] of groupBy(shard.items, (item) => item.fold)) {
      const present = [...new Set(items.map((item) => item.label))];
      const leans = present.flatMap((column) => ridges.map((ridge) => ({ column, ridge })));
      const tilts = await laterTilts(store.load(fits[fold]), words, leans);
      for (const [place, losses] of (await lossesIn(opened, items, "later", tilts)).entries()) {
        for (let at = present.indexOf(items[place].label) * ridges.length; at < losses.length; at += leans.length)
          for (let ridge = 0; ridge < ridges.length; ridge++) totals[ridge] += losses[at + ridge];
      }
    }
    return totals;
  },
};

/** `tilts` are by the fold that each was fitted without. */
export const scoreShard: Task<{ shard: Shard; tilts: Stored<Tilts>[] }, Tally> = {
  name: "scoreShard",
  module: import.meta.url,
  weight: ({ shard }) => tokenCount(shard.items),
  async run({ shard, tilts }, store) {
    const [opened, tally] = [await openShard(shard, LOSSES, store), emptyTally()];
    for (const [fold, items] of groupBy(shard.items, (item) => item.fold)) {
      const own = store.load(tilts[fold]);
      const opening = await lossesIn(opened, items, "opening", own.opening);
      const later = await lossesIn(opened, items, "later", own.later);
      items.forEach((item, at) => {
        const losses = new Float32Array(opening[at].length + later[at].length);
        losses.set(opening[at]);
        losses.set(later[at], opening[at].length);
        addSentence(tally, item, losses, opening[at].length / FITS.length);
      });
    }
    return tally;
  },
};
