import { expect, test } from "vitest";
import { estimator } from "../../src/measures/estimate.js";
import { occasionsOf } from "../../src/measures/totals.js";
import { range } from "../../src/stats/arrays.js";

/** Six passages of a speaker in a document, about a level. */
const occasion = (speaker, document, level, group) =>
  range(6).map((at) => ({ passage: at, turn: { speaker, document, group, compared: true }, value: level + (at % 2) }));
const spoken = (speaker, levels, group) => levels.flatMap((level, at) => occasion(speaker, speaker + at, level, group));
const mean = { kind: "score", numerator: ({ value }) => value };
const width = ({ low, high }) => high - low;

test("a speaker with one document borrows the spread between the others' documents", () => {
  const once = spoken("A", [10]);
  const among = (levels) => estimator([...once, ...spoken("B", levels), ...spoken("C", levels)], mean)(once);
  expect(width(among([10, 16, 4, 12]))).toBeGreaterThan(5 * width(among([10, 10, 10, 10])));
});

test("a speaker with many documents goes mostly by their own", () => {
  const uneven = spoken(
    "A",
    range(60).map((at) => 10 + 8 * (at % 2)),
  );
  const steady = range(5).flatMap((at) => spoken(`B${at}`, Array(30).fill(10)));
  const byDocument = (2 * 2.0 * 4) / Math.sqrt(59);
  expect(width(estimator([...uneven, ...steady], mean)(uneven)) / byDocument).toBeCloseTo(0.95, 1);
});

test("a group's interval allows for the spread between its speakers, and a whole corpus's does not", () => {
  const people = (group) => [4, 10, 16].flatMap((level) => spoken(`S${level}`, [level, level, level], group));
  expect(width(estimator(people("Green"), mean)())).toBeGreaterThan(10 * width(estimator(people(), mean)()));
});

test("no interval leaves its range, and a count of zero has one", () => {
  const items = [1, 60].map((value, passage) => ({
    passage,
    turn: { speaker: "A", document: "a", compared: true },
    value,
  }));
  expect(estimator(items, { ...mean, kind: "size", range: [1, Infinity] })().low).toBe(1);
  const none = estimator(items, { kind: "share", numerator: () => 0, denominator: () => 50 })();
  expect(none).toMatchObject({ value: 0, low: 0, count: 0 });
  expect(none.high).toBeGreaterThan(0.03);
  expect(none.high).toBeLessThan(1);
});

test("nothing to divide by gives no estimate, and one passage in all gives no interval", () => {
  const items = spoken("A", [1]);
  expect(estimator(items, { ...mean, denominator: () => 0 })()).toBeUndefined();
  expect(estimator(items.slice(0, 1), mean)()).toEqual({ value: 1 });
});

test("a passage stays whole when another speaker breaks into it", () => {
  const said = (speaker, passage, value) => ({ passage, turn: { speaker, document: "a" }, value });
  const [first] = occasionsOf([said("A", 0, 1), said("B", 1, 9), said("A", 0, 3), said("A", 2, 8)], mean);
  expect(first).toMatchObject({ numerator: 12, denominator: 3, passages: 2, within: 2 * 2 ** 2 + 4 ** 2 });
});
