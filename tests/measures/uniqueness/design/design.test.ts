import { expect, test } from "vitest";
import { buildCorpus } from "../../../../src/corpus/build.js";
import { narrowCorpus } from "../../../../src/corpus/selection/narrow.js";
import { charactersIn, planDesign, sampleItems } from "../../../../src/measures/uniqueness/design/design.js";
import { termFinder } from "../../../../src/measures/uniqueness/scores/terms.js";
import { groupBy, sum } from "../../../../src/stats/arrays.js";
import { seededRandom } from "../../../../src/stats/random.js";
import { annotate } from "../../../../src/text/annotate.js";
import { annotated } from "../../../support/corpus.js";
import { inventedSpeeches, inventedText } from "../../../support/invented-speech.js";

const options = { seed: 1, keepOpponents: false };

function debate(document, speakers) {
  const random = seededRandom(2);
  return [0, 1].flatMap(() => speakers.map((speaker) => ({ document, speaker, text: inventedText(random, 3) })));
}

async function excludedIn(document, rows, keepOpponents = false) {
  const text = await annotated(rows);
  const { items, speakers, opponentsKept } = planDesign(text, { seed: 1, keepOpponents });
  const { excluded } = items.find(({ sentence }) => text.sentences[sentence].turn.document === document);
  return { excluded: excluded.map((label) => speakers[label]).sort(), opponentsKept };
}

test("opponents are left out of the alternatives in their debate only", async () => {
  const rows = [...inventedSpeeches(), ...debate("debate", ["Ashby", "Quill"])];
  expect(await excludedIn("debate", rows)).toEqual({ excluded: ["Ashby", "Quill"], opponentsKept: false });
  expect((await excludedIn("Ashby-0", rows)).excluded).toEqual(["Ashby"]);
  expect((await excludedIn("debate", rows, true)).excluded).toEqual(["Ashby"]);
});

test("opponents are kept when a debate holds everyone", async () => {
  const rows = [...inventedSpeeches(), ...debate("debate", ["Ashby", "Brandt", "Corvin", "Quill"])];
  expect(await excludedIn("debate", rows)).toEqual({ excluded: ["Ashby"], opponentsKept: true });
});

test("one speaker's periods are not each other's alternatives, unless there is nobody else", async () => {
  const rows = [1, 2].flatMap((term) =>
    inventedSpeeches().map((row) => ({ ...row, document: `${row.document} ${term}`, columns: { term: `T${term}` } })),
  );
  const corpus = buildCorpus(rows.map((row, at) => ({ ...row, source: { file: "test", line: at + 1 } })));
  // New words keep the second term from being left out as a repeat of the first.
  corpus.turns.forEach((turn, at) => (turn.text = inventedText(seededRandom(at), 60)));
  const excluded = async (select) => {
    const { items, speakers } = planDesign(
      await annotate(narrowCorpus(corpus, { select, groupBy: "speaker,term" })),
      options,
    );
    return items
      .find(({ label }) => speakers[label] === "Ashby, T1")
      .excluded.map((label) => speakers[label])
      .sort();
  };
  expect(await excluded("speaker=Ashby|Quill")).toEqual(["Ashby, T1", "Ashby, T2"]);
  expect(await excluded("speaker=Ashby")).toEqual(["Ashby, T1"]);
});

const sizeOf = (items, field) => new Set(items.map((item) => item[field])).size;
const within = (text, items, keyOf) => [...groupBy(items, ({ sentence }) => keyOf(text.sentences[sentence])).values()];

test("a document is held out and shuffled whole, and a speaker's documents are in different folds and both halves", async () => {
  const text = await annotated([...inventedSpeeches(), ...debate("debate", ["Ashby", "Quill"])]);
  const { items, foldsBy } = planDesign(text, options);
  expect(foldsBy).toBe("document");
  const counted = items.filter(({ isCounted }) => isCounted);
  for (const own of within(text, counted, ({ turn }) => turn.document)) expect(sizeOf(own, "fold")).toBe(1);
  for (const own of within(text, counted, ({ turn }) => turn.speaker)) {
    expect(sizeOf(own, "fold")).toBe(sizeOf(own, "cluster"));
    expect(new Set(own.map(({ fold }) => fold % 2)).size).toBe(2);
  }
  const clusters = (seed) => [
    ...groupBy(planDesign(text, { ...options, seed }).items, (item) => item.cluster).values(),
  ];
  expect(clusters(1).map((own) => sizeOf(own, "shuffledLabel"))).toEqual(Array(14).fill(1));
  const dealt = (seed) => clusters(seed).map(([first]) => first.shuffledLabel);
  expect(dealt(1).sort()).toEqual(
    clusters(1)
      .map(([first]) => first.label)
      .sort(),
  );
  expect(dealt(1)).toEqual(dealt(1));
  expect(dealt(1)).not.toEqual(dealt(2));
});

