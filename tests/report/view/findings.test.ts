import { expect, test } from "vitest";
import { possiblePlaces, rankingFinding } from "../../../src/report/view/findings.js";

/** "9±1 5" is a value with its margin, and one without an interval. */
const rowsOf = (values, count) =>
  values.split(" ").map((each, at) => {
    const [value, margin] = each.split("±").map(Number);
    return { speaker: "ABCDEF"[at], value, count, ...(margin && { low: value - margin, high: value + margin }) };
  });

function finding(values, { statistic = "length", count } = {}) {
  const ranking = { statistic, label: "Height", highest: "is tallest", lowest: "is shortest", unit: "feet" };
  const chart = { rows: rowsOf(values, count), digits: 0, hasOwnScale: statistic === "uniqueness" };
  return rankingFinding({ ranking, chart, evidence: {} });
}

const UNSETTLED = "A is tallest, but the order is unsettled";
const NOBODY = "No one speaker clearly is tallest";

test.each([
  [
    "a clear lead",
    "10±1 5±1 4±1",
    "A is tallest",
    "10 feet, twice the typical speaker's 5.",
    /interval 9 to 11.*every/,
  ],
  ["two speakers", "9±3 6±3", UNSETTLED, "9 feet, 1.5 times B's 6.", /not clearly above B\./],
  ["a wide interval further down", "9±1 6±1 5±5", UNSETTLED, /1.5 times the typical/, /not clearly above C\./],
  ["a clear place only at the foot", "9±2 8±2 1±1", UNSETTLED, /1.1 times/, /C is shortest/],
  ["a crowd", "9±3 8±3 8±3 7±3 7±3", NOBODY, /^A comes first, with 9 feet/, /4 other speakers/],
  ["a tie at the top", "9±1 9±1 1±1", NOBODY, /^A and B come first/, /not clearly above B/],
  ["a top with no interval", "9 5±1 1±1", NOBODY, /^B comes first of those with enough/, /not clearly above A/],
  ["a typical speaker at zero", "9±1 0±1 0±1", "A is tallest", "9 feet, against the typical speaker's 0.", /median/],
  ["one speaker", "9±1", "Height of A", "9 feet.", /8 to 10/],
])("a finding with %s", (_, values, text, scale, detail) => {
  const found = finding(values);
  expect(found.text).toBe(text);
  expect(found.scale).toMatch(scale);
  expect(found.detail).toMatch(detail);
});

test.each([
  ["all are level", "0±1 0±1", {}],
  ["a rate rests on a few occurrences", "9±1 1±1", { count: 3 }],
  ["no uniqueness clears zero", "1±2 -9±1", { statistic: "uniqueness" }],
])("nobody is named or quoted where %s", (_, values, options) => {
  const { text, scale, evidence } = finding(values, options);
  expect(`${text} ${scale}`).not.toMatch(/\b[AB]\b/);
  expect(evidence).toBeUndefined();
});

test("a score is a multiple only of one that is clear of zero", () => {
  const scale = (values) => finding(values, { statistic: "uniqueness" }).scale;
  expect(scale("30±1 2±1 1±1")).toBe("A score 15 times the typical speaker's.");
  expect(scale("30±1 2±3 1±1")).toBe("A score clearly above zero, unlike the typical speaker's.");
  // The highest of several clears zero by luck more often than any one of them.
  expect(scale("10±9 2±3 1±3 1±3 1±3")).toBe("A comes first, with a score that is not clearly above zero.");
});

test("a speaker's possible places are those that no interval rules out", () => {
  const rows = rowsOf("9±1 6±1 5±1 1±1");
  expect(rows.map((row) => possiblePlaces(row, rows).join())).toEqual(["1,1", "2,3", "2,3", "4,4"]);
});
