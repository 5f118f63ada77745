import { compile, graphFile } from "./compile.js";
import { Layers } from "./layers.js";
import type { Arithmetic } from "./linear.js";
import { buildStates, readingFeeds, type Reading } from "./losses.js";
import type { Matrix } from "./matrix.js";
import type { Model } from "./model.js";
import { session, type Device } from "./runtime.js";
import { Safetensors } from "./safetensors.js";

/** Writes a model without its output layer. */
export function compileTrunk({ architecture, weightFiles }: Model, arithmetic: Arithmetic, folder: string): void {
  compile(folder, (graph) => {
    const layers = new Layers(graph, arithmetic, new Safetensors(weightFiles));
    const [ids, kept] = ["ids", "kept"].map((name) => graph.input(name, "int32", [1, name]));
    graph.output("states", buildStates(layers, architecture, { ids, kept }));
  });
}

/** A stretch of text for the model to read, and the places whose hidden state is wanted. */
export type Window = Pick<Reading, "ids" | "kept">;

/** The final hidden states: [kept, width]. */
export async function runTrunk(folder: string, window: Window, device?: Device): Promise<Matrix> {
  const run = await session("model", folder, () => graphFile(folder), { device });
  const { states } = await run(readingFeeds(window));
  return { shape: [window.kept.length, states.length / window.kept.length], data: states };
}
