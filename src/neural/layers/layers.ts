import { range } from "../../stats/arrays.js";
import type { Weights } from "../models/weights.js";
import { outerSum, rows, summedOverTokens, transposedRows } from "../onnx/gradients.js";
import type { Graph, Value } from "../onnx/graph.js";
import { transpose, type Matrix } from "../onnx/matrix.js";
import { linear, trainableProduct, type QuantizeOptions } from "../quantization/linear.js";
import type { Arithmetic } from "../quantization/precision.js";
import { causalAttention } from "./attention.js";

/** The most tokens that a model reads at once. */
export const MAX_WINDOW = 1024;

/** The least value of GELU. */
export const GELU_FLOOR = -0.171;

const ATTENTION_BLOCKS = 4;

/** Over this step, GELU's rise gives its gradient to within 0.002. */
const GELU_STEP = 2 ** -8;

export interface Heads {
  queries: number;
  /** Fewer than `queries` where a group of queries shares its keys and values. */
  keys: number;
  size: number;
}

export interface DenseOptions {
  /** PyTorch stores weights as [outputs, inputs], and GPT-2 the other way round. */
  inputsFirst?: boolean;
  floor?: number;
}

/** The parts that transformers are made of. Each takes [1, tokens, width], and finds its weights by name. */
export class Layers {
  constructor(
    readonly graph: Graph,
    readonly arithmetic: Arithmetic,
    readonly weights: Weights,
  ) {}

  /** A device gains more from a few large products in attention than from skipping the future. */
  private get blocks(): number {
    return this.arithmetic === "device" ? 1 : ATTENTION_BLOCKS;
  }

  weight(name: string): Value {
    return this.graph.once(`weight ${name}`, () => {
      const { data, shape } = this.weights.read(name);
      return this.graph.constant(data, shape);
    });
  }

  /** The layer's bias, if it has one. */
  bias(layer: string): Value | undefined {
    return this.weights.has(`${layer}.bias`) ? this.weight(`${layer}.bias`) : undefined;
  }

  embed(name: string, ids: Value): Value {
    return this.graph.op("Gather", [this.weight(name), ids]);
  }

  /** Lengthens a few tokens' `numbers` with zeros: the runtime crashes on an empty block of attention. */
  padded(numbers: Value): Value {
    const { graph, blocks } = this;
    if (blocks === 1) return numbers;
    const lacking = graph.subtract(graph.integers(0, blocks), graph.op("Shape", [numbers]));
    const after = graph.op("Max", [lacking, graph.integers(0)]);
    return graph.op("Pad", [numbers, graph.op("Concat", [graph.integers(0, 0), after], { axis: 0n })]);
  }

  /** Counts the tokens of `x` from zero: [1, tokens]. */
  positions(x: Value): Value {
    const { graph } = this;
    const all = graph.constant(Int32Array.from(range(MAX_WINDOW)), [1, MAX_WINDOW]);
    const length = graph.op("Shape", [x], { start: 1n, end: 2n });
    return graph.slice(all, graph.integers(0), length, 1);
  }

  /** `x` times a stored matrix, or its transpose. */
  product(name: string, x: Value, { transposed, ...quantizing }: QuantizeOptions & { transposed: boolean }): Value {
    const stored = this.weights.read(name) as Matrix;
    return linear(this.graph, this.arithmetic, x, { weight: transposed ? transpose(stored) : stored, ...quantizing });
  }

  dense(name: string, x: Value, { inputsFirst = false, floor }: DenseOptions = {}): Value {
    const { graph } = this;
    const weight = `${name}.weight`;
    const bias = this.bias(name);
    const product = this.product(weight, x, { transposed: !inputsFirst, floor });
    // A weight that learns is in the graph under its own name.
    return graph.withGradient([x, weight, bias ?? ""], bias ? graph.add(product, bias) : product, (gradient) => [
      () => this.product(weight, gradient, { transposed: inputsFirst }),
      () => (inputsFirst ? this.outerSum(x, gradient) : this.outerSum(gradient, x)),
      () => summedOverTokens(graph, gradient),
    ]);
  }

