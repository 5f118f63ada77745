import { join } from "node:path";
import type { Corpus, Turn } from "../corpus/corpus.js";
import { bySpeakerAndDocument, inputCovariates, ofSeveral, rowCovariates } from "../corpus/covariates.js";
import { languageOf } from "../language/languages.js";
import { csvBytes } from "../report/csv.js";
import type { Table } from "../report/presentation.js";
import { tableOf } from "../report/shared-tables.js";
import { numbering, sumOf } from "../stats/arrays.js";
import { writeAtomically } from "../work/files.js";
import { requireVacant } from "./convokit-export.js";

/**
 * Writes the counts of lower-case words for each compared speaker in each document: `counts.mtx` in Matrix Market's
 * format, with `rows.csv` and `terms.csv` to name its rows and columns. The corpus is one that `inspect` has cleaned.
 */
export function writeTermMatrix(corpus: Corpus, folder: string): void {
  requireVacant(folder);
  const { words } = languageOf(corpus);
  const terms = numbering<string>();
  const termOf = new Map<string, number>();
  const totals: number[] = [];
  const rows: { turns: Turn[]; words: number; cells: number; lines: Buffer }[] = [];
  for (const turns of bySpeakerAndDocument(
    corpus.turns.filter(({ compared }) => compared),
    (turn) => turn,
  )) {
    const counts = new Map<number, number>();
    for (const { text } of turns) {
      for (const word of words(text)) {
        const term = termOf.get(word) ?? termOf.set(word, terms.of(word.toLowerCase())).get(word)!;
        counts.set(term, (counts.get(term) ?? 0) + 1);
      }
    }
    let lines = "";
    let size = 0;
    for (const [term, count] of counts) {
      lines += `${rows.length + 1} ${term + 1} ${count}\n`;
      totals[term] = (totals[term] ?? 0) + count;
      size += count;
    }
    if (size > 0) rows.push({ turns, words: size, cells: counts.size, lines: Buffer.from(lines) });
  }

  const header = `%%MatrixMarket matrix coordinate integer general\n${rows.length} ${terms.size()} ${sumOf(rows, ({ cells }) => cells)}\n`;
  const named = rowCovariates(corpus);
  const covariates = { ...named, ...inputCovariates(corpus, [...Object.keys(named), "matrix_row", "words"]) };
  const tables: Table[] = [
    tableOf(
      "rows",
      [...rows.keys()],
      [
        { matrix_row: (at) => at + 1 },
        ofSeveral(covariates, (at) => rows[at].turns),
        { words: (at) => rows[at].words },
      ],
    ),
    tableOf(
      "terms",
      [...terms.keys().entries()],
      [{ matrix_column: ([at]) => at + 1, term: ([, term]) => term, count: ([at]) => totals[at] }],
    ),
  ];
  for (const table of tables) writeAtomically(join(folder, `${table.name}.csv`), Buffer.concat(csvBytes(table)));
  writeAtomically(join(folder, "counts.mtx"), Buffer.concat([Buffer.from(header), ...rows.map(({ lines }) => lines)]));
}
