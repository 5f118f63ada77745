// Where the topics start. Each of the heaviest terms proposes a theme, and the themes that explain most are taken.
import { sum } from "../../../stats/arrays.js";
import { atLeastZero, topWordIndices, toUnitLength } from "../models/model.js";
import { columnMeans, rowSquares, transpose, type SparseMatrix } from "../models/sparse.js";

const PROPOSALS = { least: 250, perTopic: 4 };

/** A theme has so many times the terms of a usual passage, which in untagged text are twice as many. */
const THEME_TERMS = { times: 1.5, least: 10 };

/**
 * A theme explains a passage by what their product, in lengths of a usual passage, has above this. Its square would
 * give more coherent topics, but ones made of a stump speech's anecdotes.
 */
const MIN_COSINE = 0.05;

/** A passage that is explained already counts only for a theme that does this much better, so few issues are split. */
const BETTER = 1.3;

/** The themes are chosen once, and then each is chosen again in view of all the others. */
const PASSES = 3;

interface Theme {
  terms: number[];
  weights: Float64Array;
  /** The passages that it explains, and how well. */
  rows: Int32Array;
  explained: Float32Array;
}

/** Gives a term's theme: the terms that its passages have most in excess of all passages. */
function proposer(matrix: SparseMatrix, byTerm: SparseMatrix): (term: number) => Theme {
  const { rows, columns, starts, indices, values } = matrix;
  const means = columnMeans(matrix);
  const usualLength = Math.sqrt(sum(rowSquares(matrix)) / rows);
  const themeTerms = Math.max(THEME_TERMS.least, Math.round((THEME_TERMS.times * values.length) / rows));
  const excess = new Float64Array(columns);
  const products = new Float64Array(rows);
  const found = { rows: new Int32Array(rows), explained: new Float32Array(rows) };

  return (term) => {
    const total = sum(byTerm.values.subarray(byTerm.starts[term], byTerm.starts[term + 1]));
    for (let other = 0; other < columns; other++) excess[other] = -means[other];
    for (let use = byTerm.starts[term]; use < byTerm.starts[term + 1]; use++) {
      const row = byTerm.indices[use];
      const share = byTerm.values[use] / total;
      for (let at = starts[row]; at < starts[row + 1]; at++) excess[indices[at]] += share * values[at];
    }
    const terms = topWordIndices(excess, themeTerms);
    const weights = toUnitLength(Float64Array.from(terms, (each) => excess[each]));

    products.fill(-MIN_COSINE);
    terms.forEach((each, place) => {
      const weight = weights[place] / usualLength;
      for (let use = byTerm.starts[each]; use < byTerm.starts[each + 1]; use++)
        products[byTerm.indices[use]] += weight * byTerm.values[use];
    });
    let count = 0;
    for (let row = 0; row < rows; row++) {
      found.rows[count] = row;
      found.explained[count] = products[row];
      count += +(products[row] > 0);
    }
    return { terms, weights, rows: found.rows.slice(0, count), explained: found.explained.slice(0, count) };
  };
}

function gainOf({ rows, explained }: Theme, toBeat: Float32Array): number {
  let gain = 0;
  for (let at = 0; at < rows.length; at++) gain += atLeastZero(explained[at] - toBeat[rows[at]]);
  return gain;
}

/** Gives each place in turn to the theme that adds most to those in the other places. */
function choose(themes: readonly Theme[], count: number, passages: number): Theme[] {
  const chosen: Theme[] = [];
  const toBeat = new Float32Array(passages);
  // No theme adds more than it explains alone, so the search can stop before the weakest.
  const ranked = themes.map((theme) => ({ theme, alone: gainOf(theme, toBeat) })).sort((a, b) => b.alone - a.alone);
  for (let step = 0, unchanged = 0; step < PASSES * count && unchanged < count; step++) {
    const place = step % count;
    const others = new Set(chosen.toSpliced(place, 1));
    toBeat.fill(0);
    for (const { rows, explained } of others)
      for (let at = 0; at < rows.length; at++) toBeat[rows[at]] = Math.max(toBeat[rows[at]], BETTER * explained[at]);
    let best = { theme: chosen[place], gain: -1 };
    for (const { theme, alone } of ranked) {
      if (alone <= best.gain) break;
      const gain = others.has(theme) ? -1 : gainOf(theme, toBeat);
      if (gain > best.gain) best = { theme, gain };
    }
    unchanged = best.theme === chosen[place] ? unchanged + 1 : 0;
    chosen[place] = best.theme;
  }
  return chosen;
}

/** The terms' weights in `count` themes. Any for which the passages have no term are empty. */
export function strongestThemes(matrix: SparseMatrix, count: number): Float64Array[] {
  const byTerm = transpose(matrix);
  const heaviest = topWordIndices(rowSquares(byTerm), Math.max(PROPOSALS.least, PROPOSALS.perTopic * count));
  const chosen = choose(heaviest.map(proposer(matrix, byTerm)), Math.min(count, heaviest.length), matrix.rows);
  return Array.from({ length: count }, (_, topic) => {
    const weights = new Float64Array(matrix.columns);
    chosen[topic]?.terms.forEach((term, place) => (weights[term] = chosen[topic].weights[place]));
    return weights;
  });
}
