import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { analyze } from "../../dist/study/analyze.js";
import { topicCounts } from "../../src/sections/topics/options.js";
import { sum } from "../../src/stats/arrays.js";
import { readTable } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { campaign, speechOn, subjectOf } from "../support/speeches.js";

vi.mock("../../dist/report/output/png-file.js", () => ({ pngFile: async () => undefined }));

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

const FULL = { episodes: 4, compareTopics: "3-5" };
const full = await study(campaign, FULL);

test("the tables are the same for any row order, and on a worker thread", async () => {
  const { out } = await study(campaign.toReversed(), { ...FULL, workers: 1 });
  for (const table of ["topics", "speech-topics", "topic-passages", "signatures", "episodes"]) {
    expect(read(out, "tables", `${table}.csv`)).toBe(read(full.out, "tables", `${table}.csv`));
  }
});

test("episodes have their dates, speeches and other topics", () => {
  const { out } = full;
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
  expect(read(out, "report.html")).toMatch(
    /Speaker A takes up “[^”]+” and “[^”]+” 5 times; that is no more often than chance/,
  );
  expect(readTable(out, "topic-counts").map(({ topics }) => topics)).toEqual([3, 4, 5]);
  for (const figure of ["topics-by-date", "topic-counts", "episodes-1"])
    expect(read(out, "figures", `${figure}.svg`)).not.toContain("NaN");
});

test("shares are given by any column and period, and other measures within each topic", async () => {
  const foolish = (row) => row.text.replaceAll("the tax and", "the foolish tax and");
  const speeches = campaign.map((row, at) => ({ ...row, text: foolish(row), bloc: at < 12 ? "East" : "West" }));
  const lexicon = join(scratch({ "words.txt": "foolish\n" }), "words.txt");
  const seeds = { topicSeeds: { Cash: ["tax", "budget"] } };
  const { out, run } = await study(speeches, {
    only: ["divisiveness", "signatures"],
    lexicon,
    topicsBy: "Bloc",
    ...seeds,
  });
  const onCash = (table) => readTable(out, table).filter(({ name }) => name === "Cash");
  const [east, west] = onCash("topic-shares").filter(({ by }) => by === "bloc");
  expect([east.group, east.share, west.share]).toEqual(["East", expect.closeTo(6 / 14, 1), 0]);
  expect(east.share_low).toBeLessThan(east.share);
  const firstDays = onCash("topic-trends").filter(({ group }) => group === "East");
  expect(firstDays.slice(0, 2)).toMatchObject([
    { period: "2020-03-01", share: 1 },
    { period: "2020-03-02", share: 0 },
  ]);

  const said = readTable(out, "sentences").filter(({ topic_name }) => topic_name === "Cash");
  const [words, hits] = [({ words }) => words, ({ text }) => +text.includes("foolish")].map((of) => sum(said.map(of)));
  expect(words / east.words).toBeCloseTo(east.share, 6);
  const divisive = readTable(out, "topic-measures").filter((row) => row.measure === "divisive_rate" && row.value > 0);
  expect(divisive[0]).toMatchObject({ speaker: "Speaker A", name: "Cash", value: expect.closeTo(hits / words, 6) });
  for (const figure of ["topics-over-time", "topics-by-group", "topics-divisive"])
    expect(read(out, "figures", `${figure}.svg`)).not.toContain("NaN");
  await expect(run({ topicsBy: "wing" })).rejects.toThrow('Cannot give topics by "wing"');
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
