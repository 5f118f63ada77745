import { expect, test } from "vitest";
import { buildCorpus } from "../../../src/corpus/build.js";
import { groupName, sideNamesOf } from "../../../src/corpus/selection/group-names.js";
import { narrowCorpus } from "../../../src/corpus/selection/narrow.js";

test.each([
  ["region=EU; year=2022", "EU, 2022"],
  ["year=2000..2020|2024..; party!=Green", "2000 to 2020 or from 2024, not Green"],
  ["incumbent=yes; title~rally", "incumbent yes, title with “rally”"],
  ["party=D; year=..1990", "Democrats, up to 1990"],
  ["Year = 2019;region=EU", "Europe before"],
])("%s is called %s", (conditions, expected) => {
  expect(groupName(conditions, { d: "Democrats", "region=EU; year=2019": "Europe before" })).toBe(expected);
});

test("two sides never share a name", () => {
  expect(sideNamesOf(["from=EU", "to=EU"])).toEqual(["from EU", "to EU"]);
});

const corpus = buildCorpus(
  [
    ["Ann Lee", "2016-01-01", "first", "rally"],
    ["Ann Lee", "2016-02-01", "first", "debate"],
    ["Ann Lee", "2020-01-01", "second", "rally"],
    ["Bo Ray", "2020-03-01", "first", "rally"],
  ].map(([speaker, date, term, kind], at) => {
    return { document: date, date, speaker, text: "We won.", columns: { term, kind }, source: { file: "t", line: at } };
  }),
);
const groups = (groupBy, names?) =>
  narrowCorpus(corpus, { groupBy, groupName: names }).speakers.map(({ name, series }) => [name, series]);

test("groups take the user's names, and know what they are periods of", () => {
  expect(groups("speaker,year", { "ann lee": "Lee", "Bo Ray, 2020": "Ray's year" })).toEqual([
    ["Lee, 2016", "Lee"],
    ["Lee, 2020", "Lee"],
    ["Ray's year", "Bo Ray"],
  ]);
  expect(groups("speaker,term").map(([, series]) => series)).toEqual(["Ann Lee", "Ann Lee", "Bo Ray"]);
  expect(groups("speaker,kind").map(([, series]) => series)).toEqual([undefined, undefined, undefined]);
  expect(() => groups("kind", { rally: "Event", debate: "Event" })).toThrow("Give each a name of its own");
});
