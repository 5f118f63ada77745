import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { coherences } from "../../../src/measures/topics/describe.js";
import { mainTopics } from "../../../src/measures/topics/main-topics.js";
import { fitTopics, matchTopics, speechWeights } from "../../../src/measures/topics/models/fit.js";
import { ldaWeights } from "../../../src/measures/topics/models/lda.js";
import { topWordIndices } from "../../../src/measures/topics/models/model.js";
import { nmfWeights, relativeError } from "../../../src/measures/topics/models/nmf.js";
import { SparseRows } from "../../../src/measures/topics/models/sparse.js";
import { range, sum } from "../../../src/stats/arrays.js";
import answers from "../../fixtures/topics/outside-answers.json";

function fitModel({ counts, method, topics: count }) {
  const data = { matrix: counts, method };
  const topics = fitTopics({ data, topics: count });
  return { topics, weights: speechWeights(data, topics) };
}

function sparse(rows) {
  const builder = new SparseRows(rows[0].length);
  for (const row of rows) {
    row.forEach((count, column) => range(count).forEach(() => builder.count(column)));
    builder.endRow();
  }
  return builder.matrix();
}

const counts = sparse(answers.counts);
const topics = answers.topics.map((topic) => Float64Array.from(topic));
const predicted = (weights, topics, word) => sum(topics.map((topic, at) => weights[at] * topic[word]));
const furthest = (rows, expected) =>
  Math.max(...expected.flatMap((row, r) => row.map((value, c) => Math.abs(rows[r][c] - value))));

function plainError(rows, { topics, weights }) {
  const residuals = rows.flatMap((row, speech) =>
    row.map((count, word) => count - predicted(weights[speech], topics, word)),
  );
  return Math.hypot(...residuals) / Math.hypot(...rows.flat());
}

describe("NMF", () => {
  test.each(Object.entries(answers.nmfErrors))(
    "with %s topics is within 0.5% of scikit-learn's error",
    (count, error) => {
      const model = fitModel({ counts, method: "nmf", topics: Number(count) });
      expect(plainError(answers.counts, model)).toBeLessThan(1.005 * error);
      expect(relativeError(counts, model)).toBeCloseTo(plainError(answers.counts, model), 10);
    },
  );

  test("weighs speeches as SciPy's non-negative least squares does", () => {
    expect(furthest(nmfWeights(counts, topics), answers.nmfWeights)).toBeLessThan(1e-3);
  });
});

describe("LDA", () => {
  const shares = (weights) => weights.map((row) => row.map((weight) => (weight + 1 / 4) / (sum(row) + 1)));

  test("weighs speeches as scikit-learn does", () => {
    expect(furthest(shares(ldaWeights(counts, topics)), answers.ldaShares)).toBeLessThan(1e-3);
  });

  test("is within 0.5% of scikit-learn's perplexity", () => {
    const model = fitModel({ counts, method: "lda", topics: 4 });
    const mixes = shares(model.weights);
    const logs = answers.counts.flatMap((row, speech) =>
      row.map((count, word) => count * Math.log(predicted(mixes[speech], model.topics, word))),
    );
    expect(Math.exp(-sum(logs) / sum(answers.counts.flat()))).toBeLessThan(1.005 * answers.ldaPerplexity);
  });
});

describe.each(["nmf", "lda"])("%s", (method) => {
  test("recovers the topics that made the counts", () => {
    const model = fitModel({ counts, method, topics: 4 });
    for (const { similarity } of matchTopics(topics, model.topics)) expect(similarity).toBeGreaterThan(0.97);
  });

  test("gives finite, non-negative factors for empty, repeated and low-rank rows", () => {
    const row = fc.array(fc.constantFrom(0, 0, 1, 3), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(fc.array(row, { minLength: 2, maxLength: 6 }), fc.integer({ min: 2, max: 5 }), (rows, count) => {
        const model = fitModel({ counts: sparse(rows), method, topics: count });
        return [...model.topics, ...model.weights].every((values) =>
          values.every((value) => value >= 0 && value < Infinity),
        );
      }),
    );
  });
});

describe("main topics", () => {
  test("are those of scikit-learn's SpectralClustering", () => {
    expect(answers.mainTopics.map(({ weights }) => mainTopics(weights))).toEqual(
      answers.mainTopics.map(({ main }) => main),
    );
  });

  test("do not depend on the weights' scale", () => {
    for (const { weights, main } of answers.mainTopics) {
      for (const scale of [1e-9, 1e9]) expect(mainTopics(weights.map((weight) => weight * scale))).toEqual(main);
    }
  });

  test("keep equal weights together", () => {
    expect(mainTopics([0, 1, 0, 1])).toEqual([1, 3]);
    expect(mainTopics([2, 2, 2])).toEqual([0, 1, 2]);
    expect(mainTopics([0, 0])).toEqual([]);
  });
});

test("coherence is NumPy's", () => {
  expect(furthest([coherences(topics, counts)], [answers.coherences])).toBeLessThan(1e-12);
});

test("topics are matched as SciPy's linear_sum_assignment matches them", () => {
  const matches = matchTopics(
    topics,
    answers.others.map((topic) => Float64Array.from(topic)),
  );
  expect(matches.map(({ match }) => match)).toEqual(answers.matches);
  expect(furthest([matches.map(({ similarity }) => similarity)], [answers.cosines])).toBeLessThan(1e-9);
});

test("the heaviest words are those that a sort finds", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(5), { maxLength: 30 }), (shares) => {
      const sorted = range(shares.length)
        .filter((word) => shares[word] > 0)
        .sort((a, b) => shares[b] - shares[a]);
      expect(topWordIndices(Float64Array.from(shares), 4)).toEqual(sorted.slice(0, 4));
    }),
  );
});
