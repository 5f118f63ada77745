import { expect, test } from "vitest";
import { shownFigures } from "../../../src/report/view/shown-figure.js";
import { range } from "../../../src/stats/arrays.js";

/** Thirty speakers, of whom the later have more text. */
function shown(type, rowsOf) {
  const speakers = range(30).map((at) => ({ name: `S${at}`, sentences: at, dates: [] }));
  const rows = speakers.flatMap(({ name }, at) => rowsOf(at).map((row) => ({ speaker: name, value: 1, ...row })));
  const sections = [{ id: "a", blocks: [{ kind: "figure", name: "f", chart: { type, rows } }] }];
  const [{ chart, remarks }] = shownFigures({ corpora: [{ name: "", speakers, sections }] }, {}).get("f");
  return { speakers: [...new Set(chart.rows.map(({ speaker }) => speaker))], remarks, rows: chart.rows };
}

test("a time line holds fewer speakers when they all speak in the same years", () => {
  expect(shown("overTime", (at) => [{ year: 2000 + at }]).speakers).toHaveLength(24);
  expect(shown("overTime", () => [{ year: 2000 }, { year: 2001 }])).toMatchObject({
    speakers: range(8).map((at) => `S${22 + at}`),
    remarks: ["It shows the 8 of 30 speakers who have the most sentences."],
  });
});

test("a short panel of keywords holds all of a tie or none of it", () => {
  const bars = (side, values) => values.map((value, at) => ({ side, value, rank: at + 1 }));
  const { rows } = shown("keywordBars", () => [
    ...bars("with", [5, 4, 3, 2, 2, 2, 1]),
    ...bars("without", [-5, -4, -3, -2, -2, -1]),
  ]);
  expect(rows.filter(({ speaker }) => speaker === "S29").map(({ value }) => value)).toEqual([
    5, 4, 3, -5, -4, -3, -2, -2,
  ]);
});
