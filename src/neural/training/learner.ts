import type { Architecture } from "../family.js";
import { gradients } from "../gradients.js";
import type { Graph, Value } from "../graph.js";
import type { Arithmetic } from "../linear.js";
import { buildLosses, LABEL_TABLE, type ReadingValues } from "../losses.js";
import { OUTPUT_BIAS } from "../output-layer.js";
import { openWeights, type WeightSource } from "../weights.js";
import { TrainingLayers, type Adaptation, type Declare, type Parameter } from "./training-layers.js";

/** A model, and what of it learns. */
export interface Learner extends Adaptation {
  source: WeightSource;
  /** How many label tokens it learns, if any. */
  labels: number;
}

/** All that the graph of a training run depends on. */
export interface Blueprint {
  architecture: Architecture;
  learner: Learner;
  arithmetic: Arithmetic;
}

// What is new to the model has far to go, so it learns faster. A label's figures are in typical embedding weights.
const LABEL_SPREAD = 0.65;
const LABEL_PACE = 75;
const BIAS_PACE = 10;

/** The sum of a reading's losses, and its slope along each parameter. */
export function buildGradient(
  graph: Graph,
  { architecture, learner, arithmetic }: Blueprint,
  reading: ReadingValues,
  declare: Declare,
): { parameters: Parameter[]; slopes: Value[]; loss: Value } {
  const { source, labels } = learner;
  const weights = openWeights(source);
  const layers = new TrainingLayers(graph, arithmetic, weights, learner, declare);
  if (labels > 0) {
    const { data } = weights.read(source.embedding);
    const size = Math.sqrt(data.reduce((total, value) => total + value * value, 0) / data.length);
    const shape = [labels, architecture.width];
    layers.learn({ name: LABEL_TABLE, shape, spread: LABEL_SPREAD * size, pace: LABEL_PACE * size });
  }
  if (source.vocabulary) layers.learn({ name: OUTPUT_BIAS, shape: [source.vocabulary.length], pace: BIAS_PACE });

  const losses = buildLosses(layers, architecture, reading, labels);
  return {
    parameters: [...layers.parameters.values()],
    slopes: gradients(graph, losses, [...layers.parameters.keys()]),
    loss: graph.op("ReduceSum", [losses], { keepdims: 0n }),
  };
}
