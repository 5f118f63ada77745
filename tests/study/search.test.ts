import { join } from "node:path";
import { expect, test } from "vitest";
import { search } from "../../dist/index.js";
import { jsonLines, scratch } from "../support/files.js";

const rows = [
  { speaker: "Host", role: "moderator", text: "Who wants a tax cut?" },
  { speaker: "Ann Lee", party: "Green", text: "I back tax [applause] cuts, and no tax cut for them." },
  { speaker: "Bo Ray", party: "Green", text: "The tax-cutters’ plan is a tax. Cut it." },
].map((row) => ({ document: "debate", date: "2020", role: "candidate", ...row }));
const file = join(scratch({ "talk.jsonl": jsonLines(rows) }), "talk.jsonl");

const found = async (options, table, columns) =>
  (await search(file, options)).tables
    .find(({ name }) => name === table)!
    .rows()
    .map((row) => columns.map((column) => row[column]));

test("finds a phrase in the text as it is measured, but not across sentences or in an exclusion", async () => {
  expect(await found({ query: "tax cut*|!no tax cut", window: 1 }, "hits", ["before", "hit", "after"])).toEqual([
    ["back", "tax cuts", ", and"],
    ["The", "tax-cutters", "' plan"],
  ]);
});

test("counts keep each speaker beside their group, and take in the chair on request", async () => {
  const options = { query: "tax cut", groupBy: "party", everyone: true };
  expect(await found(options, "counts", ["speaker", "group", "count", "words"])).toEqual([
    ["Host", undefined, 1, 5],
    ["Ann Lee", "Green", 1, 10],
    ["Bo Ray", "Green", 0, 8],
  ]);
});

test.each([
  [{ query: "*" }, "holds no word"],
  [{ query: "tax|!cut" }, '"cut" excludes nothing'],
  [{}, "either a query or"],
])("refuses %j", (options, message) => expect(search(file, options)).rejects.toThrow(message));
