import type { Grade, Ratio } from "../quantity.js";
import { FORMULAS, type Formula, type ReadabilityCounts } from "./readability.js";

/** Sentence length, of anything that has counts. */
export const lengthOf = <Item>(
  counts: (item: Item) => Pick<ReadabilityCounts, "words" | "sentences">,
): Ratio<Item> => ({
  kind: "size",
  range: [1, Infinity],
  numerator: (item) => counts(item).words,
  denominator: (item) => counts(item).sentences,
});

/** No text has a lower grade than sentences of one letter. */
export const gradeOf = <Item>(formula: Formula, counts: (item: Item) => ReadabilityCounts): Grade<Item> => ({
  kind: "grade",
  formula,
  counts,
  range: [FORMULAS[formula]({ sentences: 1, words: 1, letters: 1, syllables: 1, polysyllables: 0 }), Infinity],
});
