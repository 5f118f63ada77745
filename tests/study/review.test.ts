import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { analyze, reviewMentions } from "../../dist/index.js";
import { hustings, readTable } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { debate } from "../support/mentions.js";

const ANSWER = "He raised taxes. I met a man in Ohio. He lost his café. =He said so. Obama is wrong. Jobs matter.";
const ROWS = debate("2012-10-03", "Mitt Romney", "Barack Obama", ANSWER).map((row) => ({
  document: "2012-10-03",
  ...row,
}));
const INLINE = { workers: 0 };

async function newStudy(rows = ROWS, only = ["mentions"], options = {}) {
  const folder = scratch({ "talks.jsonl": jsonLines(rows) });
  const [study, input, sheet] = ["study", "talks.jsonl", "sheet.csv"].map((name) => join(folder, name));
  const analysis = await analyze(input, { ...INLINE, ...options, out: study, only });
  return { study, input, sheet, analysis, record: join(study, "mention-decisions.csv") };
}

const answers = (study) =>
  readTable(study, "sentences")
    .filter(({ mention }) => mention === "possible")
    .map((row) => `${row.mention_decision} by ${row.mention_decided_by}`);

async function rerun(study) {
  const { presentations } = await analyze(study, { ...INLINE, only: ["mentions"] });
  return { answers: answers(study), notes: presentations.mentions.notes.join("\n") };
}

function fill(sheet, decisions, change = (row) => row, format = {}) {
  const { data } = Papa.parse(readFileSync(sheet, "utf8"), { header: true, skipEmptyLines: true });
  const rows = data.map((row, at) => change({ ...row, decision: decisions[at] ?? "" }));
  return Papa.unparse(rows, format);
}

test("the tables give each sentence's kind, rule and decision, and each speaker's rate", async () => {
  const { study, analysis } = await newStudy();
  const own = readTable(study, "sentences").slice(-6);
  expect(own.map((row) => [row.mention, row.mention_rule, row.mention_decision, row.mention_decided_by])).toEqual([
    ["possible", "he-she", "yes", "context"],
    ["none", null, "no", "rule"],
    ["possible", "he-she", "no", "context"],
    ["possible", "he-she", "no", "context"],
    ["definite", "name", "yes", "rule"],
    ["none", null, "no", "rule"],
  ]);
  expect(readTable(study, "speakers").map((row) => row.mention_rate)).toEqual([0.28571429, 0]);
  expect(analysis.presentations.mentions.notes.join()).toContain("No sentence of Barack Obama mentions an opponent");
});

test("a speaker with no known opponent has an empty rate and a note, and nothing to review", async () => {
  const { study, analysis } = await newStudy([{ speaker: "Ann Ames", text: "My opponent is wrong." }]);
  expect(readTable(study, "speakers")[0].mention_rate).toBeNull();
  expect(readTable(study, "mentions")[0]).toMatchObject({ sentences: 0, mentions: null, mention_rate: null });
  expect(readTable(study, "sentences")[0].mention).toBeNull();
  expect(analysis.presentations.mentions.notes.join()).toContain("No opponent is known for Ann Ames");
  await expect(reviewMentions(study, INLINE)).rejects.toThrow("nothing to review");
});

test("a new alias for an opponent who never speaks changes the cached result", async () => {
  const speakers = join(scratch(), "speakers.csv");
  const list = (alias) => writeFileSync(speakers, `name,aliases,opponents\nAnn Ames,,Bo Boyd\nBo Boyd,${alias},\n`);
  list("");
  const { study } = await newStudy([{ speaker: "Ann Ames", text: "Bozo is wrong." }], ["mentions"], { speakers });
  expect(readTable(study, "speakers")[0].mention_rate).toBe(0);
  list("Bozo");
  await rerun(study);
  expect(readTable(study, "speakers")[0].mention_rate).toBe(1);
});

