import { comparedAs } from "../../corpus/corpus.js";
import type { KeywordBar } from "../../figures/charts/keyword-bars.js";
import type { Prior } from "../../measures/keywords/fightin-words.js";
import {
  occurrences,
  spanOf,
  strongest,
  type Comparison,
  type Keyword,
  type Sides,
  type SpeakerKeywords,
} from "../../measures/keywords/keywords.js";
import { tableOfCells } from "../../report/csv.js";
import { fixed } from "../../report/format.js";
import type { Cell, Mark, Span, Table } from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";
import { PARTS_OF_SPEECH } from "./options.js";

export interface Keywords {
  prior: Prior;
  /** The parts of speech that are listed, in words. */
  parts: string[];
  speakers: SpeakerKeywords[];
  groups?: Comparison & { names: [string, string] };
}

export const SIDES = [0, 1] as const;
export const SHOWN = { words: 6, examples: 3, groupWords: 15, bars: 12, overlapSize: 15 };
export const Z_SCORE = { axis: "Fightin' Words z-score", digits: 1 };
export const MENTION_SIDES: [string, string] = ["With a mention", "Without a mention"];
export const TIES_LEFT_OUT = "Tied words that do not all fit are left out.";
export const score = fixed(1);

/** Names a comparison's keywords. A part of speech is added only where two that may be shown are spelt alike. */
export function labeller({ keywords }: Comparison): (keyword: Keyword) => string {
  const spelt = ({ word, written = word }: Keyword): string => written;
  const shown = SIDES.flatMap((side) => strongest(keywords, side, SHOWN.groupWords));
  const alike = groupBy(shown, spelt);
  return (keyword) => {
    const part = alike.get(spelt(keyword))?.[1] && PARTS_OF_SPEECH.get(keyword.tag);
    return part ? `${spelt(keyword)} (${part})` : spelt(keyword);
  };
}

/** The first use of each of a side's strongest keywords. */
export function examples(comparison: Comparison, sides: Sides, side: 0 | 1, amount: number): Span[] {
  const keywords = strongest(comparison.keywords, side, amount);
  const found = occurrences({ ...comparison, keywords }, sides[side]);
  return keywords.map((keyword) => spanOf(found.find((each) => each.keyword === keyword)!));
}

/** Each side's strongest keywords as bars. */
export function barsOf(comparison: Comparison, sides: readonly string[], amount: number): KeywordBar[] {
  const labelOf = labeller(comparison);
  return SIDES.flatMap((side) =>
    strongest(comparison.keywords, side, amount).map((keyword, at) => {
      const word = labelOf(keyword);
      return { word, side: sides[side], rank: at + 1, value: keyword.z, evidence: { label: word } };
    }),
  );
}

/** Every use of those keywords on the side that they lean to. */
export function marksOf(comparison: Comparison, sides: Sides, amount: number): Mark[] {
  const labelOf = labeller(comparison);
  return SIDES.flatMap((side) =>
    occurrences({ ...comparison, keywords: strongest(comparison.keywords, side, amount) }, sides[side]).map(
      (found) => ({ ...spanOf(found), label: labelOf(found.keyword) }),
    ),
  );
}

/** In the order of `keywordColumns`. */
export const keywordCells = ({ keywords, totals }: Comparison): Cell[][] =>
  keywords.map(({ word, z, tag, counts }) => [word, z, tag, ...counts, ...totals]);

export const keywordColumns = (sides: string[]): string[] => [
  ...["word", "z", "tag"],
  ...["count", "words"].flatMap((what) => sides.map((side) => `${side}_${what}`)),
];

export function sentenceTable(name: string, sideNames: string[], comparisons: () => [Comparison, Sides][]): Table {
  return tableOfCells(name, ["sentence", "speaker", "side", "word", "tag"], function* () {
    for (const [comparison, sides] of comparisons()) {
      for (const side of SIDES) {
        for (const { keyword, sentence } of occurrences(comparison, sides[side]))
          yield [sentence.index, comparedAs(sentence.turn), sideNames[side], keyword.word, keyword.tag];
      }
    }
  });
}
