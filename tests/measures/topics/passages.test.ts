import { describe, expect, test } from "vitest";
import { findTopics } from "../../../src/measures/topics/find-topics.js";
import { toShares, toUnitLength } from "../../../src/measures/topics/models/model.js";
import { cutPassages } from "../../../src/measures/topics/passages/cut.js";
import { sharpened } from "../../../src/measures/topics/passages/fit.js";
import { shortPassages } from "../../../src/measures/topics/passages/material.js";
import { labelSentences } from "../../../src/measures/topics/passages/sentence-topics.js";
import { topicShares } from "../../../src/measures/topics/prevalence.js";
import { speechesOf } from "../../../src/measures/topics/speeches.js";
import { dot, range, sum } from "../../../src/stats/arrays.js";
import { seededRandom } from "../../../src/stats/random.js";
import { annotated } from "../../support/corpus.js";
import { campaign, speechOn, subjectOf } from "../../support/speeches.js";

const ASIDES = {
  money: "Social Security is a promise. Keep Social Security.",
  war: "The United Nations met. Ask the United Nations and the House of Commons.",
  school: "They never listen to us.",
  health: "They never listen to us.",
};
const text = await annotated(
  campaign.map((row, at) => {
    const parts = row.subjects.map(
      (one) => `${speechOn([one], at, 20)} ${ASIDES[one]} ${speechOn([one], 50 + at, 20)}`,
    );
    return { ...row, text: `Thank you so much, ladies and gentlemen. ${parts.join(" ")} Well, look.` };
  }),
);
const fit = (options = {}) => findTopics(text, { topics: 4, refits: 0, ...options });
const analysis = await fit();
const subjectsOf = ({ topics }) => topics.map(({ words }) => words.map(({ word }) => subjectOf(word)).find(Boolean));
const wordsOn = (analysis, subject) => analysis.topics[subjectsOf(analysis).indexOf(subject)].words;

test("passages are even, and go on over a short interruption but not a long one", async () => {
  const turn = (speaker, sentences) => ({ document: "d", speaker, text: speechOn(["war"], 1, sentences) });
  const debate = await annotated([turn("A", 20), turn("B", 2), turn("A", 16), turn("B", 10), turn("A", 3)]);
  const { runStarts, passageStarts } = cutPassages(debate, speechesOf(debate, "document").slice(0, 1));
  expect(runStarts).toEqual([0, 36, 39]);
  expect(passageStarts).toEqual([0, 18, 36, 39]);
});

test("phrases are terms, and are shown as they are written", () => {
  expect(wordsOn(analysis, "money")).toContainEqual(
    expect.objectContaining({ word: "social_security", spelling: "Social Security" }),
  );
  expect(wordsOn(analysis, "war").map(({ spelling }) => spelling)).toContain("United Nations");
});

test("a sentence takes its neighbours' topic, unless it is a greeting or a filler", () => {
  const found = (start) => [
    ...new Set(
      text.sentences
        .filter((each) => each.text.startsWith(start))
        .map(({ index }) => subjectsOf(analysis)[analysis.sentenceTopics[index]]),
    ),
  ];
  expect(found("They never").sort()).toEqual(["health", "school"]);
  expect([found("Thank you"), found("Well, look")]).toEqual([[undefined], [undefined]]);
});

test("a topic of greetings is set aside, unless it is named", async () => {
  const random = seededRandom(1);
  const ceremony = "chair election assembly theme session leadership success predecessor wisdom office".split(" ");
  const word = () => ceremony[Math.floor(random() * ceremony.length)];
  const opening = () => range(17).map(() => `I congratulate the ${word()} and the ${word()}.`);
  const formal = await annotated(campaign.map((row) => ({ ...row, text: [...opening(), row.text].join(" ") })));
  const { topics, fitted, notes } = await findTopics(formal, { topics: 5, refits: 0 });
  expect(subjectsOf({ topics }).sort()).toEqual(["health", "money", "school", "war"]);
  expect(notes).toEqual([expect.stringContaining("is set aside as greetings")]);
  const topicNames = [{ name: "Ceremony", words: fitted.find(({ isGreeting }) => isGreeting).words }];
  expect((await findTopics(formal, { topics: 5, refits: 0, topicNames })).topics).toHaveLength(5);
});

function denseRows({ rows, columns, starts, indices, values }) {
  return range(rows).map((row) => {
    const vector = new Float64Array(columns);
    for (let at = starts[row]; at < starts[row + 1]; at++) vector[indices[at]] = values[at];
    return vector;
  });
}

const { data, counts } = shortPassages(text, speechesOf(text, "document"), { seeds: [], stopWords: [] });
function randomTopics() {
  const random = seededRandom(1);
  return range(5).map(() => Float64Array.from(counts.vocabulary, () => random() ** 12));
}

test("topics are sharpened as plain means of their closest passages would have it", () => {
  const rows = denseRows(data.matrix);
  const floor = 0.05 * Math.sqrt(sum(rows.map((row) => dot(row, row))) / rows.length);
  const mean = (weights, term) => sum(rows.map((row, at) => weights[at] * row[term])) / (sum(weights) || 1);
  const evenly = rows.map(() => 1);
  const redraw = (topics) => {
    const products = rows.map((row) => topics.map((topic) => dot(row, toUnitLength(topic))));
    const means = topics.map((topic, at) => {
      const weights = products.map((own) => (own[at] === Math.max(...own) ? Math.max(0, own[at] - floor) : 0));
      return toUnitLength(topic.map((_, term) => Math.max(0, mean(weights, term) - mean(evenly, term))));
    });
    const most = (term) => Math.max(...means.map((each) => each[term]));
    return means.map((own, at) =>
      sum(own) > 0 ? own.map((value, term) => value && value * Math.sqrt(value / most(term))) : topics[at],
    );
  };
  const plain = range(4).reduce(redraw, randomTopics()).map(toShares);
  expect(sharpened(data.matrix, randomTopics()).map((topic) => [...topic])).toEqual(
    plain.map((topic) => [...topic].map((share) => expect.closeTo(share, 10))),
  );
});