test("a sheet survives what a spreadsheet does to it", async () => {
  const { study, sheet, record } = await newStudy();
  const review = await reviewMentions(study, INLINE);
  expect(review.exportSheet(sheet)).toBe(3);
  expect(readFileSync(sheet, "utf8")).toContain(`"'=He said so."`);
  expect(readFileSync(sheet, "utf8")).toContain("Your answer, please. {Mitt Romney} He raised taxes.");
  const mangle = (row) => ({ ...row, document: "10/3/2012", text: row.text.replace("é", "Ã©"), reviewer: "first" });
  const lines = fill(sheet, ["NO", " Yes", "TRUE"], mangle, { delimiter: ";" }).split("\r\n");
  writeFileSync(sheet, ["My sheet", "", lines[0], ...lines.slice(1).reverse()].join("\r\n"), "latin1");

  expect(review.importSheet(sheet)).toEqual({ saved: 3, unchanged: 0, unmatched: [] });
  expect(review.importSheet(sheet)).toEqual({ saved: 0, unchanged: 3, unmatched: [] });
  expect((await rerun(study)).answers).toEqual(["no", "yes", "yes"].map((answer) => `${answer} by review: first`));
  expect(readFileSync(record, "utf8")).toContain("2012-10-03,Mitt Romney,He lost his café.");
  expect(() => review.exportSheet(sheet)).toThrow("may hold answers");
});

test("a reviewer's targets replace the program's, and a record from before there were targets is kept", async () => {
  const { study, sheet, record } = await newStudy();
  const header = "id,reviewer,decision,document,speaker,text,before,note";
  const earlier = "Obama is wrong.,He lost his café. =He said so.,quoted";
  writeFileSync(record, `${header}\n,Ann,no,2012-10-03,Mitt Romney,${earlier}\n`);
  const review = await reviewMentions(study, { ...INLINE, reviewer: "Ann" });
  review.exportSheet(sheet);
  const targets = ["biden", "the Democrats; Obama"];
  writeFileSync(
    sheet,
    fill(sheet, ["no", "yes"], (row) => ({ ...row, targets: targets.shift() })),
  );
  review.importSheet(sheet);
  await rerun(study);
  const rows = readTable(study, "sentences").filter((row) => row.mention_decided_by === "review: Ann");
  expect(rows.map((row) => [row.mention_decision, row.mention_targets, row.mention_certainty])).toEqual([
    ["no", "Joe Biden", "certain"],
    ["yes", "Democratic; Barack Obama", "certain; certain"],
    ["no", null, null],
  ]);
  expect(readFileSync(record, "utf8")).toContain(earlier);
});

test("a faulty sheet names its line and saves nothing", async () => {
  const { study, sheet } = await newStudy();
  const review = await reviewMentions(study, INLINE);
  review.exportSheet(sheet);
  expect(() => review.importSheet(sheet)).toThrow("has no decisions");
  writeFileSync(sheet, fill(sheet, ["yes", "maybe"]));
  expect(() => review.importSheet(sheet)).toThrow(`sheet.csv:3: the decision is "maybe"`);
  expect(() => review.importSheet("sheet.xlsx")).toThrow("Save it as CSV");
  expect(readdirSync(study)).not.toContain("mention-decisions.csv");
});

test("an unsigned sheet cannot replace another's answers, and a signed one is compared with them", async () => {
  const { study, sheet } = await newStudy();
  const unnamed = await reviewMentions(study, INLINE);
  unnamed.exportSheet(sheet);
  writeFileSync(sheet, fill(sheet, ["yes", "no", "no"]));
  unnamed.importSheet(sheet);
  writeFileSync(sheet, fill(sheet, ["yes", "no", "yes"]));
  expect(() => unnamed.importSheet(sheet)).toThrow("sheet.csv:4: contradicts an earlier decision");

  const second = await reviewMentions(study, { ...INLINE, reviewer: "second" });
  second.importSheet(sheet);
  expect((await rerun(study)).notes).toContain("evenly split on 1 sentence");
  expect(readTable(study, "mention-agreement")[0]).toMatchObject({ other: "second", sentences: 3, kappa: 0.4 });
  expect(second.cases({ cases: "disputed" }).map(({ sentence }) => sentence.text)).toEqual(["=He said so."]);
});

