import { expect, test } from "vitest";
import { compareQuantities, contrastOf } from "../../../src/measures/comparison/quantities.js";
import { range } from "../../../src/stats/arrays.js";
import { holm } from "../../../src/stats/inference.js";
import { seededRandom } from "../../../src/stats/random.js";

/** Noise that another program can repeat. */
const noise = (n) => ((((Math.sin(n * 12.9898) * 43758.5453) % 1) + 1) % 1) - 0.5;

const occasion = (speaker, document, values, date) => {
  const turn = { speaker: String(speaker), document: String(document), date, compared: true };
  return values.map((value, passage) => ({ turn, passage, value }));
};
const score = { kind: "score", numerator: ({ value }) => value };
const contrast = (sides, statistic = score, options, others = []) => contrastOf({ sides, others }, statistic, options);
const margin = ({ low, high }) => (high - low) / 2;

const dateOf = (years) => new Date(years * 365.25 * 86_400_000).toISOString().slice(0, 10);
const debater = (s) =>
  range(200).flatMap((d) => {
    const level = 10 + s * (0.3 + 0.002 * d) + 3 * noise(d + 1) + noise(1000 + 2 * d + s);
    return occasion(
      s,
      d,
      range(3).map((p) => level + noise(5000 + 6 * d + 3 * s + p)),
      dateOf(d / 10),
    );
  });

// The expected figures are statsmodels': ols(...).fit(cov_type="cluster", use_t=True).
test("two debaters' difference and a trend agree with a regression clustered by debate", () => {
  const { sides, difference } = contrast([debater(1), debater(0)]);
  expect(difference.value).toBeCloseTo(0.535882, 5);
  expect(margin(difference) / 0.06697).toBeCloseTo(1, 1);
  expect(margin(sides[0]) / 0.131854).toBeCloseTo(1, 1);

  const trend = contrast([debater(1)], score, { trend: true }).difference;
  expect(trend.value).toBeCloseTo(0.033113, 4);
  expect(margin(trend) / 0.021701).toBeCloseTo(1, 1);
  expect(trend.p).toBeCloseTo(0.00296, 3);
});

test("two parties' difference agrees with a regression clustered by speaker, unless only their speakers are asked about", () => {
  const party = (side) =>
    range(100).flatMap((member) => {
      const s = 2 * member + side;
      const level = (d) => 10 + 0.4 * side + 3 * noise(s + 1) + noise(1000 + 2 * s + d);
      return [0, 1].flatMap((d) =>
        occasion(
          s,
          `${s} ${d}`,
          range(3).map((p) => level(d) + noise(5000 + 6 * s + 3 * d + p)),
        ),
      );
    });
  const { difference } = contrast([party(1), party(0)]);
  expect(difference.value).toBeCloseTo(0.303834, 5);
  expect(margin(difference) / 0.253997).toBeCloseTo(1, 1);
  expect(difference.p).toBeCloseTo(0.0193, 2);
  expect(margin(contrast([party(1), party(0)], score, { theseSpeakers: true }).difference)).toBeLessThan(0.1);
});

const share = { ...score, kind: "share" };
const uses = (speaker, count, size) =>
  occasion(
    speaker,
    speaker,
    range(size).map((at) => Number(at < count)),
  );

test("independent counts get statsmodels' Newcombe interval, and about its score interval of their ratio", () => {
  const { difference, ratio } = contrast([uses("A", 60, 4000), uses("B", 20, 4000)], share);
  expect(difference.low).toBeCloseTo(0.005707, 5);
  expect(difference.high).toBeCloseTo(0.014609, 5);
  expect(ratio.low).toBeCloseTo(1.822, 1);
  expect(ratio.high).toBeCloseTo(4.942, 1);
});

test("the difference, the ratio and the p-value never disagree, and swapping the sides mirrors them", () => {
  for (const count of range(30)) {
    const sides = [uses("A", count, 300), uses("B", 8, 200)];
    const { difference, ratio } = contrast(sides, share);
    const isClear = difference.p < 0.05;
    expect([difference.low > 0 || difference.high < 0, ratio.low > 1 || ratio.high < 1]).toEqual([isClear, isClear]);
    expect(contrast(sides.toReversed(), share).difference.high).toBeCloseTo(-difference.low, 12);
  }
});

test("a speaker differs from themselves about one time in twenty, on two occasions that vary", () => {
  const random = seededRandom(1);
  const bell = () => random() + random() + random() - 1.5;
  const speech = (speaker, document) => {
    const level = bell();
    return occasion(
      speaker,
      `${speaker} ${document}`,
      range(8).map(() => level + bell()),
    );
  };
  const misses = range(400).filter(() => {
    const others = range(5).flatMap((speaker) => range(3).flatMap((document) => speech(speaker, document)));
    return contrast([speech("A", 0), speech("A", 1)], score, {}, others).difference.p < 0.05;
  });
  expect(misses.length).toBeGreaterThan(8);
  expect(misses.length).toBeLessThan(32);
});

test("a tie is called one, and five uses make no verdict however small their p-value", () => {
  const judge = (...sides) => compareQuantities({ sides, others: [] }, [{ ...share, name: "uses" }], {})[0];
  expect(judge(uses("A", 20, 100), uses("B", 40, 200))).toMatchObject({ order: "tied", difference: { p: 1 } });
  const few = judge(uses("A", 5, 20), uses("B", 5, 2000));
  expect([few.adjustedP < 0.001, few.order]).toEqual([true, "unsettled"]);
  expect(judge(uses("A", 5, 2000), uses("B", 10, 40)).order).toBe("lower");
});

test("adjusted p-values are those of statsmodels' Holm method", () => {
  expect(holm([0.04, 0.001, 0.03, 0.5])).toEqual([0.09, 0.004, 0.09, 0.5]);
});

test("the noise in what a model learned widens a difference between speakers, and not a speaker's from themselves", () => {
  const fitted = (inflation) => ({ ...score, inflations: ["0", "1"].map((speaker) => ({ speaker, inflation })) });
  const [first, second] = [0, 1].map((s) => debater(s).map((each, passage) => ({ ...each, passage: 2 * passage + s })));
  const widening = (...sides) =>
    margin(contrast(sides, fitted(3)).difference) / margin(contrast(sides, fitted(1)).difference);
  expect(widening(first, second)).toBeCloseTo(3, 6);
  expect(widening(first.slice(0, 300), first.slice(300))).toBe(1);
});