test("the running sums label sentences as a plain sum over each one's neighbours does", () => {
  const { matrix, wordCounts, standsAlone, runStarts } = data.sentences;
  const topics = randomTopics();
  const vectors = denseRows(matrix);
  const middles = range(runStarts[4]).map((row) => sum(wordCounts.subarray(0, row)) + wordCounts[row] / 2);
  const plain = middles.map((middle, row) => {
    const run = runStarts.findLastIndex((start) => start <= row);
    const near = standsAlone[row] ? [row] : range(runStarts[run + 1]).slice(runStarts[run]);
    const over = (valueOf) =>
      sum(near.map((at) => valueOf(vectors[at], Math.exp(-Math.abs(middles[at] - middle) / 40))));
    const length = Math.sqrt(over((vector, fade) => fade ** 2 * dot(vector, vector)));
    const products = topics.map(toUnitLength).map((topic) => over((vector, fade) => fade * dot(vector, topic)));
    const best = Math.max(...products);
    return best > (standsAlone[row] ? 0.2 : 0.1) * length ? products.indexOf(best) : -1;
  });
  expect(new Set(plain).size).toBeGreaterThan(3);
  expect([...labelSentences(data.sentences, topics)].slice(0, plain.length)).toEqual(plain);
});

test("a speaker's shares are those planted, within their intervals", () => {
  const shares = topicShares(text, analysis)(text.bySpeaker.get("Speaker B"));
  const planted = { school: 4 / 9, health: 4 / 9, war: 1 / 9, money: 0 };
  subjectsOf(analysis).forEach((subject, topic) => {
    expect(Math.abs(shares[topic].value - planted[subject])).toBeLessThan(0.02);
    expect(shares[topic].high).toBeGreaterThan(planted[subject]);
  });
});

test("a group's interval allows for the spread between its speakers", async () => {
  const hobbies = ["money", "war", "money", "school", "health", "money"];
  const rows = range(36).map((at) => ({
    ...{ document: `d${at}`, speaker: `Member ${"ABCDEF"[at % 6]}` },
    text: speechOn([hobbies[at % 6]], at, 20),
  }));
  const house = await annotated(rows);
  const found = await findTopics(house, { topics: 4, refits: 0 });
  const [fixed, sampled] = [false, true].map((isGroup) => topicShares(house, found)(house.sentences, isGroup)[0]);
  expect([fixed.value, sampled.value]).toEqual([0.5, 0.5]);
  // Three of six members alone could not show a share to be within a third of a half.
  expect(sampled.high - sampled.low).toBeGreaterThan(2 / 3);
  expect(fixed.high - fixed.low).toBeLessThan(1 / 3);
});

describe("steering", () => {
  const row = (name, subject) => ({
    name,
    words: wordsOn(analysis, subject)
      .slice(0, 10)
      .map(({ word }) => word),
  });

  test("seed words make a topic that the fit would have passed over", async () => {
    const seeded = await fit({ topics: 2, topicSeeds: [{ name: "Arms", words: ["house of commons", "unicorn"] }] });
    expect(subjectsOf(await fit({ topics: 2 }))).not.toContain("war");
    expect(subjectsOf(seeded)[seeded.fitted.findIndex(({ name }) => name === "Arms")]).toBe("war");
    expect(wordsOn(seeded, "war").map(({ spelling }) => spelling)).toContain("House of Commons");
    expect(seeded.notes[0]).toBe('Seed words of "Arms" that are not in the text: "unicorn".');
  });

  test("stop words and phrases are left out", async () => {
    const words = wordsOn(await fit({ topicStopWords: ["TAX", "social security"] }), "money").map(({ word }) => word);
    expect(words).toContain("budget");
    expect(words.filter((word) => /tax|social/.test(word))).toEqual([]);
  });

  test("one name merges topics, and none sets one aside", async () => {
    const topicNames = [row("Services", "school"), row("services", "health"), row("None", "war")];
    const steered = await fit({ topicNames, refits: 2 });
    const share = (subject) => analysis.topics[subjectsOf(analysis).indexOf(subject)].share;
    expect(steered.topics.map(({ parts, stability }) => [parts.length, stability])).toEqual([
      [2, 1],
      [1, 1],
    ]);
    expect(steered.topics[0].share).toBeCloseTo(share("school") + share("health"), 12);
    expect(steered.topics[1].share).toBe(share("money"));
    expect(steered.speeches.find(({ document }) => document === "a-2").mainTopics).toEqual([]);
    expect(steered.refits[0].mainTopics).toEqual(steered.speeches.map(({ mainTopics }) => mainTopics));
  });

  test("is refused where it could not work", async () => {
    await expect(fit({ topicModel: "nmf", topicStopWords: ["tax"] })).rejects.toThrow("Only the model of passages");
    const topicSeeds = ["tax", "army", "pupil"].map((name) => ({ name, words: [name] }));
    await expect(fit({ topics: 2, topicSeeds })).rejects.toThrow("3 topics have seed words");
  });
});
