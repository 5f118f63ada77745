import { batches, sum } from "../../stats/arrays.js";
import type { Runner } from "../../work/runner.js";
import type { Compiled } from "../compile.js";
import { tokensIn, type Reading } from "../losses.js";
import type { Device } from "../runtime.js";
import type { Schedule } from "./adamw.js";
import { dropIfDamaged, stepsTaken } from "./checkpoint.js";
import type { Learner } from "./learner.js";
import { DEVICE_PACE, trainLeg, type Leg } from "./train.js";

export interface TrainingRun {
  /** Names the run's checkpoint, and stands for all that the run depends on. */
  run: string;
  seed: number;
  steps: Reading[][];
}

export interface Trainer {
  compiled: Compiled;
  learner: Learner;
  schedule: Schedule;
  device: Device;
  /** The cores to share among the runs. */
  cores: number;
}

/** The tokens between checkpoints. One of all the weights takes seconds to write. */
const legTokens = ({ learner, device }: Trainer): number =>
  DEVICE_PACE[device] * (learner.trained === "all-weights" ? 120_000 : 40_000);

/** Takes runs from their checkpoints to their ends, side by side, a leg at a time. */
export async function trainAll(runs: readonly TrainingRun[], trainer: Trainer, threads: Runner): Promise<void> {
  const { compiled, learner, schedule, device, cores } = trainer;
  const queues = runs.map(({ run, seed, steps }) => {
    dropIfDamaged(threads.store, run);
    let until = stepsTaken(threads.store, run);
    return batches(steps.slice(until), tokensIn, legTokens(trainer)).map((leg) => {
      until += leg.length;
      return { run, seed, batches: leg, until, steps: steps.length };
    });
  });
  const work = (legs: Pick<Leg, "batches">[]): number => sum(legs.flatMap((leg) => leg.batches.map(tokensIn)));
  const stage = threads.progress.start("Fine-tuning", work(queues.flat()));
  try {
    for (;;) {
      const open = queues.filter((queue) => queue.length > 0);
      if (open.length === 0) return;
      // On a cluster each turn waits in the queue, so a job takes a run to its end.
      const next = open.flatMap((queue) => queue.splice(0, threads.cluster ? Infinity : 1));
      const atOnce = Math.max(1, Math.min(open.length, threads.workers));
      const placement = { device, threads: Math.max(1, Math.floor(cores / atOnce)) };
      const legs = next.map((leg) => ({ ...leg, folder: compiled.folder, learner, schedule, placement }));
      await threads.run(trainLeg, legs, threads.cluster && "Fine-tuning", compiled.prepare);
      stage.advance(work(next));
    }
  } finally {
    stage.end();
  }
}
