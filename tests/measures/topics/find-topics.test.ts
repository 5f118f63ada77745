import { describe, expect, test } from "vitest";
import { countWords } from "../../../src/measures/topics/counts.js";
import { findTopics } from "../../../src/measures/topics/find-topics.js";
import { chooseUnit, speechesOf } from "../../../src/measures/topics/speeches.js";
import { range } from "../../../src/stats/arrays.js";
import { annotated, inlineRunner } from "../../support/corpus.js";
import { campaign, speechOn, subjectOf } from "../../support/speeches.js";

const text = await annotated(campaign);
const analysis = await findTopics(text, { topics: 4 });
const subjects = analysis.topics.map(({ words }) => subjectOf(words[0].word));

describe("a fit", () => {
  test("finds each speech's subjects", () => {
    for (const { document, mainTopics } of analysis.speeches) {
      const planned = campaign.find((row) => row.document === document).subjects;
      expect(mainTopics.map((topic) => subjects[topic]).sort()).toEqual(planned.toSorted());
    }
  });

  test("numbers its topics from the largest down", () => {
    const shares = analysis.topics.map(({ share }) => share);
    expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  });

  test("illustrates each topic with passages on its subject", () => {
    analysis.topics.forEach(({ passages }, topic) => {
      expect(passages.length).toBeGreaterThan(0);
      for (const { speech, first, last } of passages) {
        const lemmas = text.sentences.slice(first, last + 1).flatMap(({ tokens }) => tokens.map(({ lemma }) => lemma));
        expect(lemmas.map(subjectOf)).toContain(subjects[topic]);
        expect(text.sentences[first].turn.document).toBe(analysis.speeches[speech].document);
      }
    });
  });

  test("is the same in any row order, with or without a runner, and its topics under any seed", async () => {
    expect(await findTopics(await annotated(campaign.toReversed()), { topics: 4 }, inlineRunner())).toEqual(analysis);
    expect((await findTopics(text, { topics: 4, seed: 2 })).speeches).toEqual(analysis.speeches);
  });

  test("calls real topics stable, and a model with too many less so", async () => {
    expect(analysis.topics.map(({ stability }) => stability)).toEqual([1, 1, 1, 1]);
    const { scores } = await findTopics(text, { topics: 4, compareTopics: [2, 10], refits: 5 });
    expect(scores.map(({ topics }) => topics)).toEqual([2, 4, 10]);
    expect(scores[2].stability).toBeLessThan(0.9);
    expect(scores.map(({ suggested }) => suggested)).toEqual([false, true, false]);
  });

  test("takes the suggested number if asked to", async () => {
    const { topics, scores } = await findTopics(text, { topics: "auto", compareTopics: [2, 4, 6], refits: 3 });
    expect(topics).toHaveLength(4);
    expect(scores[0].coverage).toBeLessThan(0.7);
    expect(scores[1].coverage).toBe(1);
  });

  test("of whole speeches finds the same subjects, and is limited by their number", async () => {
    const paper = (options) => findTopics(text, { topicModel: "nmf", refits: 2, ...options });
    const { speeches, topics, scores } = await paper({ topics: 4, compareTopics: [2] });
    const mains = (speeches, topics) =>
      speeches.map(({ mainTopics }) => mainTopics.map((topic) => subjectOf(topics[topic].words[0].word)).sort());
    expect(mains(speeches, topics)).toEqual(mains(analysis.speeches, analysis.topics));
    expect(scores[1].error).toBeLessThan(scores[0].error);
    expect((await paper({ topics: 18 })).notes).toEqual([expect.stringContaining("A refit has 16 of the speeches")]);
    expect((await paper({ topics: 21 })).notes[0]).toContain("more topics than speeches (20). Ask for 20 or fewer");
  });

  test("has no stability without refits", async () => {
    expect((await findTopics(text, { topics: 4, refits: 0 })).topics[0].stability).toBeUndefined();
  });

  test("says why there are too many topics", async () => {
    const { topics, notes } = await findTopics(text, { topics: 21 });
    expect(topics).toEqual([]);
    expect(notes).toEqual([expect.stringContaining("more topics than sets of 4 passages (12). Ask for 12 or fewer")]);
    const copies = await annotated(campaign.map((row) => ({ ...row, text: "Taxes and wages." })));
    expect((await findTopics(copies, { topics: 2 })).notes[0]).toContain("passages with different words (1)");
  });

  test("refuses options that make no sense", async () => {
    await expect(findTopics(text, { topics: 2.5 })).rejects.toThrow("whole number from 2 to 200");
    await expect(findTopics(text, { topicModel: "bert" })).rejects.toThrow("nmf, lda");
    await expect(findTopics(text, { speechUnit: "month" })).rejects.toThrow("auto, document, day, week");
  });
});

