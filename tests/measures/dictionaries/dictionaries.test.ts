import { expect, test } from "vitest";
import { measureDictionaries } from "../../../src/measures/dictionaries/dictionaries.js";
import { listHits } from "../../../src/measures/dictionaries/hits.js";
import { hitIds, versionOf } from "../../../src/measures/dictionaries/precision.js";
import { keywordInContext, searchTurns } from "../../../src/measures/dictionaries/search.js";
import { measureDivisiveness } from "../../../src/measures/divisiveness/divisiveness.js";
import { annotated } from "../../support/corpus.js";

const entries = [
  { pattern: "establishment", category: "elite" },
  { pattern: "establishment of", category: "elite", isExclusion: true },
  { pattern: "corrupt*", category: "elite" },
  { pattern: "corrupt", category: "vice" },
];
const dictionary = { name: "populism", entries };
const text = await annotated([
  { speaker: "Ann Lee", document: "a", date: "2016", text: "The corrupt establishment won. ".repeat(30) },
  { speaker: "Ann Lee", document: "b", date: "2020", text: "We hail the establishment of peace. No corruption." },
  { speaker: "Bo Ray", document: "c", date: "2020", text: "We like them. ".repeat(25) },
]);

test("each category has its hits and rates, and the whole counts a word once", () => {
  const [{ whole, categories }] = measureDictionaries(text, [dictionary]).dictionaries;
  const counts = ({ category, speakers }) => [category, ...speakers.map(({ count, words }) => `${count}/${words}`)];
  expect([whole, ...categories].map(counts)).toEqual([
    [undefined, "61/128", "0/75"],
    ["elite", "61/128", "0/75"],
    ["vice", "30/128", "0/75"],
  ]);
  expect(whole.speakers[0].years.map(({ year, count }) => [year, count])).toEqual([
    [2016, 60],
    [2020, 1],
  ]);
  expect(listHits(whole.hits).at(-1)).toEqual({ sentence: 31, word: "corruption", start: 3, end: 13 });
  // Divisiveness adds up single sentences, where dictionaries add up runs of them.
  expect(whole.speakers.map(({ rate }) => rate)).toEqual(
    measureDivisiveness(text, dictionary).speakers.map(({ rate }) => rate),
  );
  expect(searchTurns(text, [dictionary])).toHaveLength(61 + 30);
});

test("precision follows the majority's latest answers, and lapses when its category's entries change", () => {
  const { hits } = measureDictionaries(text, [dictionary]).dictionaries[0].categories[0];
  const ids = hitIds(text, hits, versionOf(entries, "elite"));
  expect(new Set(ids).size).toBe(61);
  const decisions = [
    ...ids.slice(0, 10).map((id, at) => ({ id, reviewer: "a", isCorrect: at < 7 })),
    { id: ids[7], reviewer: "A", isCorrect: true },
    { id: ids[10], reviewer: "a", isCorrect: true },
    { id: ids[10], reviewer: "b", isCorrect: false },
  ];
  const measured = (added) => measureDictionaries(text, [{ name: "other", entries: [...entries, added] }], decisions);
  // statsmodels' proportion_confint(8, 10, method="wilson") is 0.490 to 0.943.
  const { precision } = measured({ pattern: "won", category: "vice" }).dictionaries[0].categories[0];
  expect(precision).toMatchObject({ value: 0.8, low: expect.closeTo(0.49, 3), high: expect.closeTo(0.943, 3) });
  const changed = measured({ pattern: "establishment won", isExclusion: true });
  expect([changed.outdated, changed.dictionaries[0].categories[0].precision]).toEqual([11, undefined]);
});

test.each([
  ["One two three four, HIT, five six\nseven.", 2, ["three four,", "HIT", ", five six"]],
  ["HIT one\ntwo", 5, ["", "HIT", "one two"]],
  ["我们必须发展经济，HIT，保护环境改善生活。", 2, ["发展经济，", "HIT", "，保护环境"]],
  ["经济，HIT，环境。", 2, ["经济，", "HIT", "，环境。"]],
  ["One HIT two", 0, ["", "HIT", ""]],
])("a keyword's context in %j", (said, window, expected) => {
  const [hit] = searchTurns({ turns: [{ text: said }] }, [{ name: "", entries: [{ pattern: "hit" }] }]);
  expect(keywordInContext(hit, window)).toEqual(expected);
});
