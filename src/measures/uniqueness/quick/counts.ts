import { rows } from "../../../neural/gradient-rules.js";
import { row, zeros, type Matrix } from "../../../neural/matrix.js";
import { batches, numbering, range, sum } from "../../../stats/arrays.js";
import type { Task } from "../../../work/task.js";
import { trainedColumns } from "../design.js";
import { FOLDS } from "../folds.js";
import { openHead, type Readout } from "./head.js";
import { openShard, PLACES, tokenCount, type Batch, type Place, type Shard } from "./shards.js";

/** The tokens in one place of some sentences that train a column. */
export interface Counts {
  place: Place;
  column: number;
  observed: Int32Array;
  /** How often the frozen model expected each token of the vocabulary there. */
  expected: Float32Array;
}

/** A unit holds one fold's sentences, so its output has at most a row for each column and place. */
export interface Counting {
  fold: number;
  shards: Shard[];
  labels: number;
}

/** A unit's tokens. They grow with the labels, to keep its output about as large as the states that it sums. */
const unitTokens = (labels: number): number => Math.max(25_000, 1000 * labels);

export function planCounting(shards: readonly Shard[], labels: number): Counting[] {
  return batches(shards, tokenCount, FOLDS * unitTokens(labels)).flatMap((run) =>
    range(FOLDS).map((fold) => ({
      fold,
      shards: run.map((shard) => ({ ...shard, items: shard.items.filter((item) => item.fold === fold) })),
      labels,
    })),
  );
}

const TOTALS: Readout = {
  name: "totals",
  build(graph, probabilities) {
    const members = graph.input("members", "float32", ["columns", "tokens"]);
    graph.output("totals", graph.op("MatMul", [members, rows(graph, probabilities)]));
  },
};

/** The columns that a batch trains, and [columns, tokens] with a one where a token does. */
function membership({ owners }: Batch, labels: number): { columns: number[]; members: Matrix } {
  const present = numbering<number>();
  const trained = owners.map((item) => trainedColumns(item, labels).map(present.of));
  const members = zeros(present.size(), owners.length);
  trained.forEach((places, token) => places.forEach((place) => (members.data[place * owners.length + token] = 1)));
  return { columns: present.keys(), members };
}

function addTo(totals: Float32Array, values: Float32Array): void {
  for (let word = 0; word < values.length; word++) totals[word] += values[word];
}

type Growing = Pick<Counts, "expected"> & { observed: number[] };

export const expectedCounts: Task<Counting, Counts[]> = {
  name: "expectedCounts",
  module: import.meta.url,
  weight: ({ shards }) => sum(shards.map(tokenCount)),
  async run({ shards, labels }, store) {
    const counts = { opening: new Map<number, Growing>(), later: new Map<number, Growing>() };
    for (const shard of shards) {
      const [run, batchesOf] = [await openHead(shard.head, TOTALS, store), openShard(shard, store)];
      for (const place of PLACES) {
        for (const batch of batchesOf(shard.items, place)) {
          const { columns, members } = membership(batch, labels);
          const { totals } = await run({ ...batch.states, members });
          const size = totals.length / columns.length;
          columns.forEach((column, at) => {
            const own = counts[place].get(column) ?? { observed: [], expected: new Float32Array(size) };
            counts[place].set(column, own);
            row(members, at).forEach((isMember, token) => isMember && own.observed.push(batch.targets[token]));
            addTo(own.expected, totals.subarray(at * size, (at + 1) * size));
          });
        }
      }
    }
    return PLACES.flatMap((place) =>
      [...counts[place]].map(([column, own]) => ({ ...own, place, column, observed: Int32Array.from(own.observed) })),
    );
  },
};

/** Counts added up by column: each table is [columns, vocabulary]. */
export class ColumnCounts {
  readonly observed: Matrix;
  readonly expected: Matrix;
  /** The tokens that each column has seen. */
  readonly sizes: Float64Array;

  constructor(columns: number, vocabulary: number) {
    [this.observed, this.expected] = [zeros(columns, vocabulary), zeros(columns, vocabulary)];
    this.sizes = new Float64Array(columns);
  }

  add({ column, observed, expected }: Counts): void {
    const seen = row(this.observed, column);
    this.sizes[column] += observed.length;
    for (const word of observed) seen[word]++;
    addTo(row(this.expected, column), expected);
  }
}
