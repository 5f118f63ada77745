import { rows } from "../../../neural/gradient-rules.js";
import { row, zeros, type Matrix } from "../../../neural/matrix.js";
import { groupBy } from "../../../stats/arrays.js";
import type { Task } from "../../../work/task.js";
import { trainedColumns } from "../design.js";
import { openShard, PLACES, spanOf, tokenCount, type Place, type Readout, type Shard } from "./head.js";

/** The tokens in one place of the sentences that share a fold and train the same columns. */
export interface Counts {
  fold: number;
  place: Place;
  columns: number[];
  observed: Int32Array;
  /** How often the frozen model expected each token of the vocabulary there. */
  expected: Float32Array;
}

const TOTALS: Readout = {
  name: "totals",
  build(graph, probabilities) {
    // A product with ones is several times faster than the runtime's sum down columns.
    const ones = graph.op("Expand", [graph.scalar(1), graph.op("Shape", [probabilities], { end: 2n })]);
    graph.output("totals", graph.op("MatMul", [ones, rows(graph, probabilities)]));
  },
};

export const expectedCounts: Task<{ shard: Shard; labels: number }, Counts[]> = {
  name: "expectedCounts",
  module: import.meta.url,
  weight: ({ shard }) => tokenCount(shard.items),
  async run({ shard, labels }, store) {
    const { run, batches } = await openShard(shard, TOTALS, store);
    const counts: Counts[] = [];
    for (const items of groupBy(shard.items, (item) => `${item.fold} ${trainedColumns(item, labels)}`).values()) {
      for (const place of PLACES) {
        let expected: Float32Array | undefined;
        for (const { states } of batches(items, place)) {
          const { totals } = await run({ states });
          if (expected) for (let word = 0; word < totals.length; word++) expected[word] += totals[word];
          expected ??= totals;
        }
        if (!expected) continue;
        const observed = Int32Array.from(items.flatMap((item) => item.tokens.slice(...spanOf(place, item))));
        counts.push({ fold: items[0].fold, place, columns: trainedColumns(items[0], labels), observed, expected });
      }
    }
    return counts;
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

  add({ columns, observed, expected }: Counts): void {
    for (const column of columns) {
      const [seen, foreseen] = [row(this.observed, column), row(this.expected, column)];
      this.sizes[column] += observed.length;
      for (const word of observed) seen[word]++;
      for (let word = 0; word < expected.length; word++) foreseen[word] += expected[word];
    }
  }
}
