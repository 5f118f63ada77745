import { comparedAs } from "../../corpus/corpus.js";
import type { Divisiveness } from "../../measures/divisiveness/divisiveness.js";
import type { LexiconRate } from "../../measures/dictionaries/rate.js";
import { estimateCells, estimateColumns, type Cell, type Table } from "../../report/presentation.js";
import { groupBy } from "../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";

export const RATE = "divisive_rate";

const RATE_COLUMNS = ["words", "count", ...estimateColumns(RATE)];

function rateCells({ words, count, rate }: LexiconRate, prefix = ""): Record<string, Cell> {
  const cells = { words, count: rate && count, ...estimateCells(prefix ? "rate" : RATE, rate) };
  return Object.fromEntries(Object.entries(cells).map(([column, cell]) => [prefix + column, cell]));
}

/** Each sentence's counts by category, such as "lies: 2; press: 1". */
export function categoryColumn({ categoryMatches, counts }: Divisiveness): (sentence: Sentence) => Cell {
  const describe = (): string[][] => {
    const found = Array.from(counts, (): string[] => []);
    for (const [category, sentences] of categoryMatches) {
      for (const [sentence, own] of groupBy(sentences, Number)) found[sentence].push(`${category}: ${own.length}`);
    }
    return found;
  };
  let cells: string[] | undefined;
  return ({ index }) => (cells ??= describe().map((parts) => parts.join("; ")))[index];
}

export function divisivenessTables(text: AnnotatedCorpus, result: Divisiveness, lexicon: string): Table[] {
  const { overall, speakers, matches, categoryMatches } = result;
  const table = (
    name: string,
    columns: string[],
    rowsOf: (row: (typeof speakers)[0]) => Record<string, Cell>[],
  ): Table => ({
    name,
    columns: ["speaker", ...columns],
    rows: () => speakers.flatMap((own) => rowsOf(own).map((row) => ({ speaker: own.speaker, ...row }))),
  });
  const contrast = ({ withMention, withoutMention, difference }: typeof overall): Record<string, Cell> => ({
    ...rateCells(withMention, "with_"),
    ...rateCells(withoutMention, "without_"),
    ...estimateCells("difference", difference),
  });
  const byCategory = table("divisiveness-by-category", ["category", ...RATE_COLUMNS], (own) =>
    own.categories.map((row) => ({ category: row.category, ...rateCells(row) })),
  );
  return [
    table("divisiveness", ["lexicon", ...RATE_COLUMNS], (own) => [{ lexicon, ...rateCells(own) }]),
    table("divisive-words", ["word", "count"], (own) => own.top),
    {
      name: "divisive-sentences",
      columns: ["sentence", "speaker", "word"],
      rows: () =>
        matches.map(({ sentence, word }) => ({ sentence, speaker: comparedAs(text.sentences[sentence].turn), word })),
    },
    table("divisiveness-by-year", ["year", ...RATE_COLUMNS], (own) =>
      own.years.map((row) => ({ year: row.year, ...rateCells(row) })),
    ),
    table("divisiveness-by-mention", Object.keys(contrast(overall)), (own) => [contrast(own)]),
    ...(categoryMatches.size > 0 ? [byCategory] : []),
  ];
}
