// A whole language model, from tokens to their losses. Training differentiates the same graph that scores.
import { range, sum } from "../stats/arrays.js";
import { crossEntropy } from "./cross-entropy.js";
import type { Architecture } from "./family.js";
import type { Graph, Value } from "./graph.js";
import type { Layers } from "./layers.js";
import { OUTPUT_WEIGHT } from "./output-layer.js";
import type { Feed } from "./runtime.js";

/** The name of the [labels, width] table whose rows are added to the embeddings of label tokens. */
export const LABEL_TABLE = "labels.weight";

/** What the model reads at once. */
export interface Reading {
  ids: Int32Array;
  /** With learned labels: each token's row of the `LABEL_TABLE`, or -1. */
  labels?: Int32Array;
  /** The places whose prediction counts, and the token that follows each. */
  kept: Int32Array;
  targets: Int32Array;
}

export const tokensIn = (readings: readonly Reading[]): number => sum(readings.map(({ ids }) => ids.length));

/** A reading inside a graph. Each part is [1, its length]. */
export type ReadingValues = { [Part in keyof Reading]: Value };

/** `labels` counts the rows of the `LABEL_TABLE`, if there is one. */
export function readingInputs(graph: Graph, labels: number): ReadingValues {
  const input = (name: keyof Reading, length: string): Value => graph.input(name, "int32", [1, length]);
  const [ids, kept, targets] = [input("ids", "tokens"), input("kept", "kept"), input("targets", "kept")];
  return { ids, kept, targets, labels: labels > 0 ? input("labels", "tokens") : undefined };
}

export const readingFeeds = (reading: Partial<Reading>): Record<string, Feed> =>
  Object.fromEntries(
    Object.entries(reading).flatMap(([name, data]) => (data ? [[name, { shape: [1, data.length], data }]] : [])),
  );

/** The final hidden states at the kept places, [1, kept, width]. */
export function buildStates(
  layers: Layers,
  architecture: Architecture,
  reading: Omit<ReadingValues, "targets">,
  labels = 0,
): Value {
  const { graph } = layers;
  let embedded = layers.embed(architecture.embedding, layers.padded(reading.ids));
  if (reading.labels) {
    const column = graph.reshape(layers.padded(reading.labels), 1, -1, 1);
    const marks = graph.cast(graph.op("Equal", [column, graph.constant(Int32Array.from(range(labels)))]), "float32");
    embedded = graph.add(embedded, graph.op("MatMul", [marks, layers.weight(LABEL_TABLE)]));
  }
  return graph.op("Gather", [
    graph.reshape(architecture.trunk(layers, embedded), -1, architecture.width),
    reading.kept,
  ]);
}

/** Each target's loss in nats, [1, kept, 1]. */
export function buildLosses(layers: Layers, architecture: Architecture, reading: ReadingValues, labels: number): Value {
  const table = layers.weights.has(OUTPUT_WEIGHT) ? OUTPUT_WEIGHT : architecture.embedding;
  const states = buildStates(layers, architecture, reading, labels);
  return crossEntropy(layers, table, states, layers.graph.reshape(reading.targets, 1, -1, 1));
}
