// How a slope passes back through each operator that the models use. Activations are [1, tokens, width].
import type { Graph, InputSlopes, Operation, Value } from "./graph.js";

export type Rule = (graph: Graph, operation: Operation, ...slopes: Value[]) => InputSlopes;

/** [1, tokens, width] as a matrix. */
export const rows = (graph: Graph, x: Value): Value => graph.op("Flatten", [x], { axis: -1n });

/** The slope along a vector that is applied to every token. */
export const summedOverTokens = (graph: Graph, slope: Value): Value =>
  graph.reshape(graph.reduce("Sum", rows(graph, slope), 0), -1);

/** `a` transposed, times `b`: the slope along a matrix, from its inputs and the slope along its outputs. */
export const outerSum = (graph: Graph, a: Value, b: Value): Value =>
  graph.op("Gemm", [rows(graph, a), rows(graph, b)], { transA: 1n });

/** A matrix of activations turned over, as [1, width, tokens]. The runtime does not fold this into a product. */
export const turnedRows = (graph: Graph, x: Value): Value =>
  graph.op("Unsqueeze", [graph.transpose(rows(graph, x)), graph.integers(0)]);

/** As `outerSum`, where `wide` is much the wider. A product that turns over the wide side is nearly twice as slow. */
export const wideOuterSum = (graph: Graph, wide: Value, narrow: Value): Value =>
  graph.transpose(rows(graph, graph.op("MatMul", [turnedRows(graph, narrow), rows(graph, wide)])));

const normalisation =
  (isCentred: boolean): Rule =>
  (graph, { inputs: [x, gains], attributes: { epsilon } }, slope) => {
    const mean = (values: Value): Value => graph.reduce("Mean", values, -1);
    const centred = (values: Value): Value => (isCentred ? graph.subtract(values, mean(values)) : values);
    const offset = centred(x);
    const inverse = graph.divide(
      1,
      graph.op("Sqrt", [graph.add(mean(graph.multiply(offset, offset)), Number(epsilon))]),
    );
    const unit = graph.multiply(offset, inverse);
    return [
      () => {
        const scaled = graph.multiply(slope, gains);
        const along = graph.multiply(unit, mean(graph.multiply(scaled, unit)));
        return graph.multiply(graph.subtract(centred(scaled), along), inverse);
      },
      () => summedOverTokens(graph, graph.multiply(slope, unit)),
      () => summedOverTokens(graph, slope),
    ];
  };

/** GELU's tanh form is x × sigmoid(LINEAR × x + CUBIC × x³). */
const LINEAR = 2 * Math.sqrt(2 / Math.PI);
const CUBIC = 0.044715 * LINEAR;

export const RULES: Record<string, Rule | undefined> = {
  // An operand that is broadcast must be a constant.
  Add: (_graph, _operation, slope) => [() => slope, () => slope],
  Mul: (graph, { inputs: [a, b] }, slope) => [() => graph.multiply(slope, b), () => graph.multiply(slope, a)],
  Reshape: (graph, { inputs: [x] }, slope) => [() => graph.op("Reshape", [slope, graph.op("Shape", [x])])],
  Transpose: (graph, _operation, slope) => [() => graph.transpose(slope)],
  Split: (graph, { attributes: { axis } }, ...slopes) => [() => graph.op("Concat", slopes, { axis })],

  MatMul: (graph, { inputs: [x, matrix] }, slope) => [
    () => graph.op("MatMul", [slope, graph.transpose(matrix)]),
    () => outerSum(graph, x, slope),
  ],

  // Each lookup of a row writes the total of them all. The runtime's own adding scatter is unsafe on several threads.
  Gather: (graph, { inputs: [table, ids] }, slope) => [
    () => {
      const column = graph.reshape(ids, -1, 1);
      const same = graph.cast(graph.op("Equal", [column, graph.reshape(ids, 1, -1)]), "float32");
      return graph.op("ScatterND", [
        graph.op("Expand", [graph.scalar(0), graph.op("Shape", [table])]),
        graph.cast(column, "int64"),
        graph.op("MatMul", [same, rows(graph, slope)]),
      ]);
    },
  ],

  Sigmoid: (graph, { outputs: [y] }, slope) => [() => graph.multiply(slope, y, graph.subtract(1, y))],
  FastGelu: (graph, { inputs: [x], outputs: [y] }, slope) => [
    () => {
      const square = graph.multiply(x, x);
      const gate = graph.op("Sigmoid", [graph.multiply(graph.add(graph.multiply(square, CUBIC), LINEAR), x)]);
      const steepness = graph.add(graph.multiply(square, 3 * CUBIC), LINEAR);
      return graph.multiply(graph.add(graph.multiply(graph.subtract(1, gate), y, steepness), gate), slope);
    },
  ],

  LayerNormalization: normalisation(true),
  SimplifiedLayerNormalization: normalisation(false),

  RotaryEmbedding: (graph, { inputs: [, start, cosines, sines], attributes }, slope) => [
    () => graph.op("com.microsoft.RotaryEmbedding", [slope, start, cosines, graph.op("Neg", [sines])], attributes),
  ],
};
