import { describe, expect, test } from "vitest";
import { findTopics } from "../../../src/measures/topics/find-topics.js";
import { toShares, toUnitLength } from "../../../src/measures/topics/models/model.js";
import { cutPassages } from "../../../src/measures/topics/passages/cut.js";
import { sharpened } from "../../../src/measures/topics/passages/fit.js";
import { shortPassages } from "../../../src/measures/topics/passages/material.js";
import { labelSentences } from "../../../src/measures/topics/passages/sentence-topics.js";
import { strongestThemes } from "../../../src/measures/topics/passages/themes.js";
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
  const mean = (weights, term) => sum(rows.map((row, at) => weights[at] * row[term])) / (sum(weights) || 1);
  const evenly = rows.map(() => 1);
  const redraw = (topics) => {
    const products = rows.map((row) => topics.map((topic) => dot(row, toUnitLength(topic))));
    const means = topics.map((topic, at) => {
      const weights = products.map((own) => (own[at] === Math.max(...own) ? own[at] ** 1.5 : 0));
      const excess = (term) => mean(weights, term) - mean(evenly, term);
      return toUnitLength(topic.map((_, term) => Math.max(0, excess(term))));
    });
    const most = (term) => Math.max(...means.map((each) => each[term]));
    return means.map((own, at) =>
      sum(own) > 0 ? own.map((value, term) => value && value * Math.sqrt(value / most(term))) : topics[at],
    );
  };
  const plain = range(10).reduce(redraw, randomTopics()).map(toShares);
  expect(sharpened(data.matrix, randomTopics()).map((topic) => [...topic])).toEqual(
    plain.map((topic) => [...topic].map((share) => expect.closeTo(share, 10))),
  );
});

test("the themes are those that a plain search of every term's theme finds", () => {
  const rows = denseRows(data.matrix);
  const usual = Math.sqrt(sum(rows.map((row) => dot(row, row))) / rows.length);
  const terms = range(data.matrix.columns);
  const meanBy = (weightOf) =>
    terms.map((term) => sum(rows.map((row) => weightOf(row) * row[term])) / sum(rows.map(weightOf)));
  const overall = meanBy(() => 1);
  const themeTerms = Math.round((1.5 * rows.flatMap((row) => [...row].filter(Boolean)).length) / rows.length);
  const themes = terms.map((term) => {
    const excess = meanBy((row) => row[term]).map((mean, at) => Math.max(0, mean - overall[at]));
    const top = terms.toSorted((a, b) => excess[b] - excess[a]).slice(0, themeTerms);
    const weights = toUnitLength(Float64Array.from(excess, (value, at) => (top.includes(at) ? value : 0)));
    return { weights, explained: rows.map((row) => Math.max(0, dot(row, weights) / usual - 0.05)) };
  });
  const chosen = [];
  for (const step of range(3 * 4)) {
    const others = chosen.toSpliced(step % 4, 1);
    const toBeat = rows.map((_, row) => 1.3 * Math.max(0, ...others.map(({ explained }) => explained[row])));
    const gain = (theme) => sum(theme.explained.map((value, row) => Math.max(0, value - toBeat[row])));
    chosen[step % 4] = themes.filter((each) => !others.includes(each)).reduce((a, b) => (gain(b) > gain(a) ? b : a));
  }
  expect(strongestThemes(data.matrix, 4).map((theme) => [...theme])).toEqual(
    chosen.map(({ weights }) => [...weights].map((weight) => expect.closeTo(weight, 10))),
  );
});

test("the running sums label sentences as a plain sum over each one's neighbours does", async () => {
  const subjects = ["money", "war", "school", "health"];
  const debates = await annotated(
    range(24).map((at) => ({
      ...{ document: `d${Math.floor(at / 8)}`, speaker: `Member ${"ABC"[at % 3]}` },
      text: `${speechOn([subjects[at % 4]], at, 6)} They never listen to us. Thank you.`,
    })),
  );
  const speeches = speechesOf(debates, "document").filter(({ speaker }) => speaker !== "Member C");
  const { data, counts } = shortPassages(debates, speeches, { seeds: [], stopWords: [] });
  const random = seededRandom(1);
  const topics = range(5).map(() => Float64Array.from(counts.vocabulary, () => random() ** 12));
  const vectors = denseRows(data.sentences.matrix);
  const spoken = speeches.flatMap(({ sentences }) => sentences);
  const middles = spoken.map(
    ({ index, wordCount }) => sum(debates.sentences.slice(0, index).map((each) => each.wordCount)) + wordCount / 2,
  );
  const plain = middles.map((middle, row) => {
    const inDocument = range(spoken.length).filter((at) => spoken[at].turn.document === spoken[row].turn.document);
    const near = data.sentences.standsAlone[row] ? [row] : inDocument;
    const over = (valueOf) =>
      sum(near.map((at) => valueOf(vectors[at], Math.exp(-Math.abs(middles[at] - middle) / 60))));
    const length = Math.sqrt(over((vector, fade) => fade ** 2 * dot(vector, vector)));
    const products = topics.map(toUnitLength).map((topic) => over((vector, fade) => fade * dot(vector, topic)));
    const best = Math.max(...products);
    return best > 0.2 * length ? products.indexOf(best) : -1;
  });
  expect(new Set(plain).size).toBeGreaterThan(3);
  expect([...labelSentences(data.sentences, topics)]).toEqual(plain);
});

test("an answer takes the topic of what it answers, but not that of another document", async () => {
  const answer = { speaker: "Speaker C", text: "They never listen to us." };
  const asked = campaign.map((row, at) => ({ ...row, text: speechOn(row.subjects, at, 40) }));
  const question = { document: "hearing", speaker: "Speaker A", text: speechOn(["war"], 1, 10) };
  const hearing = await annotated([
    ...asked,
    question,
    ...["hearing", "other"].map((document) => ({ ...answer, document })),
  ]);
  const found = await findTopics(hearing, { topics: 4, refits: 0, speechUnit: "document" });
  const topics = hearing.bySpeaker.get("Speaker C").map(({ index }) => subjectsOf(found)[found.sentenceTopics[index]]);
  expect(topics).toEqual(["war", undefined]);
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
    const seeded = await fit({ topics: 2, topicSeeds: [{ name: "Care", words: ["hospital", "unicorn"] }] });
    expect(subjectsOf(await fit({ topics: 2 }))).not.toContain("health");
    expect(subjectsOf(seeded)[seeded.topics.findIndex(({ name }) => name === "Care")]).toBe("health");
    expect(seeded.notes[0]).toBe('Seed words of "Care" that are not in the text: "unicorn".');
  });

  test("a seed can be a phrase that the model would not have found", async () => {
    const seeded = await fit({ topicSeeds: [{ name: "Arms", words: ["house of commons"] }] });
    expect(wordsOn(seeded, "war").map(({ spelling }) => spelling)).toContain("House of Commons");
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
