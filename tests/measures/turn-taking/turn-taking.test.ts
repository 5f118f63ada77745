import { join } from "node:path";
import { expect, test } from "vitest";
import { turnPairs } from "../../../src/measures/turn-taking/rates.js";
import { measureTurnTaking } from "../../../src/measures/turn-taking/turn-taking.js";
import { readCorpus } from "../../../src/readers/read-corpus.js";
import { turnTakingSection } from "../../../src/sections/turn-taking/section.js";
import { range, sum } from "../../../src/stats/arrays.js";
import { seededRandom } from "../../../src/stats/random.js";
import { annotate } from "../../../src/text/annotate.js";
import { scratch } from "../../support/files.js";
import { textOf } from "../../support/mentions.js";

const NAMES = { A: "Ada Moss", B: "Bo Reed", C: "Cy Quill" };

/** Rows from lines such as "A: words", with any start and end times in brackets after the letter. */
const rowsOf = (lines, document = "talk") =>
  lines.map((line) => {
    const [, who, start, end, text] = /^(\w)(?: \[(\S+) (\S+)\])?: (.*)$/.exec(line);
    return { document, speaker: NAMES[who], text, columns: start ? { start, end } : {}, role: "candidate" };
  });

const cutOffsIn = (text) =>
  turnPairs(text, measureTurnTaking(text)).flatMap(({ speaker, follows, cutOffs }) =>
    cutOffs?.length ? `${speaker[0]}>${follows[0]} ${cutOffs.length}` : [],
  );

async function presented(rows) {
  const text = await textOf(rows);
  const section = turnTakingSection(text, measureTurnTaking(text));
  return { ...section, table: (wanted) => [...section.tables.find(({ name }) => name === wanted).rows()] };
}

test.each([
  ["a dash", "We will mend the—", ["B>A 1"]],
  ["a hyphen", "We will mend the-", ["B>A 1"]],
  ["spaced dots", "We will mend the. . .", ["B>A 1"]],
  ["a dash before a note", "We will mend the -- (APPLAUSE)", ["B>A 1"]],
  ["crosstalk in mid-sentence", "We will mend the [crosstalk 00:08:48].", ["B>A 1"]],
  ["crosstalk after a whole sentence", "We will mend the wall. [crosstalk]", []],
  ["a dash inside", "We will — and I mean it — mend the wall.", []],
])("a turn that ends with %s", async (_, ending, expected) => {
  expect(cutOffsIn(await textOf(rowsOf([`A: ${ending}`, "B: No, you will not.", "A: We will."])))).toEqual(expected);
});

test("whoever goes on with their own sentence does not cut the interrupter off", async () => {
  const lines = ["A: We will mend the—", "B: That is not—", "A: —wall by winter.", "B: We shall see."];
  expect(cutOffsIn(await textOf(rowsOf(lines)))).toEqual(["B>A 1"]);
});

test.each([
  ["seconds", (time) => String(time)],
  ["milliseconds", (time) => String(1000 * time)],
  ["clock times", (time) => `00:00:${time.toFixed(3).padStart(6, "0").replace(".", ",")}`],
])("times in %s show a cut-off, but not a handover or a remark that is talked through", async (_, written) => {
  const turn = (who, start, end) => `${who} [${written(start)} ${written(end)}]: We will mend the wall.`;
  const rows = rowsOf([turn("A", 0, 10), turn("B", 8, 20), turn("A", 19.8, 30), turn("C", 22, 23), turn("B", 31, 35)]);
  expect(cutOffsIn(await textOf(rows))).toEqual(["B>A 1"]);
  expect((await presented(rows)).table("turn-taking")[1]).toMatchObject({
    speaker: "Bo Reed",
    seconds: 16,
    cut_ins: 1,
  });
});

test("captions give their times, and two speakers in one cue do not overlap", async () => {
  const cues = [
    "00:00.000 --> 00:05.000\n<v Ada Moss>We will mend the wall.",
    "00:03.000 --> 00:08.000\n<v Bo Reed>You never will.",
    "00:08.000 --> 00:12.000\n<v Bo Reed>It costs too much.\n<v Ada Moss>It does not.",
    "00:12.000 --> 00:15.000\n<v Ada Moss>I have the figures.",
  ];
  const folder = scratch({ "talk.vtt": `WEBVTT\n\n${cues.join("\n\n")}\n` });
  const text = await annotate(await readCorpus([join(folder, "talk.vtt")]));
  expect(cutOffsIn(text)).toEqual(["B>A 1"]);
  expect(measureTurnTaking(text).conversations[0].turns.map(({ seconds }) => seconds)).toEqual([5, 9, 3]);
});

test("a transcript with no marks leaves cut-offs empty, says so, and does not dilute a marked one", async () => {
  const tidy = rowsOf(["A: We will build.", "C: We will not.", "A: We must.", "C: We cannot."], "tidy");
  const marked = rowsOf(["A: We will—", "B: No.", "A: Let me finish."], "marked");
  const { table, notes } = await presented([...tidy, ...marked]);
  const rows = Object.fromEntries(table("turn-taking").map((row) => [row.speaker[0], row]));
  expect(rows.A).toMatchObject({ turns: 4, cut_offs: 1, cut_off_rate: 0.5 });
  expect(rows.C).toMatchObject({ turns: 2, cut_ins: undefined, cut_in_rate: undefined, crosstalk: undefined });
  expect(notes).toEqual([expect.stringMatching(/in tidy, so the transcript cannot show who interrupts/)]);
});

test("speeches that only follow one another have no turn-taking", async () => {
  const { table, notes, blocks } = await presented(
    rowsOf(["A: We will build.", "B: We will save.", "C: We will wait."]),
  );
  expect(table("turn-taking")[0]).toMatchObject({ turns: undefined, floor_share: undefined });
  expect([notes, blocks]).toEqual([[expect.stringMatching(/No document has speakers who take turns/)], []]);
});

test("turns, shares of the floor and who follows whom agree with a plain count", async () => {
  const random = seededRandom(1);
  const spoken = range(80).map(() => ({ who: "ABC"[Math.floor(3 * random())], words: 1 + Math.floor(9 * random()) }));
  const { table } = await presented(
    rowsOf(spoken.map(({ who, words }) => `${who}: ${"walls ".repeat(words).trim()}.`)),
  );
  const order = spoken.map(({ who }) => who).filter((who, at, all) => who !== all[at - 1]);
  const wordsOf = (some) => sum(some.map(({ words }) => words));
  expect(table("turn-taking")).toHaveLength(3);
  for (const { speaker, turns, floor_share, words_per_turn } of table("turn-taking")) {
    const own = wordsOf(spoken.filter(({ who }) => who === speaker[0]));
    expect(turns).toBe(order.filter((who) => who === speaker[0]).length);
    expect(floor_share).toBeCloseTo(own / wordsOf(spoken), 10);
    expect(words_per_turn).toBeCloseTo(own / turns, 10);
  }
  expect(table("turn-pairs")).toHaveLength(6);
  for (const { speaker, follows, turns } of table("turn-pairs"))
    expect(turns).toBe(order.filter((who, at) => who === speaker[0] && order[at - 1] === follows[0]).length);
});