test("decisions outlast added documents, and the absence of their own", async () => {
  const { study, input, record } = await newStudy();
  const review = await reviewMentions(study, INLINE);
  review.decide(review.cases()[0].sentence, false);
  const saved = readFileSync(record, "utf8");
  const earlier = { document: "rally", date: "2012-09-01", speaker: "Mitt Romney", role: "candidate", text: "Hello." };

  writeFileSync(input, jsonLines([earlier]));
  expect((await rerun(study)).notes).toContain("Not applied: 1 review decision");
  expect(readTable(study, "mention-unmatched")).toMatchObject([{ line: 2, text: "He raised taxes." }]);
  appendFileSync(input, jsonLines(ROWS));
  expect((await rerun(study)).answers[0]).toBe("no by review: reviewer");
  expect(readFileSync(record, "utf8")).toBe(saved);
});

test("a record that a spreadsheet has saved in its own layout is read, and kept when answers are added", async () => {
  const { study, record } = await newStudy();
  const review = await reviewMentions(study, INLINE);
  const [first, second] = review.cases();
  review.decide(first.sentence, false);
  const theirs = fill(record, ["no"], (row) => ({ mine: "keep this", ...row }), { delimiter: ";" });
  writeFileSync(record, theirs);
  review.decide(second.sentence, true);
  expect((await rerun(study)).answers.slice(0, 2)).toEqual(["no by review: reviewer", "yes by review: reviewer"]);
  const copy = readdirSync(study).find((name) => name.includes(".before-"));
  expect(readFileSync(join(study, copy), "utf8")).toBe(theirs);
});

test("a speaker is chosen by any name that fits", async () => {
  const review = await reviewMentions((await newStudy()).study, INLINE);
  const counts = ["mitt romney ", "Romney", "Obama"].map((speaker) => review.cases({ speaker }).length);
  expect(counts).toEqual([3, 3, 0]);
  expect(() => review.cases({ speaker: "Nobody" })).toThrow(/"Nobody".*Mitt Romney/);
});

test("every reviewer gets the same sample", async () => {
  const { study } = await newStudy();
  const sample = async (reviewer) =>
    (await reviewMentions(study, { ...INLINE, reviewer }))
      .cases({ cases: "all", sample: 4 })
      .map((each) => each.sentence);
  const first = await sample("first");
  expect([first.length, await sample("second")]).toEqual([4, first]);
});

test("uniqueness is split by mention once it has been measured", async () => {
  const text = (name) => `${name} is wrong on taxes. Jobs matter to all of us here. `.repeat(40);
  const rows = [
    { document: "a", date: "2012-10-01", speaker: "Mitt Romney", text: text("Obama") },
    { document: "b", date: "2012-10-01", speaker: "Barack Obama", text: text("Romney").replaceAll("Jobs", "Schools") },
  ];
  const { study } = await newStudy(rows, ["mentions", "uniqueness"], { recipe: "ngram" });
  const scores = readTable(study, "sentences").filter((row) => row.speaker === "Mitt Romney" && row.mention === "none");
  const [row] = readTable(study, "uniqueness-by-mention");
  expect(row.without).toBeCloseTo(scores.reduce((total, each) => total + each.uniqueness, 0) / scores.length, 6);
  expect(row.difference).toBeCloseTo(row.with - row.without, 6);
});

test("the command saves each answer, goes back, resumes, and redoes what depends on mentions", async () => {
  const { study } = await newStudy(ROWS, ["divisiveness"]);
  const run = (input) => hustings(["review", "mentions", study, "--reviewer", "first"], { input });
  const broken = await run("y\nb\nno\nwhat\ny\n");
  expect([broken.code, broken.stderr]).toEqual([1, expect.stringContaining(`"what" is not an answer`)]);
  const resumed = await run("s\ny\n");
  expect(resumed.stdout).toMatch(/1 of 2, 2012-10-03[^]*> Mitt Romney: He lost his café\.[^]*Saved 1 answer\./);
  expect(answers(study)).toEqual(["no by review: first", "no by context", "yes by review: first"]);
  expect(readTable(study, "speakers")[0].divisive_rate).toBe(0);
}, 60_000);
