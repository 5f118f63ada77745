import { range } from "../../../stats/arrays.js";
import { atLeastZero, fromColumns, toShares, toUnitLength } from "../models/model.js";
import {
  columnMeans,
  columnsIn,
  multiply,
  paddedWidth,
  rowSquares,
  selectRows,
  type SparseMatrix,
} from "../models/sparse.js";
import { strongestThemes } from "./themes.js";

/** A passage with this cosine is on a seeded topic, and is kept from the others so that none of them repeats it. */
const CLAIMED_COSINE = 0.15;

const SHARPENING_ROUNDS = 10;

/** For each passage, its closest topic and its product with that topic's direction. */
interface Nearest {
  topics: Int32Array;
  products: Float64Array;
}

function nearestTopics(matrix: SparseMatrix, topics: readonly Float64Array[]): Nearest {
  const width = paddedWidth(topics.length);
  const all = multiply(matrix, fromColumns(topics.map(toUnitLength), width), width);
  const nearest = { topics: new Int32Array(matrix.rows), products: new Float64Array(matrix.rows) };
  for (let row = 0; row < matrix.rows; row++) {
    let best = 0;
    for (let topic = 1; topic < topics.length; topic++)
      if (all[row * width + topic] > all[row * width + best]) best = topic;
    nearest.topics[row] = best;
    nearest.products[row] = all[row * width + best];
  }
  return nearest;
}

/** For each of `count` groups of passages, how far each term's weighted mean in it exceeds its `overall` mean. */
function excesses(
  matrix: SparseMatrix,
  overall: Float64Array,
  count: number,
  groups: Int32Array,
  weights: Float64Array,
): Float64Array[] {
  const { rows, columns, starts, indices, values } = matrix;
  const sums = range(count).map(() => new Float64Array(columns));
  const totals = new Float64Array(count);
  for (let row = 0; row < rows; row++) {
    const own = sums[groups[row]];
    totals[groups[row]] += weights[row];
    for (let at = starts[row]; at < starts[row + 1]; at++) own[indices[at]] += weights[row] * values[at];
  }
  sums.forEach((own, group) => {
    const total = totals[group] || 1;
    for (let term = 0; term < columns; term++) own[term] = atLeastZero(own[term] / total - overall[term]);
  });
  return sums;
}

function seededTopic(matrix: SparseMatrix, seeds: readonly number[]): Float64Array {
  const isSeed = new Set(seeds);
  const hits = Float64Array.from(
    range(matrix.rows),
    (row) => columnsIn(matrix, row).filter((term) => isSeed.has(term)).length,
  );
  return toShares(excesses(matrix, columnMeans(matrix), 1, new Int32Array(matrix.rows), hits)[0]);
}

/** Discounts, in place, each term that another topic weighs more, by the root of the ratio. */
function discountShared(topics: readonly Float64Array[]): void {
  for (let term = 0; term < topics[0].length; term++) {
    let most = 0;
    for (const topic of topics) most = Math.max(most, topic[term]);
    for (const topic of topics) if (topic[term] > 0) topic[term] *= Math.sqrt(topic[term] / most);
  }
}

/** Redraws each topic from the passages that are closest to it, the closest counting most. One that gets none stays. */
export function sharpened(matrix: SparseMatrix, topics: readonly Float64Array[]): Float64Array[] {
  const overall = columnMeans(matrix);
  for (let round = 0; round < SHARPENING_ROUNDS; round++) {
    const nearest = nearestTopics(matrix, topics);
    // A lower power blurs the topics, and a higher one narrows each to a part of its issue.
    const weights = nearest.products.map((product) => product * Math.sqrt(product));
    const redrawn = excesses(matrix, overall, topics.length, nearest.topics, weights).map(toUnitLength);
    discountShared(redrawn);
    topics = topics.map((before, topic) => (redrawn[topic].some(Boolean) ? redrawn[topic] : before));
  }
  return topics.map(toShares);
}

function unclaimed(matrix: SparseMatrix, seeded: readonly Float64Array[]): SparseMatrix {
  const { products } = nearestTopics(matrix, seeded);
  const squares = rowSquares(matrix);
  const rest = range(matrix.rows).filter((row) => products[row] <= CLAIMED_COSINE * Math.sqrt(squares[row]));
  return rest.length > 0 ? selectRows(matrix, rest) : matrix;
}

/** The topics of weighted passages: first one for each list of seed terms, then the strongest themes in the rest. */
export function passageTopics(matrix: SparseMatrix, count: number, seeds: readonly number[][]): Float64Array[] {
  const seeded = seeds.map((terms) => seededTopic(matrix, terms));
  const free = count - seeded.length;
  if (free === 0) return seeded;
  const rest = seeded.length > 0 ? unclaimed(matrix, seeded) : matrix;
  return [...seeded, ...sharpened(rest, strongestThemes(rest, free))];
}