/** The corpus with its speakers' parties as the labels. */
function byParty(text) {
  for (const turn of text.turns) turn.group = turn.party;
  return { ...text, bySpeaker: groupBy(text.sentences, ({ turn }) => turn.group) };
}

test("a group's members are held out whole, and with those whom they debated", async () => {
  const pairs = { Ashby: "first", Corvin: "first", Brandt: "second", Quill: "second" };
  for (const [rename, folds] of [
    [(row) => row, 4],
    [(row) => ({ ...row, document: pairs[row.speaker] + row.date }), 2],
  ]) {
    const text = byParty(await annotated(inventedSpeeches().map(rename)));
    const { items, foldsBy } = planDesign(text, options);
    const counted = items.filter(({ isCounted }) => isCounted);
    expect([foldsBy, sizeOf(counted, "cluster"), sizeOf(counted, "fold")]).toEqual(["member", 4, folds]);
    for (const own of within(text, counted, ({ turn }) => turn.speaker)) expect(sizeOf(own, "fold")).toBe(1);
  }
});

test("a speaker with one document has a reason, unless passages are what is held out", async () => {
  const inOne = (names) =>
    annotated(inventedSpeeches().map((row) => (names.includes(row.speaker) ? { ...row, document: row.speaker } : row)));
  const text = await inOne(["Quill"]);
  expect([...planDesign(text, options).reasons]).toEqual([
    ["Quill", expect.stringMatching(/one document.*--folds-by passage/)],
  ]);
  expect(planDesign(text, { ...options, foldsBy: "passage" }).speakers).toHaveLength(4);
  expect(planDesign(await inOne(["Quill", "Ashby", "Brandt"]), options)).toMatchObject({
    foldsBy: "passage",
    reasons: new Map(),
  });
});

test("a line counts only at its first telling, whose fold its repeats join, and a fragment never counts", async () => {
  const line = "We will mend every broken bridge in this valley before the winter comes";
  const rows = inventedSpeeches().map((row, index) => ({
    ...row,
    text: `Sure thing, friends. ${row.text} ${index % 2 ? line : `Friends, ${line.toLowerCase()} again`}.`,
  }));
  const { items } = planDesign(await annotated(rows), options);
  const tellings = items.filter(({ text }) => text.includes("broken bridge"));
  expect(tellings.map(({ isCounted }) => isCounted)).toEqual([true, ...Array(11).fill(false)]);
  expect(sizeOf(tellings, "fold")).toBe(1);
  expect(items.filter(({ text }) => text.startsWith("Sure")).map(({ isCounted }) => isCounted)).toEqual(
    Array(12).fill(false),
  );
});

test("a sample gives every speaker about the same, from each of their folds", async () => {
  const { items } = planDesign(await annotated(inventedSpeeches({ sentences: 90 })), options);
  const samples = [...groupBy(sampleItems(items, 8000, 1), ({ label }) => label).values()];
  expect(samples.map((own) => sizeOf(own, "fold"))).toEqual([3, 3, 3, 3]);
  for (const own of samples) expect(Math.abs(charactersIn(own) / 2250 - 1)).toBeLessThan(0.2);
});

test("the equal sample gives everyone the smallest speaker's words, to within a sentence", async () => {
  const text = await annotated(
    inventedSpeeches({ speeches: 6 }).filter(({ document }) => !/Corvin-[012]/.test(document)),
  );
  const { items, speakers, equalWords } = planDesign(text, options);
  expect(equalWords).toBe(
    sum(
      items.map(({ label, isCounted, sentence }) =>
        label === speakers.indexOf("Corvin") && isCounted ? text.sentences[sentence].wordCount : 0,
      ),
    ),
  );
  for (const own of groupBy(
    items.filter((item) => item.inEqualSample),
    (item) => item.label,
  ).values()) {
    const words = sum(own.map(({ sentence }) => text.sentences[sentence].wordCount));
    expect(words - equalWords).toBeGreaterThanOrEqual(0);
    expect(words - equalWords).toBeLessThan(16);
  }
});

test.each([
  ["Barack Obama", "2010-01-27", "2009-2013"],
  ["Barack Obama", "2013", "2013-2017"],
  ["Barack Obama", "2013-01-14", "2009-2013"],
  ["Barack Obama", "2008-10-07", undefined],
  ["Jimmy Carter", "1981", "1977-1981"],
  ["Gerald Ford", "1975-01-15", "1973-1977"],
  ["Ashby", "2010-01-27", undefined],
])("the term of %s on %s is %s", async (speaker, date, term) => {
  const text = await annotated([{ speaker, date, text: "Good evening." }]);
  expect(termFinder(text)(text.turns[0])).toBe(term);
});
