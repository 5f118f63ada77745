import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { reportOf } from "../../../src/report/content.js";
import { renderDocument } from "../../../src/report/output/document.js";
import { reportFiles } from "../../../src/report/output/files.js";
import { packText } from "../../../src/report/reading/pack.js";
import { unpackText } from "../../../src/report/reading/reading.js";
import { shownFigures } from "../../../src/report/view/shown-figure.js";
import { analyze } from "../../../src/study/analyze.js";
import { combineStudies } from "../../../src/study/combine.js";
import { readTable } from "../../support/cli.js";
import { jsonLines, scratch } from "../../support/files.js";
import { inventedSpeeches } from "../../support/invented-speech.js";
import { reportCorpus } from "../../support/report-corpus.js";

const folder = scratch({ "debates.jsonl": jsonLines(reportCorpus()), "words.csv": "word,category\nstupid,insult\n" });
const out = join(folder, "study");
const read = (name) => readFileSync(join(out, name));
let content;

beforeAll(async () => {
  const settings = {
    recipe: "ngram",
    topics: 5,
    refits: 2,
    episodes: 2,
    compareTopics: "3,4",
    keywordsFor: "party=Green",
  };
  const options = { out, workers: 0, lexicon: join(folder, "words.csv"), ...settings };
  ({ content } = await analyze(join(folder, "debates.jsonl"), options));
});

test("every figure has its three files, and none plots a missing number", () => {
  const names = readdirSync(join(out, "figures")).flatMap((name) => (name.endsWith(".svg") ? name.slice(0, -4) : []));
  expect(names).toEqual(expect.arrayContaining(["keywords", "uniqueness-map", "signature-frontier", "group-keywords"]));
  for (const name of names) {
    const svg = String(read(`figures/${name}.svg`));
    expect(svg, name).not.toMatch(/NaN|undefined|Infinity|⚠/);
    expect(read(`figures/${name}.png`).readUInt32BE(16), name).toBe(2 * Number(/width="(\d+)"/.exec(svg)[1]));
    expect(String(read(`figures/${name}.csv`)), name).toContain("measure");
  }
});

test("the dictionary explains every column of every file", () => {
  const entries = readTable(out, "dictionary");
  const columns = ["tables", "figures"].flatMap((part) =>
    readdirSync(join(out, part))
      .filter((name) => name.endsWith(".csv") && name !== "dictionary.csv")
      .flatMap((name) =>
        String(read(`${part}/${name}`))
          .split("\n")[0]
          .trim()
          .split(",")
          .map((column) => `${part}/${name} ${column}`),
      ),
  );
  expect(entries.map(({ file, column }) => `${file} ${column}`).sort()).toEqual(columns.sort());
  expect(entries.filter(({ row, meaning }) => !row || !meaning)).toEqual([]);
});

test("a table has a byte order mark only if Excel needs one", () => {
  expect(String(read("tables/sentences.csv"))).toMatch(/^\ufeffsentence,[^]*José/);
  expect(String(read("tables/speakers.csv"))).toMatch(/^speaker,/);
});

test("the still copy has room for the simpler drawings, and says where the others are", () => {
  const report = reportOf([content], "0");
  const sizes = { uniqueness: 600_000, keywords: 600_000 };
  const names = [...shownFigures(report, {}).keys()];
  const drawings = new Map(names.map((name) => [name, `<svg id="${name}">${" ".repeat(sizes[name] ?? 0)}</svg>`]));
  const page = renderDocument(report, drawings, "");
  expect(names.filter((name) => !page.includes(`<svg id="${name}">`))).toEqual(["keywords"]);
  expect(page).toContain("The study has it as figures/keywords.svg.");
});

test("the report names no folder of the machine that made it", () => {
  const held = JSON.stringify([reportOf([content], "0"), packText(content, Infinity).turns]);
  expect(held).toContain("words.csv");
  expect(held + read("report.html")).not.toContain(folder);
});

