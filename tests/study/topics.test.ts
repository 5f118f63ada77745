import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { analyze } from "../../dist/study/analyze.js";
import { topicCounts } from "../../src/sections/topics/options.js";
import { hustings, readTable } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { campaign, speechOn, subjectOf } from "../support/speeches.js";

const rowsOf = (speeches) => jsonLines(speeches.map((row) => ({ ...row, subjects: undefined })));
const read = (...path) => readFileSync(join(...path), "utf8");

async function study(speeches = campaign, options = {}) {
  const folder = scratch({ "speeches.jsonl": rowsOf(speeches) });
  const out = join(folder, "study");
  const run = async (more = {}) => {
    const only = ["style", "signatures"];
    const { presentations } = await analyze(join(folder, "speeches.jsonl"), {
      out,
      only,
      workers: 0,
      topics: 4,
      refits: 5,
      ...more,
    });
    return [...presentations.topics.notes, ...presentations.signatures.notes].join("\n");
  };
  return { folder, out, run, notes: await run(options) };
}

const namesBySubject = (out) =>
  new Map(readTable(out, "topics").map(({ words, name }) => [subjectOf(words.split(" ")[0]), name]));

test("the command line gives the same tables for any file order and number of workers", async () => {
  const folder = scratch({ "a.jsonl": rowsOf(campaign), "b.jsonl": rowsOf(campaign.toReversed()) });
  const [one, two] = await Promise.all(
    [
      ["a", "1"],
      ["b", "2"],
    ].map(([name, workers]) =>
      hustings(["signatures", `${name}.jsonl`, "--out", name, "--topics", "4", "--workers", workers, "--quiet"], {
        cwd: folder,
      }),
    ),
  );
  expect(one.stdout).toMatch(/Speaker A +│ +12 │ [\w &]+ \+ [\w &]+ │ +5 │/);
  expect(two).toEqual(one);
  for (const table of ["topics", "speech-topics", "topic-passages", "signatures", "episodes"]) {
    expect(read(folder, "b/tables", `${table}.csv`)).toBe(read(folder, "a/tables", `${table}.csv`));
  }
});

test("episodes have their dates, speeches and other topics", async () => {
  const { out } = await study(campaign, { episodes: 4, compareTopics: "3-5" });
  const names = namesBySubject(out);
  const pair = (table) => readTable(out, table).filter(({ speaker, size }) => speaker === "Speaker A" && size === 2);
  expect(pair("signatures")).toMatchObject([{ recurrences: 5, relation: "nests", stability: 1, suggested: true }]);
  expect(pair("signatures")[0].topics.split("; ").sort()).toEqual([names.get("money"), names.get("war")].sort());
  expect(pair("episodes").map(({ documents }) => documents)).toEqual([
    "a-1; a-2",
    "a-3; a-4",
    "a-5; a-6; a-7",
    "a-8",
    "a-9; a-10; a-11; a-12",
  ]);
  expect(pair("episodes")[2]).toMatchObject({
    first_date: "2020-03-05",
    last_date: "2020-03-07",
    other_topics: names.get("health"),
  });
  expect(pair("k-signatures")).toMatchObject([{ k: 4, recurrences: 5 }]);
  expect(pair("k-episodes").map(({ speeches }) => speeches)).toEqual([2, 2, 3, 5]);
  expect(readTable(out, "topic-counts").map(({ topics }) => topics)).toEqual([3, 4, 5]);
  for (const figure of ["topics-by-date", "topic-counts", "episodes-1"])
    expect(read(out, "figures", `${figure}.svg`)).not.toContain("NaN");
});

describe("topic names", () => {
  test("follow their topic through a refit, and no run changes what the user wrote", async () => {
    const { folder, out, run } = await study();
    const file = join(out, "topic-names.csv");
    const rows = read(file)
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => row.slice(1));
    const named = (subject, name) =>
      `${rows.find((words) => subjectOf(words.split(" ")[0]) === subject)};${name};checked\r\n`;
    const edited = `My names\r\nWords;Name;Note\r\n${named("health", "<b>Santé</b>")}${named("money", "Cash")}`;
    writeFileSync(file, edited, "latin1");
    await run();
    expect(namesBySubject(out).get("health")).toBe("<b>Santé</b>");
    expect(read(out, "tables/signatures.csv")).toContain("Cash");
    expect(read(out, "report.html")).not.toContain("<b>");

    const sick = [1, 2, 3].map((at) => ({
      ...campaign[0],
      document: `new-${at}`,
      text: speechOn(["health"], at, 200),
    }));
    writeFileSync(
      join(folder, "speeches.jsonl"),
      rowsOf([...campaign.filter(({ subjects }) => !subjects.includes("money")), ...sick]),
    );
    expect(await run({ topics: 3 })).toContain('topic-names.csv:4: the words of "Cash" do not clearly match');
    expect(readTable(out, "topics")[0].name).toBe("<b>Santé</b>");
    expect(read(out, "tables/topics.csv")).not.toContain("Cash");
    expect(read(file).slice(1, edited.length + 1)).toBe(edited);
  });

  test("list only the current topics until the user edits them", async () => {
    const { out, run } = await study();
    await run({ topics: 2 });
    expect(read(out, "topic-names.csv")).toBe(
      `name,words\n${readTable(out, "topics")
        .map(({ words }) => `,${words}\n`)
        .join("")}`,
    );
  });

  test("need their words", async () => {
    const { out, run } = await study();
    writeFileSync(join(out, "topic-names.csv"), "name,words\nCash,\n");
    await expect(run()).rejects.toThrow(`topic-names.csv:2: "Cash" needs its topic's top words`);
  });
});

test("the user's own weights give the signatures, until they are turned off", async () => {
  const weights = "document,Jobs,War,Other\na-1,8,1,1\na-2,1,8,1\na-3,5,5,0\n";
  const { out, run } = await study(campaign, { topicWeights: join(scratch({ "w.csv": weights }), "w.csv") });
  expect(readTable(out, "signatures").at(-1)).toMatchObject({
    size: 2,
    recurrences: 2,
    topics: "Jobs; War",
    stability: null,
  });
  await run({ topicWeights: "none" });
  expect(readTable(out, "topics")).toHaveLength(4);
});

describe("what cannot be measured has a reason, and the other measures run", () => {
  const lone = { ...campaign[0], document: "c", speaker: "Speaker C", text: speechOn(["war"], 7) };
  test.each([
    [
      "too little text",
      campaign.slice(0, 2),
      /more topics than sets of 4 passages \(1\)[^]*no topics, and so no signatures/,
    ],
    ["undated speeches", campaign.map((row) => ({ ...row, date: undefined })), /Undated speeches .* Speaker A/],
    ["a speaker with one speech", [...campaign, lone], /one dated speech, so there are no signatures for Speaker C/],
    ["years alone", campaign.map((row) => ({ ...row, date: "2020" })), /share a date .* documents' names/],
  ])("%s", async (_, speeches, reason) => {
    const { out, notes } = await study(speeches);
    expect(notes).toMatch(reason);
    expect(read(out, "tables/signatures.csv")).toMatch(/^speaker,size,recurrences,topics,/);
    expect(existsSync(join(out, "tables/style.csv"))).toBe(true);
  });
});

test("numbers of topics are a list or a range", () => {
  expect(topicCounts("5-7, 10")).toEqual([5, 6, 7, 10]);
  for (const list of ["7-5", "1", "2-100", "5-6-7", "many"]) expect(() => topicCounts(list)).toThrow("expected");
});
