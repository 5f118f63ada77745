import { Graph, type Value } from "./graph.js";
import { row, zeros, type Matrix } from "./matrix.js";
import type { FloatTensor } from "./safetensors.js";
import { session } from "./runtime.js";

export type Precision = "int8" | "fp32";

/**
 * How products are done. `signed` and `unsigned` give each token one 8-bit scale, or balanced tokens one between them.
 * They give the same numbers; which is right depends on the processor. `blocks` is slower, and gives each block of a
 * token's inputs its own scale. `plain` is `fp32` for devices.
 */
export type Arithmetic = "fp32" | "plain" | "signed" | "unsigned" | "blocks";

const BLOCK = 32;
const MIDDLE = 128;

/** The code for zero in inputs that are hardly ever negative. */
const LOW_ZERO = 32;

/** Each column is scaled to its own largest weight. */
function quantiseColumns(
  { shape: [rows, columns], data }: FloatTensor,
  offset: number,
): { codes: Uint8Array; scales: Float32Array } {
  const scales = new Float32Array(columns).fill(1e-30);
  for (let at = 0, r = 0; r < rows; r++) {
    for (let c = 0; c < columns; c++, at++) {
      const size = Math.abs(data[at]);
      if (size > scales[c]) scales[c] = size;
    }
  }
  const steps = scales.map((largest) => 127 / largest);
  const codes = new Uint8Array(data.length);
  for (let at = 0, r = 0; r < rows; r++) {
    // Shifted above zero, truncation rounds, and is several times faster than Math.round.
    for (let c = 0; c < columns; c++, at++) codes[at] = ((data[at] * steps[c] + MIDDLE + 0.5) | 0) - MIDDLE + offset;
  }
  return { codes, scales: scales.map((largest) => largest / 127) };
}

function blockProduct(graph: Graph, x: Value, { shape: [inputs, outputs], data }: FloatTensor): Value {
  const blocks = Math.ceil(inputs / BLOCK);
  const [codes, scales] = [new Uint8Array(outputs * blocks * BLOCK).fill(MIDDLE), new Float32Array(outputs * blocks)];
  for (let block = 0; block < blocks; block++) {
    const rows = Math.min(BLOCK, inputs - block * BLOCK);
    const part = quantiseColumns(
      { shape: [rows, outputs], data: data.subarray(block * BLOCK * outputs, (block * BLOCK + rows) * outputs) },
      MIDDLE,
    );
    for (let output = 0; output < outputs; output++) {
      const place = output * blocks + block;
      scales[place] = part.scales[output];
      for (let row = 0; row < rows; row++) codes[place * BLOCK + row] = part.codes[row * outputs + output];
    }
  }
  // Accuracy level 4 has the inputs cut into 8-bit blocks too.
  const sizes = { K: BigInt(inputs), N: BigInt(outputs), bits: 8n, block_size: BigInt(BLOCK), accuracy_level: 4n };
  return graph.op(
    "com.microsoft.MatMulNBits",
    [x, graph.constant(codes, [outputs, blocks, BLOCK]), graph.constant(scales)],
    sizes,
  );
}

/** How inputs are put in 8 bits. */
export interface Coding {
  /** The least that an input can be, if that is only a little under zero. It nearly doubles the resolution. */
  floor?: number;
  /** Noise within half a step, added before rounding, so that inputs smaller than a step still count on average. */
  dither?: Value;
}

export interface LinearLayer extends Coding {
  /** [inputs, outputs] */
  weight: FloatTensor;
  bias?: Float32Array;
}

export const hasTokenScales = (arithmetic: Arithmetic): boolean => arithmetic === "signed" || arithmetic === "unsigned";

/** A tensor in 8 bits, with one scale, or as the right side of a product one for each column. */
interface Coded {
  codes: Value;
  scale: Value;
  zero: Value;
}

/** The code for zero on the right side of a product. Signed codes need none. */
const zeroCode = (graph: Graph, signed: boolean): Value => (signed ? "" : graph.constant(Uint8Array.of(MIDDLE), []));

const integerProduct = (graph: Graph, left: Coded, right: Coded, bias: Value = ""): Value =>
  graph.op("com.microsoft.MatMulIntegerToFloat", [
    left.codes,
    right.codes,
    left.scale,
    right.scale,
    left.zero,
    right.zero,
    bias,
  ]);

function codedColumns(graph: Graph, arithmetic: Arithmetic, weight: FloatTensor): Coded {
  const signed = arithmetic === "signed";
  const { codes, scales } = quantiseColumns(weight, signed ? 0 : MIDDLE);
  return {
    codes: graph.constant(signed ? new Int8Array(codes.buffer) : codes, weight.shape),
    scale: graph.constant(scales),
    zero: zeroCode(graph, signed),
  };
}

