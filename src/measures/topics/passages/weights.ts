// What a term weighs in a passage. Counts alone would give topics of the commonest words, which follow the speaker.
import { median } from "simple-statistics";
import { range, sum } from "../../../stats/arrays.js";
import { rowSquares, transpose, type SparseMatrix } from "../models/sparse.js";

/** How many of a term's closest companions say how far it has a subject. */
const COMPANIONS = 10;

/** Passages are scaled towards one length, but only this far: one with few terms says little of any topic. */
const LENGTH_PRIOR = 5;

/** The mean NPMI of each term with its closest companions, each count taken a standard error lower. */
function companionship(counts: SparseMatrix, byTerm: SparseMatrix): number[] {
  const frequency = (term: number): number => byTerm.starts[term + 1] - byTerm.starts[term];
  const together = new Int32Array(counts.columns);
  const met = new Int32Array(counts.columns);
  return range(counts.columns).map((term) => {
    let count = 0;
    for (let at = byTerm.starts[term]; at < byTerm.starts[term + 1]; at++) {
      const row = byTerm.indices[at];
      for (let other = counts.starts[row]; other < counts.starts[row + 1]; other++) {
        if (together[counts.indices[other]]++ === 0) met[count++] = counts.indices[other];
      }
    }
    const npmis: number[] = [];
    for (const other of met.subarray(0, count)) {
      const both = together[other] - Math.sqrt(together[other]);
      const expected = (frequency(term) * frequency(other)) / counts.rows;
      if (other !== term && both > expected) npmis.push(Math.log(both / expected) / Math.log(counts.rows / both));
      together[other] = 0;
    }
    return sum(Float64Array.from(npmis).sort().subarray(-COMPANIONS)) / COMPANIONS;
  });
}

/**
 * How much more often than by chance a term comes again in its passage or the one beside it (Church 2000). The word of
 * an issue does, while a habit of speech is spread evenly. One such return is assumed, in five more uses.
 */
function burstiness({ rows, columns, starts, indices, values }: SparseMatrix, runs: Int32Array): number[] {
  return range(rows).map((term) => {
    const first = starts[term];
    const end = starts[term + 1];
    const follows = (at: number): boolean =>
      at > first && at < end && indices[at] === indices[at - 1] + 1 && runs[indices[at]] === runs[indices[at - 1]];
    let again = 0;
    for (let at = first; at < end; at++) again += +(values[at] > 1 || follows(at) || follows(at + 1));
    const uses = end - first;
    const byChance = uses * (1 - (1 - uses / columns) ** 2.5);
    return Math.max(0, again - byChance + 1) / (uses - byChance + 5);
  });
}

/** Keeps a term that shows neither sign of a subject, as none does in a very small corpus. */
const LEAST_SIGN = 0.01;

/** Each term's inverse document frequency, raised where it keeps company and comes in bursts. */
export function termWeights(counts: SparseMatrix, runs: Int32Array): Float64Array {
  const byTerm = transpose(counts);
  const company = companionship(counts, byTerm);
  const bursts = burstiness(byTerm, runs);
  return Float64Array.from(company, (_, term) => {
    const idf = Math.log((1 + counts.rows) / (byTerm.starts[term + 1] - byTerm.starts[term]));
    return idf * Math.max(LEAST_SIGN, company[term]) ** 0.5 * Math.max(LEAST_SIGN, bursts[term]) ** 0.25;
  });
}

/**
 * The matrix that is factorised. A term counts once in a passage, and less in a line that is said again and again, which
 * would otherwise become a topic: `repeats` has the entries of `counts`, and says how often.
 */
export function weighPassages(counts: SparseMatrix, weights: Float64Array, repeats: Float64Array): SparseMatrix {
  const values = repeats.map((times, at) => weights[counts.indices[at]] / times ** 0.25);
  const squares = rowSquares({ ...counts, values });
  const prior = counts.rows && LENGTH_PRIOR * median([...squares]);
  for (let row = 0; row < counts.rows; row++) {
    const length = Math.sqrt(squares[row] + prior);
    for (let at = counts.starts[row]; at < counts.starts[row + 1]; at++) values[at] /= length;
  }
  return { ...counts, values };
}

/** For each entry of `counts`, how often its term is said between the same neighbours. `spoken` has each row in order. */
export function repeatCounts(counts: SparseMatrix, spoken: readonly Int32Array[]): Float64Array {
  const keyAt = (terms: Int32Array, at: number): number =>
    (terms[at] * counts.columns + terms[at + 1]) * counts.columns + terms[at + 2];
  const keys = new Float64Array(sum(spoken.map(({ length }) => Math.max(0, length - 2))));
  let filled = 0;
  for (const terms of spoken) for (let at = 0; at + 2 < terms.length; at++) keys[filled++] = keyAt(terms, at);
  // Most triples are said once, and sorting finds the rest without a map of them all.
  const repeated = new Map<number, number>();
  keys.sort().forEach((key, at) => key === keys[at - 1] && repeated.set(key, (repeated.get(key) ?? 1) + 1));

  const repeats = new Float64Array(counts.values.length);
  const least = new Float64Array(counts.columns).fill(Infinity);
  spoken.forEach((terms, row) => {
    const times = new Float64Array(terms.length).fill(1);
    for (let at = 0; at + 2 < terms.length; at++) {
      const count = repeated.get(keyAt(terms, at)) ?? 1;
      for (let within = at; within < at + 3; within++) times[within] = Math.max(times[within], count);
    }
    terms.forEach((term, at) => (least[term] = Math.min(least[term], times[at])));
    for (let at = counts.starts[row]; at < counts.starts[row + 1]; at++) {
      repeats[at] = least[counts.indices[at]];
      least[counts.indices[at]] = Infinity;
    }
  });
  return repeats;
}