  /** As `outerSum`, in 8 bits where the other products are. Each column of `a` and of `b` has its own scale. */
  private outerSum(a: Value, b: Value): Value {
    const { graph, arithmetic } = this;
    if (arithmetic !== "int8") return outerSum(graph, a, b);
    return rows(
      graph,
      trainableProduct(graph, arithmetic, transposedRows(graph, a), rows(graph, b), { transposed: false }),
    );
  }

  layerNorm(name: string, x: Value, epsilon: number): Value {
    return this.graph.op("LayerNormalization", [x, this.weight(`${name}.weight`), this.weight(`${name}.bias`)], {
      epsilon,
    });
  }

  /** `offset` is added to each stored gain. */
  rmsNorm(name: string, x: Value, epsilon: number, offset: number): Value {
    const gains = this.graph.add(this.weight(`${name}.weight`), offset);
    return this.graph.op("SimplifiedLayerNormalization", [x, gains], { epsilon, axis: -1n });
  }

  /**
   * The tanh approximation, unless `isExact`. The exact form's gradient is a finite difference, and so is the other's
   * beside 8-bit products, where that takes a third of the time.
   */
  gelu(x: Value, isExact = false): Value {
    const { graph } = this;
    const gelu = (values: Value): Value =>
      graph.op(isExact ? "com.microsoft.Gelu" : "com.microsoft.FastGelu", [values]);
    const y = gelu(x);
    if (this.arithmetic !== "int8" && !isExact) return y;
    return graph.withGradient([x], y, (gradient) => [
      () => graph.multiply(graph.subtract(gelu(graph.add(x, GELU_STEP)), y), gradient, 1 / GELU_STEP),
    ]);
  }

  silu(x: Value): Value {
    return this.graph.multiply(x, this.graph.op("Sigmoid", [x]));
  }

  /** RoPE: rotates the first dimensions of each head by its token's position: one pair for each frequency, a half apart. */
  rotation(frequencies: readonly number[]): (x: Value, heads: number) => Value {
    const { graph } = this;
    const angles = range(MAX_WINDOW).flatMap((position) => frequencies.map((frequency) => position * frequency));
    const tables = [Math.cos, Math.sin].map((wave) =>
      graph.constant(Float32Array.from(angles, wave), [MAX_WINDOW, frequencies.length]),
    );
    return (x, heads) =>
      graph.op("com.microsoft.RotaryEmbedding", [x, graph.integers(0), ...tables], {
        num_heads: BigInt(heads),
        rotary_embedding_dim: BigInt(2 * frequencies.length),
      });
  }

  /** As `attention`, where one dense layer with its inputs first makes the queries, keys and values, in that order. */
  packedAttention(name: string, x: Value, heads: Heads): Value {
    const packed = this.dense(name, x, { inputsFirst: true });
    const [query, key, value] = this.graph.ops("Split", [packed], 3, { axis: 2n, num_outputs: 3n });
    return this.attention(query, key, value, heads);
  }

  /** Each token attends to itself and those before it. */
  attention(query: Value, key: Value, value: Value, { queries, keys, size }: Heads): Value {
    const { graph, blocks } = this;
    const forEachQuery = (x: Value): Value => {
      if (keys === queries) return x;
      const owners = graph.integers(...range(queries).map((head) => Math.floor((head * keys) / queries)));
      const repeated = graph.op("Gather", [graph.reshape(x, 1, -1, keys, size), owners], { axis: 2n });
      return graph.withGradient([x], graph.reshape(repeated, 1, -1, queries * size), (gradient) => [
        () =>
          graph.reshape(graph.reduce("Sum", graph.reshape(gradient, -1, queries / keys, size), 1), 1, -1, keys * size),
      ]);
    };
    return causalAttention(graph, [query, forEachQuery(key), forEachQuery(value)], { heads: queries, size, blocks });
  }
}
