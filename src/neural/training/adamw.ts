// AdamW is a graph, so that it runs where the tensors are.
import { sum } from "../../stats/arrays.js";
import type { Graph, Value } from "../graph.js";
import type { Reading } from "../losses.js";
import type { Feed, Held } from "../runtime.js";
import type { Parameter } from "./training-layers.js";

export interface Schedule {
  learningRate: number;
  /** The rate rises from zero over this many steps, and then falls to zero at the end. */
  warmUp: number;
  /** The most that a gradient's length can be. */
  clip: number;
  weightDecay: number;
}

/** Each parameter's value, and the decaying sums of its slope and of that slope's square. */
export const PARTS = ["weights", "first", "second"] as const;
export type Part = (typeof PARTS)[number];

export type Tensors = Record<string, Feed | Held>;
export type TrainingState = Record<Part, Tensors>;

/** Where a part of a parameter's state is, in a graph. */
export const stateName = (part: Part, name: string): Value => (part === "weights" ? name : `${part}:${name}`);

const [FIRST_DECAY, SECOND_DECAY, EPSILON] = [0.9, 0.999, 1e-8];

/** The numbers that differ from step to step. `count` is that of its targets. */
export const SETTINGS = ["count", "clip", "stride", "floor", "decay"] as const;
export type Settings<Each> = Record<(typeof SETTINGS)[number], Each>;

/** One step down the mean loss of some readings. */
export interface Step {
  readings: readonly Reading[];
  settings: Settings<number>;
}

/** Step `step` of `steps`, counted from zero. */
export function planStep(readings: readonly Reading[], step: number, steps: number, schedule: Schedule): Step {
  const { learningRate, warmUp, clip, weightDecay } = schedule;
  const rate = learningRate * (step < warmUp ? step / warmUp : (steps - step) / (steps - warmUp));
  // A decaying sum over the sum of its own weights is Adam's corrected mean.
  const [first, second] = [FIRST_DECAY, SECOND_DECAY].map((decay) => (1 - decay ** (step + 1)) / (1 - decay));
  const [stride, floor] = [(rate * Math.sqrt(second)) / first, EPSILON * Math.sqrt(second)];
  const count = sum(readings.map((reading) => reading.targets.length));
  return { readings, settings: { count, clip, stride, floor, decay: rate * weightDecay } };
}

/**
 * The next value of every `stateName`, and the length of the mean gradient before it was clipped.
 * `slopes` are sums over the step's targets.
 */
export function buildUpdate(
  graph: Graph,
  parameters: readonly Parameter[],
  slopes: readonly Value[],
  { count, clip, stride, floor, decay }: Settings<Value>,
): { state: Map<Value, Value>; norm: Value } {
  // Row by row first, since one long sum in 32 bits would lose the small terms.
  const squares = slopes.map((slope) =>
    graph.op("ReduceSum", [graph.op("ReduceSumSquare", [slope, graph.integers(-1)])], { keepdims: 0n }),
  );
  const norm = graph.divide(graph.op("Sqrt", [graph.add(...squares)]), count);
  const scale = graph.divide(graph.op("Min", [graph.divide(clip, graph.add(norm, 1e-6)), graph.scalar(1)]), count);

  const entries = parameters.flatMap(({ name, shape, pace }, place) => {
    const [weights, first, second] = PARTS.map((part) => stateName(part, name));
    const slope = graph.multiply(slopes[place], scale);
    const total = graph.add(graph.multiply(first, FIRST_DECAY), slope);
    const square = graph.add(graph.multiply(second, SECOND_DECAY), graph.multiply(slope, slope));
    const direction = graph.divide(total, graph.add(graph.op("Sqrt", [square]), floor));
    // Biases and gains do not decay.
    const kept = shape.length > 1 ? graph.multiply(weights, graph.subtract(1, graph.multiply(decay, pace))) : weights;
    const moved = graph.subtract(kept, graph.multiply(direction, graph.multiply(stride, pace)));
    return [
      [weights, moved],
      [first, total],
      [second, square],
    ] as const;
  });
  return { state: new Map(entries), norm };
}
