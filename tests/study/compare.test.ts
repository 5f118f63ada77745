import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, expect, test } from "vitest";
import { analyze, compare, inspect, writeTermMatrix } from "../../dist/index.js";
import { hustings, readTable } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { reportCorpus } from "../support/report-corpus.js";
import { contents } from "../support/study.js";

const rows = reportCorpus().map((row, at) => ({ ...row, venue: `Hall ${row.date.slice(0, 4)}`, words: `note ${at}` }));
const cwd = scratch({ "debates.jsonl": jsonLines(rows) });
const study = join(cwd, "study");
const options = { workers: 0 };
const named = ({ quantities }, name) => quantities.find((each) => each.name === name);

beforeAll(async () => {
  const only = ["style", "divisiveness", "uniqueness"];
  await analyze(join(cwd, "debates.jsonl"), { out: study, only, recipe: "ngram", ...options });
});

test("two speakers' sides are the study's own figures, their planted differences are clear, and nothing is rewritten", async () => {
  const before = contents(study);
  const comparison = await compare(study, ["speaker=Moss", "speaker=Quill"], options);
  const moss = readTable(study, "speakers").find(({ speaker }) => speaker === "Ada Moss");
  for (const name of ["words_per_sentence", "divisive_rate", "uniqueness"]) {
    const { value, low, high } = named(comparison, name).sides[0];
    for (const [found, ending] of [
      [value, ""],
      [low, "_low"],
      [high, "_high"],
    ])
      expect(found, name + ending).toBeCloseTo(moss[name + ending], 6);
  }
  expect(named(comparison, "uniqueness").order).toBe("lower");
  const clear = comparison.words.filter(({ order }) => order === "lower").map(({ word }) => word);
  expect(clear).toEqual(expect.arrayContaining(["puzzle", "buzz", "jazz", "quiz"]));
  expect(comparison.notes).toEqual(["The sides share 8 documents, and the intervals allow for that."]);
  expect(contents(study)).toEqual(before);
});

test("the command prints the rows, and takes the user's columns", async () => {
  const { stdout } = await hustings([
    "compare",
    study,
    "speaker=Moss; venue=Hall 2001",
    "speaker=Moss; year=2002",
    "--json",
  ]);
  const row = JSON.parse(stdout).find(({ measure }) => measure === "divisive_rate");
  expect(row.difference).toBeCloseTo(row.a - row.b, 12);
  expect(row.ratio).toBeCloseTo(2, 0);
  expect([row.low < 0, row.high > row.difference, row.p > 0.05, row.verdict]).toEqual([true, true, true, "unsettled"]);
});

test("the command, which is a bundle, gives the same rows when it has to fill an empty cache", async () => {
  const copy = join(cwd, "copy");
  cpSync(study, copy, { recursive: true });
  rmSync(join(copy, "cache"), { recursive: true });
  const ask = (folder) => hustings(["compare", folder, "speaker=Moss", "--json"]);
  const usual = await ask(study);
  const refilled = await ask(copy);
  expect(refilled.stderr).toContain("measured again");
  expect(refilled.stdout).toBe(usual.stdout);
});

test("a trend takes one side or none, and sides that cannot be compared are refused", async () => {
  expect(
    named(await compare(study, ["speaker=Moss"], { trend: true, ...options }), "divisive_rate").difference.value,
  ).toBeLessThan(0);
  await expect(compare(study, ["document=debate-1"], { trend: true })).rejects.toThrow("needs two dates");
  await expect(compare(study, ["party=Republican", "speaker=Reed"])).rejects.toThrow("both hold Bo Reed");
  await expect(compare(study, [])).rejects.toThrow("Name the sides");
});

test("the tables carry party, turn and the user's columns, and the matrix has the same rows", async () => {
  expect(readTable(study, "sentences")[0]).toMatchObject({
    party: "Democratic",
    turn: 1,
    venue: "Hall 2001",
    input_words: "note 1",
  });
  const table = readTable(study, "speaker-documents");
  expect(table).toHaveLength(32);
  expect(table[0]).toMatchObject({
    speaker: "Ada Moss",
    turns: 2,
    divisive_rate_count: 2,
    venue: "Hall 2001",
    input_words: null,
  });

  const out = join(cwd, "matrix");
  writeTermMatrix((await inspect(study)).corpus, out);
  const read = (name) =>
    Papa.parse(readFileSync(join(out, name), "utf8"), { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
  const key = ({ speaker, document, words }) => [speaker, document, words];
  expect(read("rows.csv").map(key)).toEqual(table.map(key));
  const [, size, ...cells] = readFileSync(join(out, "counts.mtx"), "utf8").trim().split("\n");
  expect(size).toBe(`32 ${read("terms.csv").length} ${cells.length}`);
  expect(cells).toContain(`1 ${read("terms.csv").find(({ term }) => term === "stupid").matrix_column} 2`);
});
