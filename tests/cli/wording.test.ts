import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hustings, readTable } from "../support/cli.js";
import { jsonLines, scratch } from "../support/files.js";
import { hasShared, shared } from "../support/shared.js";

const debate = [
  ["Ada Moss", "Green", "Bo Reed has a stupid plan. We have a good plan. It is a good day."],
  ["Bo Reed", "Blue", "That is <b>ridiculous</b>. It is a cheap trick."],
].map(([speaker, party, text]) => ({ document: "debate", date: "2021-03-01", speaker, party, text }));

test("the three measures fill their tables, and follow the lexicon's file and the chosen groups", async () => {
  const cwd = scratch({
    "debate.jsonl": jsonLines(debate),
    "mine.txt": "word,category\ncheap trick,a\ncheap,b\ntrick,b\n",
    "empty.txt": "",
  });
  const run = (...args) => hustings([...args, "--workers", "1", "--quiet"], { cwd });
  const table = (name) => readTable(join(cwd, "study"), name);

  await run(
    "analyze",
    "debate.jsonl",
    "--out",
    "study",
    "--only",
    "style,divisiveness,keywords",
    "--setting",
    "debate",
  );
  expect(table("speakers")[0]).toMatchObject({ words: 16, divisive_rate: 1 / 16 });
  expect(table("style")[0]).toMatchObject({ speaker: "Ada Moss", sentences: 3, median_sentence: 5 });
  expect(table("divisive-sentences")).toMatchObject([
    { sentence: 0, word: "stupid" },
    { sentence: 3, word: "ridiculous" },
  ]);
  const keywords = table("keywords");
  expect(keywords).toMatchObject([
    { speaker: "Ada Moss", word: "stupid", mention_count: 1, rest_count: 0 },
    { speaker: "Ada Moss", word: "good", mention_count: 0, rest_count: 2 },
  ]);
  expect(table("keyword-sentences").map(({ sentence, side }) => `${sentence} ${side}`)).toEqual([
    "0 mention",
    "1 rest",
    "2 rest",
  ]);
  const report = readFileSync(join(cwd, "study/report.html"), "utf8");
  expect(report).toMatch(/The lexicon in use is default \(\d+ terms; bundled and model-labelled/);
  expect(report).toMatch(/no keywords for Bo Reed, who never mentioned an opponent/);
  expect(report).not.toContain("<b>");

  const refused = await run("divisiveness", "study", "--lexicon", "empty.txt");
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringMatching(/empty\.txt: is an empty lexicon/) });
  await run("divisiveness", "study", "--lexicon", "mine.txt");
  expect(table("divisive-words")).toEqual([{ speaker: "Bo Reed", word: "cheap trick", count: 1 }]);
  expect(table("sentences").at(-1)).toMatchObject({ divisive_words: 1, divisive_categories: "a: 1; b: 2" });
  expect(table("divisiveness-by-category").at(-1)).toMatchObject({ category: "b", count: 2 });
  writeFileSync(join(cwd, "mine.txt"), "good\n");
  await run("divisiveness", "study");
  expect(table("divisive-words")).toEqual([{ speaker: "Ada Moss", word: "good", count: 2 }]);

  const groups = await run("keywords", "study", "--keywords-for", "party=Green", "--keywords-parts", "Nouns", "--json");
  expect(JSON.parse(groups.stdout)[0]).toMatchObject({ word: "plan", tag: "NOUN", for_count: 2, against_count: 0 });
});

test.skipIf(!hasShared)("the debates give the counts in the transcripts (needs shared data)", async () => {
  const study = join(scratch(), "study");
  const lexicon = shared("zhou2024/majority_words.txt");
  await hustings(["divisiveness", shared("debates/turns.jsonl.gz"), "--out", study, "--lexicon", lexicon]);
  const own = readTable(study, "divisive-words").filter(({ speaker }) => speaker === "Donald Trump");
  expect(Object.fromEntries(own.map(({ word, count }) => [word, count]))).toMatchObject({
    ...{ stupid: 7, racist: 7, disgrace: 6, corrupt: 4, disgraceful: 4 },
    ...{ ridiculous: 3, ashamed: 3, filthy: 3, dishonest: 3 },
  });
  const baseline = JSON.parse(readFileSync(shared("debates/spacy-baseline.json"), "utf8"));
  const speakers = readTable(study, "speakers");
  for (const [name, { words, wordsPerSentence, divisivePercent }] of Object.entries(baseline)) {
    const found = speakers.find(({ speaker }) => speaker === name);
    expect(Math.abs(found.words / words - 1)).toBeLessThan(0.03);
    expect(Math.abs(found.words_per_sentence / wordsPerSentence - 1)).toBeLessThan(0.05);
    // The baseline passes over his one "naïve", for its accent.
    const accented = name === "George H. W. Bush" ? 1 / found.words : 0;
    expect(100 * (found.divisive_rate - accented)).toBeCloseTo(divisivePercent, 3);
  }
});
