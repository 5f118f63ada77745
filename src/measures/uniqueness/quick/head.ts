import { Graph, type Value } from "../../../neural/graph.js";
import { chooseArithmetic, linear, type Precision } from "../../../neural/linear.js";
import { row, transpose, type Matrix } from "../../../neural/matrix.js";
import { session, type Feed, type Session } from "../../../neural/runtime.js";
import { sum } from "../../../stats/arrays.js";
import type { Store, Stored } from "../../../work/store.js";
import type { Task } from "../../../work/task.js";
import type { Item } from "../design.js";
import { unpackState, type States } from "./states.js";
import type { WordSpace } from "./word-space.js";

const BATCH_TOKENS = 192;

/** The model's output layer over the corpus's vocabulary. It reads states as `(state - centre) / spread`. */
export interface Head {
  centre: Float32Array;
  spread: Float32Array;
  /** [width, vocabulary] */
  weight: Matrix;
  bias: Float32Array;
  precision: Precision;
}

/** A sentence with its tokens, whose states are the rows from `row` on of the shard's `chunk`. */
export interface PlacedItem extends Item {
  tokens: number[];
  chunk: number;
  row: number;
}

/** The sentences of one work unit of the output layer. */
export interface Shard {
  head: Stored<Head>;
  chunks: Stored<States>[];
  items: PlacedItem[];
}

export const tokenCount = (items: readonly PlacedItem[]): number => sum(items.map(({ tokens }) => tokens.length));

/** Moves the states' mean into the bias, and shares each dimension's size between state and weight, to suit 8 bits. */
export const balancedHead: Task<{ chunks: Stored<States>[]; space: Stored<WordSpace>; precision: Precision }, Head> = {
  name: "balancedHead",
  module: import.meta.url,
  run({ chunks, space, precision }, store) {
    const words = store.load(space);
    const weight = transpose(words.embedding);
    const [width, size] = weight.shape;
    const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
    let count = 0;
    for (const name of chunks) {
      const states = store.load(name);
      count += states.count;
      for (let d = 0; d < width; d++)
        [sums[d], squares[d]] = [sums[d] + states.sums[d], squares[d] + states.squares[d]];
    }
    const centre = Float32Array.from(sums, (total) => total / count);
    const bias = Float64Array.from(words.bias);
    const spread = centre.map((mean, d) => {
      const weights = row(weight, d);
      const stateSize = Math.sqrt(Math.max(0, squares[d] / count - (sums[d] / count) ** 2));
      const weightSize = Math.sqrt(sum(weights.map((value) => value * value)) / size);
      const moved = stateSize > 0 && weightSize > 0 ? Math.sqrt(stateSize / weightSize) : 1;
      for (let word = 0; word < size; word++) {
        bias[word] += mean * weights[word];
        weights[word] *= moved;
      }
      return moved;
    });
    return { centre, spread, weight, bias: Float32Array.from(bias), precision };
  },
};

/** What a pass makes of the predicted probabilities [1, tokens, vocabulary]. Outputs are copied, so it reduces them. */
export interface Readout {
  name: string;
  build(graph: Graph, probabilities: Value): void;
}

/** A sentence's first token is modelled apart from the rest. */
export const PLACES = ["opening", "later"] as const;
export type Place = (typeof PLACES)[number];

/** The part of a sentence's tokens that is in a place. */
export const spanOf = (place: Place, { tokens }: PlacedItem): [start: number, end: number] =>
  place === "opening" ? [0, 1] : [1, tokens.length];

export interface Batch {
  /** The states of a run of tokens, which may begin or end inside a sentence. */
  states: Feed;
  targets: Int32Array;
}

export interface OpenShard {
  run: Session;
  batches(items: readonly PlacedItem[], place: Place): Generator<Batch>;
}

/** This thread's last head, without the weights, which only its graph needs. A name stands for one content. */
let known: ({ name: Stored<Head> } & Pick<Head, "centre" | "spread">) | undefined;

export async function openShard(shard: Shard, readout: Readout, store: Store): Promise<OpenShard> {
  if (known?.name !== shard.head) {
    const { centre, spread } = store.load(shard.head);
    known = { name: shard.head, centre: centre.slice(), spread: spread.slice() };
  }
  const { centre, spread } = known;
  const width = centre.length;
  const run = await session("model", `${shard.head} ${readout.name}`, async () => {
    const [graph, { weight, bias, precision }] = [new Graph(), store.load(shard.head)];
    const states = graph.input("states", "float32", [1, "tokens", width]);
    readout.build(
      graph,
      graph.op("Softmax", [linear(graph, await chooseArithmetic(precision), states, { weight, bias })]),
    );
    return graph.encode();
  });
  const chunks = shard.chunks.map((name) => {
    const { codes, offset, scale } = store.load(name);
    return {
      codes,
      offset: offset.map((value, d) => (value - centre[d]) / spread[d]),
      scale: scale.map((value, d) => value / spread[d]),
    };
  });

  function* batches(items: readonly PlacedItem[], place: Place): Generator<Batch> {
    const total = sum(items.map((item) => spanOf(place, item)).map(([start, end]) => end - start));
    if (total === 0) return;
    const size = Math.ceil(total / Math.ceil(total / BATCH_TOKENS));
    const [data, targets] = [new Float32Array(size * width), new Int32Array(size)];
    let [filled, done] = [0, 0];
    for (const item of items) {
      const [{ tokens, chunk, row }, [start, end]] = [item, spanOf(place, item)];
      for (let token = start; token < end; token++) {
        unpackState(chunks[chunk], row + token, data, filled);
        targets[filled++] = tokens[token];
        if (++done === total || filled === size) {
          yield {
            states: { shape: [1, filled, width], data: data.subarray(0, filled * width) },
            targets: targets.subarray(0, filled),
          };
          filled = 0;
        }
      }
    }
  }
  return { run, batches };
}
