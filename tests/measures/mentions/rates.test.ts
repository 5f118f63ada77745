import { expect, test } from "vitest";
import { uniquenessByMention } from "../../../src/measures/mentions/contrast.js";
import { findMentions } from "../../../src/measures/mentions/mentions.js";
import { mentionRate } from "../../../src/measures/mentions/rates.js";
import { range } from "../../../src/stats/arrays.js";
import { textOf } from "../../support/mentions.js";

test("the rate is over the sentences spoken where an opponent is known", async () => {
  const speaker = "Mitt Romney";
  const text = await textOf([
    { speaker, document: "a", date: "2012-10-01", text: "Obama is wrong. He failed. A man met me. He smiled." },
    { speaker, document: "b", text: "Obama is wrong." },
  ]);
  const mentions = findMentions(text);
  const counts = { sentences: 4, definite: 1, possible: 2, mentions: 2, rate: { value: 0.5, count: 2 } };
  expect(mentionRate(text.sentences, mentions)).toEqual(counts);
  const undated = text.sentences.filter(({ turn }) => !turn.date);
  expect(mentionRate(undated, mentions).rate).toBeUndefined();
});

test("the difference in uniqueness equals statsmodels' regression with errors clustered by passage", () => {
  const sentences = range(26).map((index) => ({ index, passage: Math.floor(index / 6), turn: { document: "a" } }));
  const mentioned = Uint8Array.from(range(26), (index) => (index === 24 ? 2 : Number(index % 3 === 0)));
  const scores = range(26).map((index) => (index === 25 ? NaN : ((index * 7) % 11) / 10));
  const { value, low, high } = uniquenessByMention(sentences, { mentioned }, scores).difference;
  expect(value).toBeCloseTo(0.1875, 6);
  // Uniqueness intervals are widened by the root of two for the noise of fitting.
  for (const margin of [value - low, high - value]) expect(margin / Math.SQRT2).toBeCloseTo(0.4375864, 6);
});
