import type { Grade, Ratio } from "../quantity.js";
import { scoreOf, type AnyFormula, type ReadabilityCounts } from "./readability.js";

/** Sentence length, of anything that has counts. */
export const lengthOf = <Item>(
  counts: (item: Item) => Pick<ReadabilityCounts, "words" | "sentences">,
): Ratio<Item> => ({
  kind: "size",
  range: [1, Infinity],
  numerator: (item) => counts(item).words,
  denominator: (item) => counts(item).sentences,
});

/** No text has a lower grade, or a higher reading ease, than sentences of one letter. */
export function gradeOf<Item>(formula: AnyFormula, counts: (item: Item) => ReadabilityCounts): Grade<Item> {
  const limit = scoreOf(formula, { sentences: 1, words: 1, letters: 1, syllables: 1, polysyllables: 0 });
  return {
    kind: "grade",
    formula,
    counts,
    range: typeof formula === "string" ? [limit, Infinity] : [-Infinity, limit],
  };
}