describe("under a filter of dates", () => {
  const recounted = (name, filters, change = (report) => report) => {
    const report = change(structuredClone(reportOf([content], "0")));
    report.corpora[0].reading = unpackText(packText(content, Infinity));
    return shownFigures(report, filters).get(name)[0];
  };

  test.each([
    ["mentions-by-speaker", "mentions-by-year", "mention_rate", 2001],
    ["divisiveness-by-speaker", "divisiveness-by-year", "divisive_rate", 2002],
    ["uniqueness", "uniqueness-by-year", "uniqueness", 2002],
    ["sentence-length", "style", "words_per_sentence", undefined],
  ])("%s is recounted to the rows of %s.csv", (name, table, column, year) => {
    const { chart, remarks } = recounted(name, { from: String(year ?? 1900), to: year?.toString() });
    expect([chart.rows.length, remarks]).toEqual([4, []]);
    for (const row of readTable(out, table).filter((row) => row.year === year)) {
      const [value, low, high] = ["", "_low", "_high"].map((end) => expect.closeTo(row[column + end], 6));
      expect(chart.rows.find(({ speaker }) => row.speaker.endsWith(speaker))).toMatchObject({ value, low, high });
    }
  });

  test("a figure whose intervals the page cannot reproduce is left whole, and says so", () => {
    const widened = (report) => {
      const { blocks } = report.corpora[0].sections.find(({ id }) => id === "uniqueness");
      for (const row of blocks.find(({ name }) => name === "uniqueness").chart.rows) row.high += 0.001;
      return report;
    };
    expect(recounted("uniqueness", { from: "2002" }, widened).remarks).toEqual([expect.stringContaining("all dates")]);
  });

  test("dated marks outside it are dropped", () => {
    const { chart } = recounted("topics-by-date", { from: "2001-02", to: "2001-03-15" });
    expect(new Set(chart.rows.map(({ date }) => date))).toEqual(new Set(["2001-02-15", "2001-03-15"]));
  });
});

test("setting studies side by side writes only into a folder of its own, and leaves them as they were", async () => {
  const out = join(folder, "small");
  await analyze(join(folder, "debates.jsonl"), { out, only: ["style"], workers: 0 });
  const written = statSync(join(out, "report.html")).mtimeMs;
  const combine = (studies, target) => combineStudies(studies, { out: target, workers: 0 });
  await expect(combine([out], out)).rejects.toThrow(/is a study or holds other files/);
  await expect(combine([out], folder)).rejects.toThrow(/is a study or holds other files/);
  await expect(combine([out, `${out}/`], scratch())).rejects.toThrow(/Two studies are called small/);
  await expect(combine([folder], scratch())).rejects.toThrow(/is not a study/);
  const target = scratch();
  await combine([out], target);
  writeFileSync(join(target, "figures/mine.png"), "kept");
  expect(await combine([out], target)).toBe(join(target, "report.html"));
  expect(existsSync(join(target, "figures/mine.png"))).toBe(true);
  expect(statSync(join(out, "report.html")).mtimeMs).toBe(written);
});

test("a figure is drawn again when only the colour of a party has changed", async () => {
  const { content } = await analyze(scratch({ "a.jsonl": jsonLines(inventedSpeeches()) }), {
    out: join(scratch({}), "study"),
    only: ["style"],
    workers: 0,
  });
  const drawing = async (speakers) => {
    const { files } = await reportFiles([{ ...content, text: { ...content.text, speakers } }], () => Buffer.from(""));
    return files.get("figures/sentence-length.svg");
  };
  const { speakers } = content.text;
  const first = await drawing(speakers);
  expect(await drawing(speakers)).toBe(first);
  const silent = ["A", "B", "C"].map((name) => ({ name, party: "South" }));
  expect(await drawing([...speakers, ...silent])).not.toBe(first);
});

test("the file of a very long ranking shows its two ends", async () => {
  const [id, section] = content.sections[0];
  const [figure] = section.blocks;
  const speakers = Array.from({ length: 701 }, (_, at) => ({ name: `Member ${at}` }));
  const rows = speakers.map(({ name }, value) => ({ speaker: name, value }));
  const sections = [[id, { ...section, blocks: [{ ...figure, chart: { ...figure.chart, rows } }] }]];
  const { files } = await reportFiles([{ ...content, text: { ...content.text, speakers }, sections }], () => undefined);
  expect(files.get(`figures/${figure.name}.svg`)).toContain("621 more");
  expect(files.get(`figures/${figure.name}.png`).readUInt32BE(20)).toBeLessThan(3000);
});
