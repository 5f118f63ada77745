// The fixture is a study as the first release stored it. It must never be edited to make this pass.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hustings, readTable } from "../support/cli.js";
import { scratch } from "../support/files.js";

test("a study of format 1 opens with its settings, decisions and names whole", async () => {
  const stored = join(import.meta.dirname, "../fixtures/format-1");
  const copy = scratch();
  cpSync(stored, copy, { recursive: true });
  const study = join(copy, "study");
  expect((await hustings(["analyze", study])).code).toBe(0);

  expect(readTable(study, "speakers")).toMatchObject([
    { speaker: "Tom Brandt", party: "North", uniqueness_recipe: "ngram" },
    { speaker: "Ada Quill" },
  ]);
  expect(readTable(study, "divisive-words")).toEqual([{ speaker: "Tom Brandt", word: "foolish", count: 1 }]);
  expect(readTable(study, "sentences").filter((row) => row.mention_decided_by?.startsWith("review"))).toMatchObject([
    { text: "She will raise your taxes.", mention_decision: "no" },
    { text: "They told me so.", mention_decision: "yes" },
  ]);
  expect(readTable(study, "topics").find(({ words }) => words.includes("teacher")).name).toBe("Schools");
  const [now, then] = [study, join(stored, "study")].map(
    (folder) => (file) => readFileSync(join(folder, file), "utf8"),
  );
  for (const file of ["study.yaml", "mention-decisions.csv"]) expect(now(file)).toBe(then(file));
  // A topic that is new gets a row to be named in.
  expect(now("topic-names.csv").startsWith(then("topic-names.csv"))).toBe(true);
});
