import { expect, test } from "vitest";
import { fightinWords } from "../../../src/measures/keywords/fightin-words.js";
import {
  compareGroups,
  leaning,
  mentionKeywords,
  occurrences,
  spanOf,
  strongest,
} from "../../../src/measures/keywords/keywords.js";
import { annotated } from "../../support/corpus.js";

const text = await annotated([
  {
    speaker: "Ada",
    text: "Then Bo has a bad plan. It is a good plan. A bad day follows a bad night. It is a huge plan.",
  },
  { speaker: "Bo", text: "It is a good day." },
]);
const mentioned = Uint8Array.of(1, 0, 1, 2, 0);

test("compares mentions with the rest, without names, punctuation or sentences that have no opponent", () => {
  const [ada, bo] = mentionKeywords(text, mentioned, { tags: ["ADJ"] });
  const [bad, good] = fightinWords([3, 0, 9], [0, 1, 4]);
  expect(ada).toMatchObject({ sentences: [2, 1], totals: [12, 5] });
  expect(ada.keywords).toEqual([
    { word: "bad", tag: "ADJ", z: expect.closeTo(bad, 12), counts: [3, 0] },
    { word: "good", tag: "ADJ", z: expect.closeTo(good, 12), counts: [0, 1] },
  ]);
  expect(bo).toMatchObject({ totals: [0, 5], keywords: [] });
  expect(ada.overlap.map(({ size }) => size)).toEqual(Array.from({ length: 21 }, (_, step) => 5 + step));
});

test("two groups keep their names, and every count leads to its sentences", () => {
  const sides = [...text.bySpeaker.values()];
  const comparison = compareGroups(...sides);
  expect(comparison.keywords.map(({ word }) => word)).toContain("bo");
  sides.forEach((sentences, side) => {
    const found = occurrences(comparison, sentences);
    for (const keyword of comparison.keywords) {
      expect(found.filter((each) => each.keyword === keyword)).toHaveLength(keyword.counts[side]);
    }
    for (const each of found) {
      const { start, end } = spanOf(each);
      expect(each.sentence.text.slice(start, end).toLowerCase()).toBe(each.keyword.word);
    }
  });
});

test("a word never leans to a side that did not say it", () => {
  const keywords = [
    { word: "a", z: 0.1, counts: [0, 1] },
    { word: "b", z: -1, counts: [1, 5] },
    { word: "c", z: -2, counts: [0, 9] },
  ];
  expect([0, 1].map((side) => leaning(keywords, side).map(({ word }) => word))).toEqual([[], ["c", "b"]]);
});

test("a list of the strongest holds all of a tie or none of it", () => {
  for (const side of [0, 1]) {
    const keywords = Object.entries({ zealous: 3, able: 2, bold: 2, calm: 2, dull: 1 }).map(([word, z]) => ({
      word,
      z: side === 0 ? z : -z,
      counts: [1, 1],
    }));
    const lengths = [1, 2, 3, 4, 5, 6].map((amount) => strongest(keywords, side, amount).length);
    expect(lengths).toEqual([1, 1, 1, 4, 5, 5]);
    expect(strongest(keywords.slice(1), side, 2)).toEqual([]);
  }
});