test("only the speaker's own nouns and adjectives count, without people or stop words", async () => {
  const debate = await annotated([
    { speaker: "Host", role: "moderator", text: "What about the weather?" },
    {
      speaker: "Al Gore",
      role: "candidate",
      text: "Gore told Putin that many other taxes hurt NATO, Iraq and poor families. Cut the tax.",
    },
  ]);
  const { vocabulary, matrix } = countWords(debate, speechesOf(debate, "document"));
  expect(vocabulary).toEqual(["family", "iraq", "nato", "poor", "tax"]);
  expect([...matrix.values]).toEqual([1, 1, 1, 1, 2]);
});

describe("speeches", () => {
  test("are ordered by date, then by name with numbers as numbers", async () => {
    const dates = { "b-10": "2020-05-01", "b-9": "2020-05-01", c: "2020", d: undefined, a: "2020-05-02" };
    const rows = Object.entries(dates).map(([document, date]) => ({
      document,
      date,
      speaker: "A",
      text: "Taxes rose.",
    }));
    expect(speechesOf(await annotated(rows), "document").map(({ document }) => document)).toEqual([
      "d",
      "c",
      "b-9",
      "b-10",
      "a",
    ]);
  });

  const tweets = (aDay) =>
    annotated(
      range(14 * aDay).map((at) => ({
        document: `tweet-${at}`,
        date: `2020-06-${String(1 + Math.floor(at / aDay)).padStart(2, "0")}`,
        speaker: "A",
        text: speechOn(["money"], at, 2),
      })),
    );

  test("are days or weeks where texts are short", async () => {
    expect(chooseUnit(text)).toBe("document");
    expect(chooseUnit(await tweets(6))).toBe("day");
    const sparse = await tweets(1);
    expect(chooseUnit(sparse)).toBe("week");
    expect(speechesOf(sparse, "week").map(({ date, words }) => [date, words])).toEqual([
      ["2020-06-01", 98],
      ["2020-06-08", 98],
    ]);
  });
});

describe("given weights", () => {
  const given = (rows) => findTopics(text, { topicWeights: { names: ["Cash", "Arms"], rows } });

  test("stand in for a fit", async () => {
    const { topics, speeches, notes } = await given([
      { document: "a-2", weights: [1, 9] },
      { document: "A-1", weights: [0.75, 0.25] },
    ]);
    expect(speeches.map(({ shares, mainTopics }) => [shares, mainTopics])).toEqual([
      [[0.75, 0.25], [0]],
      [[0.1, 0.9], [1]],
    ]);
    expect(topics.map(({ name, words }) => [name, subjectOf(words[0].word)])).toEqual([
      ["Cash", "money"],
      ["Arms", "war"],
    ]);
    expect(notes[1]).toContain("for want of topic weights: 18");
  });

  test("must each name one speech, once", async () => {
    const row = { document: "a-1", weights: [1, 0] };
    await expect(given([{ ...row, document: "z" }])).rejects.toThrow('no compared speaker has a document "z"');
    await expect(given([{ ...row, speaker: "Speaker B" }])).rejects.toThrow("must name one of the speakers");
    await expect(given([row, row])).rejects.toThrow("second row");
    await expect(given([{ ...row, weights: [1, -1] }])).rejects.toThrow("0 or more");
  });
});
