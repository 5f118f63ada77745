import { expect, test } from "vitest";
import { buildCorpus } from "../../src/corpus/build.js";
import { narrowCorpus } from "../../src/corpus/selection/narrow.js";
import { sharedTables } from "../../src/report/shared-tables.js";
import { annotate } from "../../src/text/annotate.js";

test("grouped text keeps its speakers, with the group beside them", async () => {
  const turns = ["Ada Moss", "Bo Reed"].map((speaker) => {
    return { speaker, document: "talk", text: "We met.", columns: { wing: "left" }, source: { file: "test" } };
  });
  const [, ...tables] = sharedTables(await annotate(narrowCorpus(buildCorpus(turns), { groupBy: "wing" })), []);
  for (const table of tables)
    expect(table.rows()).toMatchObject(turns.map(({ speaker }) => ({ speaker, group: "left", wing: "left" })));
});
