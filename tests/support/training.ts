import { join } from "node:path";
import { modelArithmetic } from "../../src/neural/compile.js";
import { findCheckpoint } from "../../src/neural/training/checkpoint.js";
import { compileTraining, trainLeg } from "../../src/neural/training/train.js";
import { Store } from "../../src/work/store.js";

/** A reading in which every token after the first is predicted. */
export const wholeReading = (ids) => ({
  ids: Int32Array.from(ids.slice(0, -1)),
  kept: Int32Array.from(ids.slice(1), (_, place) => place),
  targets: Int32Array.from(ids.slice(1)),
});

export const learnerFor = ({ weightFiles, architecture }, trained, { vocabulary = undefined, labels = 0 } = {}) => ({
  source: { weightFiles, embedding: architecture.embedding, vocabulary },
  ...{ labels, trained, rank: 4, alpha: 8 },
});

/** Trains all of a model's weights, with a checkpoint at each of `stops`. `room` is scratch space. */
export async function trainingLosses(model, { schedule, batches }, room, options = {}) {
  const { precision = "fp32", placement = {}, stops = [batches.length] } = options;
  const [store, folder, learner] = [new Store(room), join(room, "graph"), learnerFor(model, "all-weights")];
  const arithmetic = await modelArithmetic(model, precision, placement.device);
  compileTraining({ architecture: model.architecture, learner, arithmetic }, folder, placement.device);
  const steps = batches.map((batch) => batch.map(wholeReading));
  const run = { folder, learner, placement, run: "run", seed: 1, schedule, steps: steps.length };
  for (const [leg, until] of stops.entries())
    await trainLeg.run({ ...run, batches: steps.slice(stops[leg - 1] ?? 0, until), until }, store);
  return findCheckpoint(store, "run").losses;
}
