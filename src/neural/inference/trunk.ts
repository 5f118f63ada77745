import { sum } from "../../stats/arrays.js";
import type { Runner } from "../../work/runner.js";
import type { Task } from "../../work/task.js";
import { buildStates, sequenceFeeds, type Sequence } from "../layers/losses.js";
import type { Architecture } from "../models/family.js";
import type { Model } from "../models/model.js";
import type { Weights } from "../models/weights.js";
import { compile, openGraph, type Compiler } from "../onnx/compile.js";
import { zeros, type Matrix } from "../onnx/matrix.js";
import type { Device } from "../onnx/runtime.js";
import { calibrate, compileCalibration, planCalibration } from "../quantization/calibration.js";
import type { Arithmetic, Execution } from "../quantization/precision.js";
import { SmoothedLayers, type SmoothedPair } from "../quantization/smoothed-layers.js";
import { packStates, type HiddenStates } from "./hidden-states.js";

/** Writes a model without its output layer. */
export function compileTrunk(
  {
    architecture,
    weights,
    pairs = [],
  }: { architecture: Architecture; weights: Weights; pairs?: readonly SmoothedPair[] },
  arithmetic: Arithmetic,
  folder: string,
): void {
  compile(folder, (graph) => {
    const layers = new SmoothedLayers(graph, arithmetic, weights, pairs);
    const [ids, kept] = ["ids", "kept"].map((name) => graph.input(name, "int32", [1, name]));
    graph.output("states", buildStates(layers, architecture, { ids, kept }));
  });
}

/** SmoothQuant's scales, where the arithmetic gains by them. They also suit a lightly tuned copy of the model. */
export async function calibrateTrunk(
  model: Model,
  arithmetic: Arithmetic,
  compiler: Compiler,
  threads: Runner,
): Promise<SmoothedPair[] | undefined> {
  const { folder, prepare } = compiler((folder) => compileCalibration(model, arithmetic, folder));
  const calibrations = arithmetic === "int8" ? [planCalibration(model, folder)] : [];
  const [pairs] = await threads.collect(calibrate, calibrations, undefined, prepare);
  return pairs;
}

/** A stretch of text for the model to read, and the places whose hidden state is wanted. */
export type Window = Pick<Sequence, "ids" | "kept">;

/** The final hidden states: [kept, width]. */
export async function runTrunk(folder: string, window: Window, device?: Device): Promise<Matrix> {
  const run = await openGraph(folder, { device });
  const { states } = await run(sequenceFeeds(window));
  return { shape: [window.kept.length, states.length / window.kept.length], data: states };
}

export interface StatesInput extends Execution {
  windows: Window[];
  /** Stands for the weights that are compiled in `folder`. */
  weights: string;
  folder: string;
}

export const hiddenStates: Task<StatesInput, HiddenStates> = {
  name: "hiddenStates",
  module: import.meta.url,
  identity: (input) => ({ ...input, folder: undefined }),
  weight: ({ windows }) => sum(windows.map(({ ids }) => ids.length)),
  async run({ windows, precision, device, folder }) {
    let all: Matrix | undefined;
    let filled = 0;
    for (const window of windows) {
      const { shape, data } = await runTrunk(folder, window, device);
      all ??= zeros(sum(windows.map(({ kept }) => kept.length)), shape[1]);
      all.data.set(data, filled);
      filled += data.length;
    }
    return packStates(all!, precision);
  },
};
