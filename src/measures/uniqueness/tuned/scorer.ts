import { modelArithmetic, type Compiler } from "../../../neural/compile.js";
import { tokensIn } from "../../../neural/losses.js";
import { bytesToRun } from "../../../neural/memory-needs.js";
import { compileScoring, scoreReadings } from "../../../neural/scoring.js";
import { tunedWeights } from "../../../neural/training/tuned-weights.js";
import type { Learner } from "../../../neural/training/learner.js";
import { batches } from "../../../stats/arrays.js";
import { contentKey } from "../../../work/hash.js";
import type { Runner } from "../../../work/runner.js";
import { modelThreads, type Instrument } from "../instrument.js";
import type { Script } from "./script.js";
import type { Stretch } from "./stretches.js";
import type { Tuning } from "./tuning.js";

/** About two seconds of work. */
const UNIT_TOKENS = 4000;

export function learnerOf({ model }: Instrument, script: Script, { trained, rank, alpha }: Tuning): Learner {
  const source = {
    weightFiles: model.weightFiles,
    embedding: model.architecture.embedding,
    vocabulary: script.vocabulary,
  };
  return { source, labels: script.learnedLabels, trained, rank, alpha };
}

/** Threads for scoring with a whole model. */
export function scoringThreads(runner: Runner, instrument: Instrument, { vocabulary }: Script): Runner {
  const { architecture } = instrument.model;
  const bytes = bytesToRun(architecture, instrument.precision, vocabulary?.length ?? architecture.vocabulary);
  return modelThreads(runner, instrument, bytes);
}

export interface Swap {
  stretch: Stretch;
  label: number;
}

/** Gives the losses of each swap's tokens. */
export type Scorer = (swaps: readonly Swap[], title: string) => Promise<Float32Array[]>;

/** Scores with the model that `run` trained. */
export async function openScorer(
  run: string,
  learner: Learner,
  { model, precision, device }: Instrument,
  { compiler, threads }: { compiler: Compiler; threads: Runner },
): Promise<Scorer> {
  const { labels, source } = learner;
  const arithmetic = await modelArithmetic(model, precision, device, threads);
  const { folder, prepare } = compiler((folder) =>
    compileScoring(
      model.architecture,
      { weights: tunedWeights(threads.store, run, learner), labels },
      arithmetic,
      folder,
    ),
  );
  const weights = contentKey([run, source.vocabulary]);
  return async (swaps, title) => {
    const windows = swaps.map(({ stretch, label }) => stretch.readings(label));
    const units = batches(windows, tokensIn, UNIT_TOKENS).map((some) => ({
      weights,
      folder,
      device,
      readings: some.flat(),
    }));
    const losses = (await threads.collect(scoreReadings, units, title, prepare)).flat();
    let next = 0;
    return windows.map(({ length }) =>
      Float32Array.from(losses.slice(next, (next += length)).flatMap((part) => [...part])),
    );
  };
}
