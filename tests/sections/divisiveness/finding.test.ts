import { expect, test } from "vitest";
import { step } from "../../../src/sections/divisiveness/step.js";
import { annotated } from "../../support/corpus.js";

test.each([
  [5, []],
  [10, ["Sentences that mention an opponent are more divisive than the rest."]],
])("the finding on mentions from %i uses of a word is %j", async (uses, expected) => {
  const spoken = "He is stupid. ".repeat(uses) + "We will build more homes. ".repeat(200);
  const text = await annotated([{ document: "rally", speaker: "Ada", text: spoken }]);
  const mentions = { mentioned: Uint8Array.from(text.sentences, ({ index }) => Number(index < uses)) };
  const result = await step.run(
    { name: "ours", skipped: [], entries: [{ pattern: "stupid" }] },
    { text },
    { mentions },
  );
  expect(result.overall.difference.low).toBeGreaterThan(0);
  expect(step.present(result, { text }, {}).findings.map((finding) => finding.text)).toEqual(expected);
});
