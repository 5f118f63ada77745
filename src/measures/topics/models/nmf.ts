import { range, sum } from "../../../stats/arrays.js";
import { inverse, Matrix } from "./algebra.js";
import { atLeastZero, columnsOf, fromColumns, fromRows, rowsOf, toShares, type TopicModel } from "./model.js";
import { nndsvd } from "./nndsvd.js";
import { multiplyRow, paddedWidth, rowSquares, selectRows, transpose, type SparseMatrix } from "./sparse.js";

/** The first stage fits only the commonest words, which hold this much of the squared counts. */
const FREQUENT_SHARE = 0.95;
const MIN_FREQUENT_WORDS_PER_TOPIC = 20;

/** A stage ends when a step lowers the squared error by less than this share of it. */
const TOLERANCE = { spare: 1e-4, frequent: 1e-5, all: 1e-4 };
const MAX_STEPS = 500;
const ROUNDING = 1e-14;

const MAX_MOMENTUM = 0.8;

/** Passes of coordinate descent over a row before moving on. */
const SWEEPS = { speech: 2, word: 1, newWord: 2, final: 500 };
const CONVERGED = 1e-6;

/** Keeps a Gram matrix invertible when two topics coincide. */
const RIDGE = 1e-9;

/** Puts in `used` the topics above zero in the row of `factor` at `offset`, and counts them. It is branch-free. */
function listUsed(factor: Float64Array, offset: number, topics: number, used: Int32Array): number {
  let count = 0;
  for (let topic = 0; topic < topics; topic++) {
    used[count] = topic;
    count += +(factor[offset + topic] > 0);
  }
  return count;
}

/** The products of each pair of a factor's columns, in rows as wide as the factor's. Most of a factor is zero. */
function gramOf(factor: Float64Array, topics: number, width: number): Float64Array {
  const gram = new Float64Array(topics * width);
  const used = new Int32Array(width);
  for (let row = 0; row < factor.length; row += width) {
    const count = listUsed(factor, row, topics, used);
    for (let a = 0; a < count; a++) {
      const value = factor[row + used[a]];
      const to = used[a] * width;
      for (let b = 0; b <= a; b++) gram[to + used[b]] += value * factor[row + used[b]];
    }
  }
  for (let a = 0; a < topics; a++) for (let b = 0; b < a; b++) gram[b * width + a] = gram[a * width + b];
  return gram;
}

/** Takes `amount` times a row of `gram` from `residual`. */
function subtractRow(residual: Float64Array, gram: Float64Array, topic: number, amount: number): void {
  const width = residual.length;
  for (let b = 0, g = Math.imul(topic, width); b < width; b += 4, g = (g + 4) | 0) {
    residual[b] -= amount * gram[g];
    residual[b + 1] -= amount * gram[(g + 1) | 0];
    residual[b + 2] -= amount * gram[(g + 2) | 0];
    residual[b + 3] -= amount * gram[(g + 3) | 0];
  }
}

/**
 * Coordinate descent on the row of `factor` at `offset`, until it converges. `residual` is the negative gradient, and is
 * kept up to date, so that a zero that stays zero costs nothing.
 */
function coordinateDescent(
  factor: Float64Array,
  offset: number,
  residual: Float64Array,
  gram: Float64Array,
  stepSizes: Float64Array,
  sweeps: number,
): void {
  const topics = stepSizes.length;
  for (let sweep = 0; sweep < sweeps; sweep++) {
    let moved = 0;
    let size = 0;
    for (let topic = 0; topic < topics; topic++) {
      const before = factor[offset + topic];
      const after = atLeastZero(before + residual[topic] * stepSizes[topic]);
      size += after;
      if (after === before) continue;
      factor[offset + topic] = after;
      subtractRow(residual, gram, topic, after - before);
      moved += Math.abs(after - before);
    }
    if (moved <= CONVERGED * size) return;
  }
}

/**
 * One half-step of hierarchical alternating least squares: updates `factor` (a row for each of `matrix`'s) with `other`
 * fixed. It returns the sum of the squared counts less the squared error.
 */
function updateFactor(
  matrix: SparseMatrix,
  factor: Float64Array,
  other: Float64Array,
  topics: number,
  sweeps: number,
): number {
  const width = paddedWidth(topics);
  const gram = gramOf(other, topics, width);
  const target = new Float64Array(width);
  const stepSizes = new Float64Array(topics);
  for (let topic = 0; topic < topics; topic++) stepSizes[topic] = 1 / (gram[topic * width + topic] || Infinity);
  const residual = new Float64Array(width);
  const used = new Int32Array(width);
  let explained = 0;
  for (let row = 0; row < matrix.rows; row++) {
    multiplyRow(matrix, row, other, width, target, 0);
    for (let topic = 0; topic < width; topic++) residual[topic] = target[topic];
    const offset = row * width;
    const count = listUsed(factor, offset, topics, used);
    for (let at = 0; at < count; at++) subtractRow(residual, gram, used[at], factor[offset + used[at]]);
    coordinateDescent(factor, offset, residual, gram, stepSizes, sweeps);
    for (let topic = 0; topic < topics; topic++)
      explained += factor[offset + topic] * (target[topic] + residual[topic]);
  }
  return explained;
}

