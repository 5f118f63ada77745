import { expect, test } from "vitest";
import { measureDivisiveness } from "../../../src/measures/divisiveness/divisiveness.js";
import { annotated } from "../../support/corpus.js";

const entries = [
  { pattern: "stupid", category: "mind" },
  { pattern: "corrupt*", category: "morals" },
];

test("counts by speaker, year, mention and category, and not in context", async () => {
  const row = (date, speaker, role, text) => ({ document: date, date, speaker, role, text });
  const text = await annotated([
    row("2001", "Host", "moderator", "A stupid question."),
    row("2001", "Ada", "candidate", "He is stupid and corrupt. We are not stupid."),
    row("2005", "Ada", "candidate", "End the corruption now."),
    row("2005", "Bo", "candidate", "Thank you."),
  ]);
  const { speakers, overall, matches } = measureDivisiveness(text, { entries }, Uint8Array.of(2, 1, 0, 2, 0));
  expect(speakers[0]).toMatchObject({
    count: 4,
    words: 13,
    rate: { value: 4 / 13 },
    top: [
      { word: "stupid", count: 2 },
      { word: "corrupt", count: 1 },
      { word: "corruption", count: 1 },
    ],
    years: [
      { year: 2001, count: 3, words: 9 },
      { year: 2005, count: 1, words: 4 },
    ],
    withMention: { count: 2, words: 5 },
    withoutMention: { count: 1, words: 4 },
    difference: { value: expect.closeTo(0.15) },
    categories: [
      { category: "mind", count: 2 },
      { category: "morals", count: 2 },
    ],
  });
  expect(speakers[1]).toMatchObject({ rate: { value: 0 }, withMention: { rate: undefined }, difference: undefined });
  expect(overall).toMatchObject({ count: 4, words: 15 });
  expect(matches.map(({ sentence }) => sentence)).toEqual([1, 1, 2, 3]);
});

test("a lexicon of another language gives no rate, where a user's own gives one", async () => {
  const text = { ...(await annotated([{ speaker: "Ann Lee", text: "Das ist absurd." }])), language: "de" };
  const entries = [{ pattern: "absurd" }];
  expect(measureDivisiveness(text, { entries, language: "en" })).toMatchObject({
    matches: [],
    overall: { rate: undefined },
  });
  expect(measureDivisiveness(text, { entries }).overall.rate.value).toBeCloseTo(1 / 3);
});
