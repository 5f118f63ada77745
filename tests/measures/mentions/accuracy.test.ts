// A guard against regressions, on the model-labelled sets that the rules were developed on. It is no estimate of
// accuracy: that comes from the held-out sets, which no test scores, so that nobody tunes on them.
import { expect, test } from "vitest";
import { locateLabels, scoreMentions, SOURCES } from "../../../scripts/mention-labels.js";
import { YES } from "../../../src/measures/mentions/mentioned.js";
import { findMentions } from "../../../src/measures/mentions/mentions.js";
import { readCorpus } from "../../../src/readers/read-corpus.js";
import { annotate } from "../../../src/text/annotate.js";
import { hasShared, shared } from "../../support/shared.js";

/** Each is one or two points below what the rules reach. */
const FLOORS = { debates: { precision: 0.98, recall: 0.94 }, campaign: { precision: 0.92, recall: 0.85 } };

test.skipIf(!hasShared).each(Object.entries(FLOORS))(
  "mentions in the %s keep their precision and recall (needs the shared corpora)",
  async (corpus, floors) => {
    const text = await annotate(await readCorpus(shared(SOURCES[corpus])));
    const { mentioned } = findMentions(text);
    const labels = ["development", "development-2"].flatMap((set) => locateLabels(set, { [corpus]: text }));
    const { precision, recall, notFound, sentences } = scoreMentions(labels, ({ index }) => mentioned[index] === YES)[
      corpus
    ];
    expect(notFound / sentences).toBeLessThan(0.01);
    expect(precision.value).toBeGreaterThan(floors.precision);
    expect(recall.value).toBeGreaterThan(floors.recall);
  },
);