/** The momentum step. Saves the factor as it was before in `previous`. */
function extrapolate(factor: Float64Array, previous: Float64Array, momentum: number): void {
  for (let at = 0; at < factor.length; at++) {
    const value = factor[at];
    factor[at] = atLeastZero(value + momentum * (value - previous[at]));
    previous[at] = value;
  }
}

/** Alternates between the factors, in place, with momentum that restarts when the error rises. */
function alternate(
  bySpeech: SparseMatrix,
  byWord: SparseMatrix,
  [speeches, words]: Float64Array[],
  topics: number,
  tolerance: number,
): void {
  const squares = sum(rowSquares(bySpeech));
  const lastSpeeches = speeches.slice();
  const lastWords = words.slice();
  let lastError = Infinity;
  let run = 0;
  for (let step = 0; step < MAX_STEPS; step++) {
    const error = squares - updateFactor(bySpeech, speeches, words, topics, SWEEPS.speech);
    if (Math.abs(lastError - error) <= tolerance * error + ROUNDING * squares) return;
    run = error < lastError ? run + 1 : 0;
    lastError = error;
    const momentum = Math.min(MAX_MOMENTUM, run / (run + 3));
    extrapolate(speeches, lastSpeeches, step && momentum);
    updateFactor(byWord, words, speeches, topics, SWEEPS.word);
    extrapolate(words, lastWords, step && momentum);
  }
}

function frequentWords(byWord: SparseMatrix, topics: number): number[] {
  const squares = rowSquares(byWord);
  const descending = squares.slice().sort().reverse();
  let count = 0;
  for (let left = FREQUENT_SHARE * sum(squares); left > 0; count++) left -= descending[count];
  const min = descending[Math.max(count - 1, MIN_FREQUENT_WORDS_PER_TOPIC * topics)] ?? 0;
  return range(byWord.rows).filter((word) => squares[word] >= min);
}

/** Each speech's best non-negative weights for topics that are already known. */
export function nmfWeights(counts: SparseMatrix, topics: readonly Float64Array[]): Float64Array[] {
  const width = paddedWidth(topics.length);
  const weights = new Float64Array(counts.rows * width);
  updateFactor(counts, weights, fromColumns(topics, width), topics.length, SWEEPS.final);
  return rowsOf(weights, width, topics.length);
}

/** The factors without the topic that the others can best stand in for. */
function withoutWeakest(factors: Float64Array[], topics: number): Float64Array[] {
  const width = paddedWidth(topics);
  // The diagonal of a Gram matrix's inverse is one over what the other columns leave unexplained of each.
  const [ofSpeeches, ofWords] = factors.map((factor) => {
    const gram = new Matrix(rowsOf(gramOf(factor, topics, width), width, topics));
    return inverse(gram.add(Matrix.eye(topics, topics, RIDGE * (1 + gram.trace())))).diag();
  });
  const redundancy = ofSpeeches.map((value, topic) => value * ofWords[topic]);
  const weakest = redundancy.indexOf(Math.max(...redundancy));
  return factors.map((factor) =>
    fromColumns(columnsOf(factor, width, topics).toSpliced(weakest, 1), paddedWidth(topics - 1)),
  );
}

/** The topics of a non-negative factorisation of `counts` by least squares, from a fixed start. */
export function nmfTopics(counts: SparseMatrix, topics: number): Float64Array[] {
  const width = paddedWidth(topics);
  const byWord = transpose(counts);
  const frequentByWord = selectRows(byWord, frequentWords(byWord, topics));
  const frequent = transpose(frequentByWord);
  const fill = sum(counts.values) / (counts.rows * counts.columns);
  // Starting with a topic to spare avoids the poorer local optima.
  const start = nndsvd(frequent, frequentByWord, topics + 1, fill);
  alternate(frequent, frequentByWord, start, topics + 1, TOLERANCE.spare);
  const factors = withoutWeakest(start, topics + 1);
  alternate(frequent, frequentByWord, factors, topics, TOLERANCE.frequent);

  const speeches = factors[0];
  const words = new Float64Array(counts.columns * width);
  updateFactor(byWord, words, speeches, topics, SWEEPS.newWord);
  alternate(counts, byWord, [speeches, words], topics, TOLERANCE.all);
  return columnsOf(words, width, topics).map(toShares);
}

/** The length of what the model leaves unexplained, over the length of the counts. */
export function relativeError(counts: SparseMatrix, { topics, weights }: TopicModel): number {
  const width = paddedWidth(topics.length);
  const squares = sum(rowSquares(counts));
  const error = squares - updateFactor(counts, fromRows(weights, width), fromColumns(topics, width), topics.length, 0);
  return Math.sqrt(Math.max(0, error / squares));
}
