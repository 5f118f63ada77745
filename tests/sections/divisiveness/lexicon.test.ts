import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { packageFile } from "../../../src/package.js";
import { readRatingSheet } from "../../../src/readers/study-files/rating-sheet.js";
import { mergeSheets } from "../../../src/sections/divisiveness/lexicon-building.js";
import { fetchPublished, loadLexicon, PUBLISHED } from "../../../src/sections/divisiveness/lexicon.js";
import { sha256 } from "../../../src/work/hash.js";
import { scratch } from "../../support/files.js";
import { hasShared, shared } from "../../support/shared.js";

afterEach(() => vi.unstubAllEnvs());

const fileOf = (name, content) => join(scratch({ [name]: content }), name);

test("the bundled lexicon follows from the bundled votes", async () => {
  const sheets = [1, 2, 3, 4].map((rater) => packageFile(`data/lexicon/votes-${rater}.csv`));
  const { words, candidates, kappa } = mergeSheets(sheets, { rule: "majority" });
  const { entries, origin } = await loadLexicon();
  const { votes } = readRatingSheet(packageFile("data/lexicon/votes-in-context.csv"));
  const kept = [...words, ...votes.keys()].filter((word) => votes.get(word) ?? true);
  // The seed "unamerican" finds "un-American" too.
  expect(entries.map(({ pattern }) => pattern)).toEqual(
    [...new Set(kept)].filter((word) => word !== "un-american").sort(),
  );
  expect(origin).toMatch(/model-labelled/);
  expect(candidates).toBe(360);
  // As statsmodels gives.
  expect(kappa.value).toBeCloseTo(0.9350478783102895, 12);
});

test("the published lexicon is downloaded once, and the offline error names the remedy", async () => {
  const server = createServer((_, response) => response.end("liar\n"));
  await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
  const source = { url: `http://127.0.0.1:${server.address().port}/words.txt`, sha256: sha256("liar\n") };
  vi.stubEnv("HUSTINGS_CACHE", scratch());
  try {
    await expect(fetchPublished({ ...source, sha256: sha256("other") })).rejects.toThrow(/expected hash/);
    await fetchPublished(source);
  } finally {
    server.closeAllConnections();
    await new Promise((closed) => server.close(closed));
  }
  expect(readFileSync(await fetchPublished(source), "utf8")).toBe("liar\n");
  vi.stubEnv("HUSTINGS_CACHE", scratch());
  await expect(fetchPublished(source)).rejects.toThrow(/Could not reach .* give that file to --lexicon/);
});

test.skipIf(!hasShared)("the pinned hash is that of the published lexicon (needs shared data)", () => {
  expect(sha256(readFileSync(shared("zhou2024/majority_words.txt")))).toBe(PUBLISHED.sha256);
});

test("keeps the chosen categories, with those under them", async () => {
  const file = fileOf("a.yml", "Bad:\n  mind: [fool]\n  morals: [liar]\nbadge: [star]\n");
  const { entries } = await loadLexicon(file, { categories: ["bad"] });
  expect(entries.map(({ pattern }) => pattern)).toEqual(["fool", "liar"]);
  await expect(loadLexicon(file, { categories: ["good"] })).rejects.toThrow(/no category "good". It has Bad.mind/);
});

test("a category is the same in any letter case", async () => {
  const { entries } = await loadLexicon(fileOf("a.csv", "word,category\nliar,Lies\nfake,lies\n"));
  expect(entries.map(({ category }) => category)).toEqual(["Lies", "Lies"]);
});

test("lists the entries that cannot match, and refuses a lexicon of nothing else", async () => {
  const lexicon = await loadLexicon(fileOf("a.dic", "%\n1\tx\n%\nliar\t1\n;)\t1\nkind\t<of>131/125\n"));
  expect(lexicon.entries).toEqual([{ pattern: "liar", category: "x" }]);
  expect(lexicon.skipped.map(({ line }) => line)).toEqual([5, 6]);
  await expect(loadLexicon(fileOf("a.txt", "*\n:)"))).rejects.toThrow(/a\.txt:1: "\*" is not a word/);
  await expect(loadLexicon("zhou2025")).rejects.toThrow(/no such lexicon/);
});
