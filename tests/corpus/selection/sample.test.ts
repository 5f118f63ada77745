import { expect, test } from "vitest";
import { sizeOf } from "../../../src/corpus/corpus.js";
import { sampleCorpus } from "../../../src/corpus/selection/sample.js";
import { range } from "../../../src/stats/arrays.js";

const turnsOf = (speaker, turns, sentences, compared = true) =>
  range(turns).map((turn) => ({
    ...{ speaker, compared, document: `${speaker} ${turn}`, source: {} },
    text: range(sentences)
      .map((at) => `This is sentence ${at}.`)
      .join(" "),
  }));

test("a sample has about as much of each speaker, in whole sentences from many documents", () => {
  const turns = [
    ...turnsOf("Orator", 3, 2000),
    ...turnsOf("Member", 200, 100),
    ...turnsOf("Poster", 5000, 1),
    ...turnsOf("Chair", 10, 10, false),
  ];
  const sample = sampleCorpus({ turns }, 6000, 1).turns;
  const of = (name) => sample.filter(({ speaker }) => speaker === name);
  for (const name of ["Orator", "Member", "Poster"]) expect(sizeOf(of(name)) / 6000).toBeCloseTo(1, 0.7);
  expect(["Orator", "Member", "Chair"].map((name) => of(name).length)).toEqual([3, 15, 0]);
  for (const { text } of sample) expect(text).toMatch(/^This.*\d\.$/);
  expect(of("Orator").map(({ text }) => text.startsWith("This is sentence 0."))).toContain(false);
});
