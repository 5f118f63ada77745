import { expect, test } from "vitest";
import { compareSides } from "../../src/measures/comparison/comparison.js";
import { comparisonListings } from "../../src/report/comparison.js";

const score = { name: "score", label: "Score", unit: "points", digits: 1, kind: "score", numerator: ({ at }) => at };

test.each([
  ["year", ["2001", "2002", "2003"]],
  ["month", ["2001-03", "2001-04", "2001-05"]],
  ["day", ["2001-03-01", "2001-03-02", "2001-03-03"]],
])("a rise of one a %s is shown as that", (period, dates) => {
  const items = dates.map((date, at) => ({
    at,
    passage: at,
    wordCount: 1,
    turn: { speaker: "A", document: date, date },
  }));
  const side = { name: "A", turns: new Set(items.map(({ turn }) => turn)) };
  const [{ title, rows }] = comparisonListings(compareSides({ items, quantities: [score] }, [side], { trend: true }));
  expect(title).toBe(`Measures (points): change a ${period}`);
  expect(Number(rows[0][1])).toBeCloseTo(1, 1);
});