/** Each token has its own scale, as a few are far larger than the rest. */
function codedProduct(graph: Graph, x: Value, weight: Coded, { floor, dither }: Coding): Value {
  const zero = floor === undefined ? MIDDLE : LOW_ZERO;
  const scale = graph.op("Max", [
    graph.divide(graph.reduce("Max", x, -1), 255 - zero),
    graph.divide(floor ?? graph.reduce("Min", x, -1), -zero),
    graph.scalar(1e-30),
  ]); // [1, tokens, 1]
  const tokenScales = graph.reshape(scale, -1);
  const zeroPoint = graph.constant(Uint8Array.of(zero), []);
  const zeroPoints = graph.op("Expand", [zeroPoint, graph.op("Shape", [tokenScales])]);
  const shaken = dither ? graph.add(x, graph.multiply(dither, scale)) : x;
  const codes = graph.op("QuantizeLinear", [shaken, tokenScales, zeroPoints], { axis: 1n });
  return graph.multiply(integerProduct(graph, { codes, scale: graph.scalar(1), zero: zeroPoint }, weight), scale);
}

/** [1, tokens, inputs] to [1, tokens, outputs]. */
export function linear(
  graph: Graph,
  arithmetic: Arithmetic,
  x: Value,
  { weight, bias, ...coding }: LinearLayer,
): Value {
  const addBias = (product: Value): Value => (bias ? graph.add(product, graph.constant(bias)) : product);
  if (arithmetic === "fp32" || arithmetic === "plain")
    return addBias(graph.op("MatMul", [x, graph.constant(weight.data, weight.shape)]));
  if (arithmetic === "blocks") return addBias(blockProduct(graph, x, weight));

  return addBias(codedProduct(graph, x, codedColumns(graph, arithmetic, weight), coding));
}

export interface BiasedLayer {
  /** [inputs, outputs] */
  weight: Matrix;
  bias: Float32Array;
}

export function someOutputs({ weight, bias }: BiasedLayer, first: number, count: number): BiasedLayer {
  const part = zeros(weight.shape[0], count);
  for (let input = 0; input < part.shape[0]; input++)
    row(part, input).set(row(weight, input).subarray(first, first + count));
  return { weight: part, bias: bias.slice(first, first + count) };
}

/** As `linear`, for several layers on inputs that are balanced. In 8 bits all the tokens then share a scale. */
export function balancedLinears(
  graph: Graph,
  arithmetic: Arithmetic,
  x: Value,
  layers: readonly BiasedLayer[],
): Value[] {
  if (!hasTokenScales(arithmetic)) return layers.map((layer) => linear(graph, arithmetic, x, layer));
  const [codes, scale, zero] = graph.ops("DynamicQuantizeLinear", [x], 3);
  return layers.map(({ weight, bias }) =>
    integerProduct(graph, { codes, scale, zero }, codedColumns(graph, arithmetic, weight), graph.constant(bias)),
  );
}

/** `x` times a matrix that is being trained, or its transpose. In 8 bits the matrix is coded anew on each run. */
export function changingProduct(
  graph: Graph,
  arithmetic: Arithmetic,
  x: Value,
  weight: Value,
  { transposed, ...coding }: Coding & { transposed: boolean },
): Value {
  const oriented = (matrix: Value): Value => (transposed ? graph.transpose(matrix) : matrix);
  if (!hasTokenScales(arithmetic)) return graph.op("MatMul", [x, oriented(weight)]);

  const signed = arithmetic === "signed";
  const largest = graph.add(graph.reduce("Max", graph.op("Abs", [weight]), Number(transposed)), 1e-30);
  const zero = graph.constant(signed ? Int8Array.of(0) : Uint8Array.of(MIDDLE), []);
  const codes = graph.op("QuantizeLinear", [graph.multiply(weight, graph.divide(127, largest)), graph.scalar(1), zero]);
  const scale = graph.reshape(graph.divide(largest, 127), -1);
  return codedProduct(graph, x, { codes: oriented(codes), scale, zero: zeroCode(graph, signed) }, coding);
}

/** Without VNNI, x86 adds signed 8-bit products in 16 bits, which overflow. A product of ones shows whether it does. */
export async function chooseArithmetic(precision: Precision): Promise<Arithmetic> {
  if (precision === "fp32") return "fp32";
  const size = 64;
  const ones = new Float32Array(size * size).fill(1);
  const run = await session("probe", "", () => {
    const graph = new Graph();
    const layer = { weight: { shape: [size, size], data: ones } };
    graph.output("y", linear(graph, "signed", graph.input("x", "float32", [1, size, size]), layer));
    return graph.encode();
  });
  const { y } = await run({ x: { shape: [1, size, size], data: ones } });
  return y.every((sum) => Math.abs(sum - size) < 0.01) ? "signed" : "unsigned";
}
