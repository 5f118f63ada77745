import type { ReadingEase } from "../../language/generic/profile.js";
import type { Language } from "../../language/language.js";

/** What the formulas need to know of a text. */
export interface ReadabilityCounts {
  sentences: number;
  words: number;
  /** Letters and digits. */
  letters: number;
  syllables: number;
  /** Words of three syllables or more. */
  polysyllables: number;
}

export const NO_COUNTS: Readonly<ReadabilityCounts> = {
  sentences: 0,
  words: 0,
  letters: 0,
  syllables: 0,
  polysyllables: 0,
};

export function addCounts(total: ReadabilityCounts, counts: ReadabilityCounts): void {
  total.sentences += counts.sentences;
  total.words += counts.words;
  total.letters += counts.letters;
  total.syllables += counts.syllables;
  total.polysyllables += counts.polysyllables;
}

/** Each gives a US school grade. */
export const FORMULAS = {
  fleschKincaid: (n: ReadabilityCounts) => (0.39 * n.words) / n.sentences + (11.8 * n.syllables) / n.words - 15.59,
  gunningFog: (n: ReadabilityCounts) => 0.4 * (n.words / n.sentences + (100 * n.polysyllables) / n.words),
  smog: (n: ReadabilityCounts) => 1.043 * Math.sqrt((30 * n.polysyllables) / n.sentences) + 3.1291,
  colemanLiau: (n: ReadabilityCounts) => (5.88 * n.letters - 29.6 * n.sentences) / n.words - 15.8,
};

export type Formula = keyof typeof FORMULAS;

export const FORMULA_NAMES = Object.keys(FORMULAS) as Formula[];

/** One of English's formulas by name, or the weights of another language's. It is plain data, for the report. */
export type AnyFormula = Formula | ReadingEase;

export type FormulaName = Formula | "readingEase";

export function scoreOf(formula: AnyFormula, n: ReadabilityCounts): number {
  if (typeof formula === "string") return FORMULAS[formula](n);
  return formula.base - (formula.sentenceWeight * n.words) / n.sentences - (formula.wordWeight * n.syllables) / n.words;
}

/** The formulas that were made for a language, if any were. */
export function formulasOf({ code, readingEase }: Language): [FormulaName, AnyFormula][] {
  if (code === "en") return FORMULA_NAMES.map((name) => [name, name]);
  return readingEase ? [["readingEase", readingEase]] : [];
}

/** The letters and the syllables of each word. A word has one syllable at least, even if it is all digits. */
export function wordSizes(
  spellings: readonly string[],
  { countSyllables }: Language,
): { letters: number[]; syllables: number[] } {
  const known = new Map<string, number>();
  return {
    letters: spellings.map((word) => word.replace(/[^\p{L}\p{N}]/gu, "").length),
    syllables: spellings.map((spelling) => {
      const word = spelling.toLowerCase();
      if (!known.has(word)) known.set(word, Math.max(1, countSyllables?.(word) ?? 1));
      return known.get(word)!;
    }),
  };
}
