import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyze, reviewDictionaries, search } from "../../dist/index.js";
import { scratch } from "../support/files.js";

test("a study counts named dictionaries, and a reviewed sample gives their precision", async () => {
  const folder = scratch();
  const write = (name, content) => (writeFileSync(join(folder, name), content), join(folder, name));
  const said = "The establishment fails the people. We hail the establishment of peace. ";
  const talk = write("talk.csv", `speaker,text\nAnn Lee,${said.repeat(6)}\nBo Ray,We like =peace.\n`);
  const populism = write("populism.yml", "elite:\n  - establishment\n  - !establishment of\npeople: [the people]\n");
  const dictionary = [populism, `Calm=${write("list.txt", "peace\n")}`];
  const out = join(folder, "study");
  const options = { only: ["dictionaries"], workers: 1 };
  const rowsOf = ({ tables }, name) => tables.find((table) => table.name === name).rows();

  const first = await analyze(talk, { ...options, out, dictionary, figureTitle: "dictionary-2=Calm words" });
  expect(readFileSync(join(out, "study.yaml"), "utf8")).toContain("populism: ../populism.yml\n  Calm: ../list.txt");
  expect(readFileSync(join(out, "figures/dictionary-2.svg"), "utf8")).toContain("Calm words");
  expect(rowsOf(first, "dictionary-hits")[0].text).toMatch(/^The \[establishment\] fails/);
  expect(first.presentations.dictionaries.quantities().map(({ name }) => name)).toEqual(
    ["populism", "populism_elite", "populism_people", "calm"].map((name) => `dictionary_${name}`),
  );
  const counts = rowsOf(await search(out, { dictionary }), "counts");
  for (const row of counts)
    expect(rowsOf(first, "dictionary-rates")).toContainEqual(
      expect.objectContaining({ speaker: row.speaker, category: row.category, count: row.count, words: row.words }),
    );
  expect(counts.map(({ count }) => count)).toEqual([6, 6, 6, 0, 0, 1]);

  const review = await reviewDictionaries(out, { workers: 1 });
  const sheet = join(folder, "sheet.csv");
  expect(review.exportSheet(sheet, { category: "Elite", sample: 4 })).toBe(4);
  let row = 0;
  writeFileSync(
    sheet,
    readFileSync(sheet, "utf8").replace(/,,Ann/g, () => `,${row++ ? "YES" : "0"},Ann`),
  );
  expect(review.importSheet(sheet)).toEqual({ saved: 4, unchanged: 0 });
  expect(review.importSheet(sheet)).toEqual({ saved: 0, unchanged: 4 });
  review.decide(review.cases({ dictionary: "calm" })[0], true);
  expect(() => review.cases({ category: "nation" })).toThrow("elite and people");

  const second = await analyze(out, { ...options, figureTitle: "dictionary-9=Lost" });
  expect(rowsOf(second, "dictionary-precision").map(({ precision }) => precision)).toEqual([0.75, undefined, 1]);
  expect(second.notes.join()).toContain('figure-title names "dictionary-9", and');
  expect(readFileSync(join(out, "study.yaml"), "utf8")).toContain("Calm words");
  await expect(analyze(out, { ...options, dictionary: "none" })).rejects.toThrow("has no dictionary");
});
