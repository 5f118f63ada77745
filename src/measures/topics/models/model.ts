import { dot, sum } from "../../../stats/arrays.js";

/** A fitted topic model, in a form that does not depend on how the fit scaled its factors. */
export interface TopicModel {
  /** For each topic, its share of each word. These sum to 1, or to 0 if the topic is unused. */
  topics: Float64Array[];
  /** For each speech, how many of its words each topic accounts for. */
  weights: Float64Array[];
}

/** A typed array's `map` is several times slower than this loop. */
function dividedBy(values: Float64Array, divisor: number): Float64Array {
  const divided = new Float64Array(values.length);
  for (let at = 0; at < values.length; at++) divided[at] = values[at] / divisor;
  return divided;
}

export function toShares(values: Float64Array): Float64Array {
  return dividedBy(values, sum(values) || 1);
}

/** Branch-free, since the sign is unpredictable. */
export const atLeastZero = (value: number): number => (value + Math.abs(value)) * 0.5;

/** A topic's heaviest words, as places in the vocabulary. Equal ones keep its order. */
export function topWordIndices(topic: Float64Array, count: number): number[] {
  const heaviest: number[] = [];
  for (let word = 0, min = 0; word < topic.length; word++) {
    if (topic[word] <= min) continue;
    heaviest.splice(heaviest.findLastIndex((other) => topic[other] >= topic[word]) + 1, 0, word);
    heaviest.splice(count);
    if (heaviest.length === count) min = topic[heaviest[count - 1]];
  }
  return heaviest;
}

/** The first `count` columns of a dense matrix whose rows are `width` long. */
export function columnsOf(dense: Float64Array, width: number, count: number): Float64Array[] {
  return Array.from({ length: count }, (_, column) => {
    const values = new Float64Array(dense.length / width);
    for (let row = 0; row < values.length; row++) values[row] = dense[row * width + column];
    return values;
  });
}

/** The first `count` values of each row of a dense matrix. */
export function rowsOf(dense: Float64Array, width: number, count: number): Float64Array[] {
  return Array.from({ length: dense.length / width }, (_, row) => dense.slice(row * width, row * width + count));
}

/** The dense matrix that has these columns, in rows `width` long. */
export function fromColumns(columns: readonly Float64Array[], width: number): Float64Array {
  const dense = new Float64Array(columns[0].length * width);
  columns.forEach((values, column) => {
    for (let row = 0; row < values.length; row++) dense[row * width + column] = values[row];
  });
  return dense;
}

/** The dense matrix that has these rows, padded to `width`. */
export function fromRows(rows: readonly Float64Array[], width: number): Float64Array {
  const dense = new Float64Array(rows.length * width);
  rows.forEach((values, row) => dense.set(values, row * width));
  return dense;
}

/** How much of all the speeches each topic accounts for, in the unit of the weights. */
export function topicTotals(weights: readonly Float64Array[]): Float64Array {
  return weights[0].map((_, topic) => sum(weights.map((row) => row[topic])));
}

export function toUnitLength(values: Float64Array): Float64Array {
  return dividedBy(values, Math.sqrt(dot(values, values)) || 1);
}

/** The weighted sum of some of these vectors. */
export function mix(
  vectors: readonly Float64Array[],
  parts: readonly number[],
  weightOf: (part: number) => number,
): Float64Array {
  const mixed = new Float64Array(vectors[0].length);
  for (const part of parts) {
    const weight = weightOf(part);
    for (let at = 0; at < mixed.length; at++) mixed[at] += weight * vectors[part][at];
  }
  return mixed;
}

/** Which fitted topics make up each of the study's, and how much of the text each fitted one has. */
export interface Merges {
  groups: number[][];
  totals: Float64Array;
}

export function merged({ topics, weights }: TopicModel, { groups, totals }: Merges): TopicModel {
  return {
    topics: groups.map((parts) =>
      parts.length === 1 ? topics[parts[0]] : toShares(mix(topics, parts, (part) => totals[part])),
    ),
    weights: weights.map((row) => Float64Array.from(groups, (parts) => parts.reduce((all, at) => all + row[at], 0))),
  };
}
