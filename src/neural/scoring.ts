import type { Task } from "../work/task.js";
import { compile, graphFile } from "./compile.js";
import type { Architecture } from "./family.js";
import { Layers } from "./layers.js";
import type { Arithmetic } from "./linear.js";
import { buildLosses, readingFeeds, readingInputs, tokensIn, type Reading } from "./losses.js";
import { session, type Device } from "./runtime.js";
import type { Weights } from "./weights.js";

export function compileScoring(
  architecture: Architecture,
  { weights, labels }: { weights: Weights; labels: number },
  arithmetic: Arithmetic,
  folder: string,
): void {
  compile(folder, (graph) =>
    graph.output(
      "losses",
      buildLosses(new Layers(graph, arithmetic, weights), architecture, readingInputs(graph, labels), labels),
    ),
  );
}

interface ScoringInput {
  /** Stands for the weights that are compiled in `folder`. */
  weights: string;
  folder: string;
  device: Device;
  readings: Reading[];
}

/** The loss in nats of each reading's targets. */
export const scoreReadings: Task<ScoringInput, Float32Array[]> = {
  name: "scoreReadings",
  module: import.meta.url,
  identity: (input) => ({ ...input, folder: undefined }),
  weight: ({ readings }) => tokensIn(readings),
  async run({ folder, device, readings }) {
    const run = await session("model", folder, () => graphFile(folder), { device });
    const losses: Float32Array[] = [];
    for (const reading of readings) losses.push((await run(readingFeeds(reading))).losses);
    return losses;
  },
};
