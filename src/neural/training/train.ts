import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../errors.js";
import { range } from "../../stats/arrays.js";
import { seededRandom } from "../../stats/random.js";
import type { Task } from "../../work/task.js";
import type { Reading } from "../losses.js";
import { release, type Device, type Placement } from "../runtime.js";
import type { FloatTensor } from "../safetensors.js";
import { openWeights } from "../weights.js";
import { PARTS, planStep, type Schedule, type Tensors, type TrainingState } from "./adamw.js";
import { findCheckpoint, loadState, saveCheckpoint, stepsTaken } from "./checkpoint.js";
import type { Engine } from "./engine.js";
import type { Blueprint, Learner } from "./learner.js";
import { looped } from "./looped.js";
import { stepped } from "./stepped.js";
import type { Parameter } from "./training-layers.js";

/** About how many times a processor's work each device gets through, for cutting work to size. */
export const DEVICE_PACE: Record<Device, number> = { cpu: 1, webgpu: 4, cuda: 20 };

export const engineFor = (device?: Device): Engine => (device === "webgpu" ? stepped : looped);

const parametersFile = (folder: string): string => join(folder, "parameters.json");
const readParameters = (folder: string): Parameter[] => JSON.parse(readFileSync(parametersFile(folder), "utf8"));

export function compileTraining(blueprint: Blueprint, folder: string, device?: Device): Parameter[] {
  const parameters = engineFor(device).compile(blueprint, folder);
  writeFileSync(parametersFile(folder), JSON.stringify(parameters));
  return parameters;
}

export function initialState(parameters: readonly Parameter[], { source }: Learner, seed: number): TrainingState {
  const [base, random] = [openWeights(source), seededRandom(seed)];
  const zeros = ({ shape }: Parameter): FloatTensor => ({
    shape,
    data: new Float32Array(shape.reduce((a, b) => a * b)),
  });
  const start = (parameter: Parameter): FloatTensor => {
    const { name, shape, spread } = parameter;
    if (spread === undefined) return base.read(name);
    const { data } = zeros(parameter);
    return { shape, data: spread > 0 ? data.map(() => spread * (2 * random() - 1)) : data };
  };
  const each = (make: typeof zeros): Tensors =>
    Object.fromEntries(parameters.map((parameter) => [parameter.name, make(parameter)]));
  return { weights: each(start), first: each(zeros), second: each(zeros) };
}

const releaseState = (state: TrainingState): void =>
  PARTS.forEach((part) => Object.values(state[part]).forEach(release));

/** Where the training graph is, and where it runs. */
export interface Workshop {
  folder: string;
  learner: Learner;
  placement: Placement;
}

/** Some steps of a run, from its checkpoint on. */
export interface Leg extends Workshop {
  /** Names the run's checkpoint, and stands for all that the run depends on. */
  run: string;
  seed: number;
  schedule: Schedule;
  /** The readings of each step of this leg. */
  batches: Reading[][];
  /** The number of the step after this leg's last, and the run's length. */
  until: number;
  steps: number;
}

export const trainLeg: Task<Leg, boolean> = {
  name: "trainLeg",
  module: import.meta.url,
  identity: ({ run, until }) => ({ run, until }),
  chain: ({ run }) => run,
  isUndone: ({ run, until }, store) => stepsTaken(store, run) < until,
  async run({ folder, learner, placement, run, seed, schedule, batches, until, steps }, store) {
    const parameters = readParameters(folder);
    const checkpoint = findCheckpoint(store, run);
    const state = checkpoint ? loadState(store, checkpoint) : initialState(parameters, learner, seed);
    const losses = checkpoint?.losses ?? [];
    if (losses.length !== until - batches.length)
      throw new UserError("A checkpoint was changed during the run. Run it again.");

    const planned = batches.map((batch, step) => planStep(batch, losses.length + step, steps, schedule));
    const outcomes = await engineFor(placement.device).run(state, planned, { folder, parameters, placement });
    planned.forEach(({ settings }, step) => {
      if (!Number.isFinite(outcomes.norms[step]))
        throw new UserError(`Training diverged at step ${losses.length + 1}. Lower --learning-rate.`);
      losses.push(outcomes.losses[step] / settings.count);
    });
    await saveCheckpoint(store, run, { state, losses, parameters }, until === steps);
    releaseState(state);
    return true;
  },
};

const STANDING_STILL: Schedule = { learningRate: 0, warmUp: 0, clip: 1, weightDecay: 0 };

/** The seconds that a token's gradient takes here: the gap between a long step and a short one, after a warm-up. */
export const rehearse: Task<Workshop & { reading: Reading }, number> = {
  name: "rehearse",
  module: import.meta.url,
  identity: (input) => ({ ...input, folder: undefined }),
  async run({ folder, learner, placement, reading }) {
    const parameters = readParameters(folder);
    const [state, more] = [initialState(parameters, learner, 0), 2 * DEVICE_PACE[placement.device ?? "cpu"]];
    const seconds: number[] = [];
    for (const count of [1, 1, 1 + more]) {
      const step = planStep(
        range(count).map(() => reading),
        0,
        1,
        STANDING_STILL,
      );
      const began = performance.now();
      await engineFor(placement.device).run(state, [step], { folder, parameters, placement });
      seconds.push((performance.now() - began) / 1000);
    }
    releaseState(state);
    return Math.max(0, seconds[2] - seconds[1]) / (more * reading.ids.length);
  },
};
