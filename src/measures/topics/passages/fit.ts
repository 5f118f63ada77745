import { dot, range, sum } from "../../../stats/arrays.js";
import { fromColumns, mix, toShares, toUnitLength } from "../models/model.js";
import { nmfTopics, type Schedule } from "../models/nmf.js";
import { columnsIn, multiply, paddedWidth, rowSquares, selectRows, type SparseMatrix } from "../models/sparse.js";

/** A passage with this cosine is on a seeded topic, and is kept from the others so that none of them repeats it. */
const CLAIMED_COSINE = 0.15;

/** How far each term's weight in the passages that hold the seeds exceeds its weight in all. */
function seededTopic(matrix: SparseMatrix, seeds: readonly number[]): Float64Array {
  const { rows, starts, indices, values } = matrix;
  const isSeed = new Set(seeds);
  const hits = toShares(
    Float64Array.from(range(rows), (row) => columnsIn(matrix, row).filter((term) => isSeed.has(term)).length),
  );
  const excess = new Float64Array(matrix.columns);
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) excess[indices[at]] += (hits[row] - 1 / rows) * values[at];
  }
  return toShares(excess.map((value) => Math.max(0, value)));
}

/** The topics of weighted passages: first one for each list of seed terms, then those that NMF finds in the rest. */
export function passageTopics(matrix: SparseMatrix, count: number, seeds: readonly number[][]): Float64Array[] {
  const seeded = seeds.map((terms) => seededTopic(matrix, terms));
  const free = count - seeded.length;
  if (free === 0) return seeded;
  return [...seeded, ...nmfTopics(seeded.length > 0 ? unclaimed(matrix, seeded) : matrix, free, scheduleFor(free))];
}

/** Any model leaves most of a passage unexplained, so a step changes the error little and the tolerance must be fine. */
const scheduleFor = (count: number): Schedule => ({
  spare: Math.min(8, Math.ceil(count / 2)),
  sweeps: 1,
  tolerance: 3e-6,
});

function unclaimed(matrix: SparseMatrix, seeded: readonly Float64Array[]): SparseMatrix {
  const width = paddedWidth(seeded.length);
  const products = multiply(matrix, fromColumns(seeded.map(toUnitLength), width), width);
  const squares = rowSquares(matrix);
  const rest = range(matrix.rows).filter(
    (row) => Math.max(...products.subarray(row * width, (row + 1) * width)) <= CLAIMED_COSINE * Math.sqrt(squares[row]),
  );
  return rest.length > 0 ? selectRows(matrix, rest) : matrix;
}

/** Topics of different fits with this cosine are one topic, and with the lower one too alike for both to be kept. */
const COSINE = { same: 0.85, alike: 0.6 };

/**
 * The topics that come back most in several fits, each the mean of its versions. Which of two middling subjects gets
 * the last place in one fit is a matter of chance.
 */
export function consensus(fits: readonly Float64Array[][]): Float64Array[] {
  const pool = fits.flat().map(toUnitLength);
  const cosines = pool.map((topic, a) => pool.slice(0, a + 1).map((other) => dot(topic, other)));
  const cosine = (a: number, b: number): number => (a < b ? cosines[b][a] : cosines[a][b]);
  const nearestChosen = pool.map(() => 0);
  return fits[0].map(() => {
    const open = range(pool.length).filter((topic) => cosine(topic, topic) > 0 && nearestChosen[topic] < COSINE.alike);
    const support = (topic: number): number =>
      sum(open.map((other) => Math.max(0, cosine(topic, other) - COSINE.same)));
    // A corpus with fewer subjects than topics runs out of distinct ones.
    const supports = open.map(support);
    const centre = open[supports.indexOf(Math.max(...supports))] ?? nearestChosen.indexOf(Math.min(...nearestChosen));
    const versions = [centre, ...open.filter((other) => other !== centre && cosine(centre, other) >= COSINE.same)];
    pool.forEach((_, topic) => (nearestChosen[topic] = Math.max(nearestChosen[topic], cosine(centre, topic))));
    return toShares(mix(pool, versions, () => 1));
  });
}
