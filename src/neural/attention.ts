// Causal attention in plain operators. The runtime's fused kinds are slower on a processor, since they also work out
// what each token would make of the future, and on WebGPU they went wrong on longer windows.
import { range } from "../stats/arrays.js";
import type { Graph, Value } from "./graph.js";

export interface Attending {
  heads: number;
  size: number;
  /** The queries are taken in this many runs, each of which meets only the keys up to its end. */
  blocks: number;
}

/** From [tokens, heads, size]. The runtime folds both into the product that follows. */
const [BY_HEAD, TURNED] = [
  [1, 0, 2],
  [1, 2, 0],
];

/** `inputs` are a query, a key and a value, each [1, tokens, heads × size]. */
export function causalAttention(graph: Graph, inputs: Value[], { heads, size, blocks }: Attending): Value {
  const split = (x: Value): Value => graph.reshape(x, -1, heads, size);
  const product = (a: Value, b: Value): Value => graph.op("MatMul", [a, b]);
  const [byHead, turned] = [BY_HEAD, TURNED].map((axes) => (x: Value) => graph.transpose(x, axes));
  const part = (x: Value, start: Value, end: Value, axis = 0): Value =>
    blocks === 1 ? x : graph.slice(x, start, end, axis);
  const joined = (parts: Value[]): Value =>
    graph.reshape(byHead(blocks === 1 ? parts[0] : graph.op("Concat", parts, { axis: 1n })), 1, -1, heads * size);

  const [queries, keys, values] = inputs.map(split);
  const tokens = graph.once("tokens", () => graph.op("Shape", [inputs[0]], { start: 1n, end: 2n }));
  const edge = (block: number): Value =>
    graph.divide(
      graph.add(graph.multiply(tokens, graph.integers(block)), graph.integers(blocks - 1)),
      graph.integers(blocks),
    );
  const scale = size ** -0.5;

  const runs = range(blocks).map((block) => {
    const [first, start, end] = [graph.integers(0), edge(block), edge(block + 1)];
    const [key, value] = [keys, values].map((x) => (block === blocks - 1 ? x : part(x, first, end)));
    const query = part(queries, start, end);
    const length = graph.subtract(end, start);
    const future = graph.once(`future ${block}`, () => {
      const never = graph.op("Expand", [graph.scalar(-1e30), graph.op("Concat", [length, end], { axis: 0n })]);
      return graph.op("Trilu", [never, graph.op("Squeeze", [graph.add(start, graph.integers(1))])]);
    });
    const shares = graph.op("Softmax", [graph.add(graph.multiply(product(byHead(query), turned(key)), scale), future)]);
    return { start, end, length, query, key, value, shares }; // The shares are [heads, length, end].
  });
  const output = joined(runs.map(({ shares, value }) => product(shares, byHead(value))));

  /** Adds up the runs' slopes along the keys or the values, each of which is [heads, size, end]. */
  const overRuns = (parts: Value[]): Value => {
    const total = parts.reduce((earlier, later, block) => {
      const padding = graph.op("Concat", [graph.integers(0, 0, 0, 0, 0), runs[block].length], { axis: 0n });
      return graph.add(later, graph.op("Pad", [earlier, padding]));
    });
    return graph.reshape(graph.transpose(graph.reshape(total, heads * size, -1)), 1, -1, heads * size);
  };

  return graph.withGradient(inputs, output, (slope) => {
    const averages = byHead(graph.reduce("Sum", split(graph.multiply(slope, output)), -1));
    const outwards = split(slope);
    const back = runs.map((run) => {
      const { start, end, value, shares } = run;
      const outward = part(outwards, start, end);
      const alongShares = product(byHead(outward), turned(value));
      return {
        ...run,
        outward,
        along: graph.multiply(graph.subtract(alongShares, part(averages, start, end, 1)), shares),
      };
    });
    return [
      () => joined(back.map(({ along, key }) => graph.multiply(product(along, byHead(key)), scale))),
      () => overRuns(back.map(({ along, query }) => graph.multiply(product(turned(query), along), scale))),
      () => overRuns(back.map(({ outward, shares }) => product(turned(outward), shares))),
    ];
  });
}
