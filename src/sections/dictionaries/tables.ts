import { comparedAs } from "../../corpus/corpus.js";
import { partsOf, type CategoryResult, type DictionaryResult } from "../../measures/dictionaries/dictionaries.js";
import { hitAt } from "../../measures/dictionaries/hits.js";
import type { LexiconRate } from "../../measures/dictionaries/rate.js";
import { tableOfCells } from "../../report/csv.js";
import { inContext } from "../../report/in-context.js";
import { estimateCells, estimateColumns, type Cell, type Table } from "../../report/presentation.js";
import { sum } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";

/** With more hits than this, their context would make a file many times the size of the corpus. */
export const HITS_WITH_CONTEXT = 250_000;

export const hitsIn = (dictionaries: readonly DictionaryResult[]): number =>
  sum(dictionaries.flatMap(partsOf).map(({ overall }) => overall.count));

const RATE_COLUMNS = ["words", "count", ...estimateColumns("rate")];

const rateCells = ({ words, count, rate }: LexiconRate): Record<string, Cell> => ({
  words,
  count: rate && count,
  ...estimateCells("rate", rate),
});

function hitTable(text: AnnotatedCorpus, dictionaries: readonly DictionaryResult[]): Table {
  const columns = ["dictionary", "category", "sentence", "document", "date", "speaker", "word", "text", "correct"];
  const hasContext = hitsIn(dictionaries) <= HITS_WITH_CONTEXT;
  function* cells(): Generator<Cell[]> {
    for (const dictionary of dictionaries) {
      for (const { category, hits, verdicts } of partsOf(dictionary)) {
        for (const at of hits.sentences.keys()) {
          const hit = hitAt(hits, at);
          const { turn } = text.sentences[hit.sentence];
          const place = [hit.sentence, turn.document, turn.date, comparedAs(turn)];
          yield [
            dictionary.name,
            category,
            ...place,
            hit.word,
            hasContext ? inContext(text, hit) : "",
            verdicts.get(at),
          ];
        }
      }
    }
  }
  return tableOfCells("dictionary-hits", columns, cells);
}

export function dictionaryTables(text: AnnotatedCorpus, dictionaries: readonly DictionaryResult[]): Table[] {
  const table = (
    name: string,
    columns: string[],
    rowsOf: (part: CategoryResult) => Record<string, Cell>[],
    parts = ({ whole, categories }: DictionaryResult): CategoryResult[] => [whole, ...categories],
  ): Table => ({
    name,
    columns: ["dictionary", "category", ...columns],
    rows: () =>
      dictionaries.flatMap((dictionary) =>
        parts(dictionary).flatMap((part) =>
          rowsOf(part).map((row) => ({ dictionary: dictionary.name, category: part.category, ...row })),
        ),
      ),
  });
  return [
    table("dictionary-rates", ["speaker", ...RATE_COLUMNS], ({ speakers }) =>
      speakers.map((own) => ({ speaker: own.speaker, ...rateCells(own) })),
    ),
    table("dictionary-rates-by-year", ["speaker", "year", ...RATE_COLUMNS], ({ speakers }) =>
      speakers.flatMap(({ speaker, years }) => years.map((own) => ({ speaker, year: own.year, ...rateCells(own) }))),
    ),
    hitTable(text, dictionaries),
    table(
      "dictionary-precision",
      ["count", "reviewed", "correct", ...estimateColumns("precision")],
      ({ overall: { count }, verdicts, correct, precision }) => [
        { count, reviewed: verdicts.size, correct, ...estimateCells("precision", precision) },
      ],
      partsOf,
    ),
  ];
}
