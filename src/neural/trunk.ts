import type { Runner } from "../work/runner.js";
import { BalancedLayers, type BalancedJunction } from "./balanced-layers.js";
import { calibrate, compileCalibration, planCalibration } from "./calibration.js";
import { compile, graphFile, type Compiled, type Compiler } from "./compile.js";
import { hasTokenScales, type Arithmetic } from "./linear.js";
import { buildStates, readingFeeds, type Reading } from "./losses.js";
import type { Matrix } from "./matrix.js";
import type { Model } from "./model.js";
import { session, type Device } from "./runtime.js";
import { Safetensors } from "./safetensors.js";

/** Writes a model without its output layer. */
export function compileTrunk(
  { architecture, weightFiles }: Model,
  arithmetic: Arithmetic,
  folder: string,
  junctions: readonly BalancedJunction[] = [],
): void {
  compile(folder, (graph) => {
    const layers = new BalancedLayers(graph, arithmetic, new Safetensors(weightFiles), junctions);
    const [ids, kept] = ["ids", "kept"].map((name) => graph.input(name, "int32", [1, name]));
    graph.output("states", buildStates(layers, architecture, { ids, kept }));
  });
}

/** The model for `runTrunk`, balanced where the arithmetic gains by it. */
export async function planTrunk(
  model: Model,
  arithmetic: Arithmetic,
  compiler: Compiler,
  threads: Runner,
): Promise<Compiled> {
  const { folder, prepare } = compiler((folder) => compileCalibration(model, arithmetic, folder));
  const calibrations = hasTokenScales(arithmetic) ? [planCalibration(model, folder)] : [];
  const [junctions] = await threads.collect(calibrate, calibrations, undefined, prepare);
  return compiler((folder) => compileTrunk(model, arithmetic, folder, junctions));
}

/** A stretch of text for the model to read, and the places whose hidden state is wanted. */
export type Window = Pick<Reading, "ids" | "kept">;

/** The final hidden states: [kept, width]. */
export async function runTrunk(folder: string, window: Window, device?: Device): Promise<Matrix> {
  const run = await session("model", folder, () => graphFile(folder), { device });
  const { states } = await run(readingFeeds(window));
  return { shape: [window.kept.length, states.length / window.kept.length], data: states };
}
