// A study's corrections to single documents: a date, who speaks where there are no labels, and whom a label means.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { RawTurn } from "../../corpus/corpus.js";
import { noteAt } from "../../corpus/identity/identity.js";
import { errorAt, type Source } from "../../errors.js";
import { nameKey } from "../../language/words.js";
import { memoize } from "../../memoize.js";
import { quoted } from "../../phrases.js";
import { groupBy } from "../../stats/arrays.js";
import { placeOf, refuseRepeats, unguarded } from "../cells.js";
import { readCsv } from "../csv.js";
import { readDates, type DateOrder } from "../dates.js";

export const DOCUMENT_COLUMNS = ["file", "document", "label", "speaker", "date"];

/** A cell that is left empty is "". */
interface Correction {
  path: string;
  /** Empty for every document of the file. */
  document: string;
  label: string;
  speaker: string;
  date: string;
  source: Source;
}

export interface DocumentCorrections {
  /** Who speaks in a file, if it turns out to have no labels. */
  speakerOf(path: string): string | undefined;
  apply(turns: RawTurn[], notes: string[]): RawTurn[];
}

const realPath = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

async function readRows(file: string, dateOrder?: DateOrder): Promise<Correction[]> {
  const matches = (names: string[]): boolean => names.includes("file");
  const { columns, rows } = readCsv(file, { matches, description: `the column "file"` });
  refuseRepeats(file, columns);
  const read = rows.map(({ cells, line }) => {
    const source = { file, line };
    const [path, document, label, speaker, date] = DOCUMENT_COLUMNS.map((column) =>
      unguarded(cells[placeOf(columns, [column])] ?? ""),
    );
    if (!path) throw errorAt(source, "names no file.");
    if (label && !speaker) throw errorAt(source, `needs the speaker whom ${quoted(label)} stands for.`);
    const whole = realPath(resolve(realpathSync(dirname(file)), path.replaceAll("\\", "/")));
    return { path: whole, document, label, speaker, date, source };
  });
  const dates = await readDates(new Map(read.flatMap(({ date, source }) => (date ? [[date, source]] : []))), dateOrder);
  return read.map((row) => ({ ...row, date: dates.get(row.date)?.date ?? "" }));
}

function refuseConflicts(rows: Correction[], field: "date" | "speaker"): void {
  const subjectOf = ({ path, document, label }: Correction): string =>
    [path, document, field === "speaker" && nameKey(label)].join("\0");
  for (const [first, ...others] of groupBy(
    rows.filter((row) => row[field]),
    subjectOf,
  ).values()) {
    const other = others.find((row) => row[field] !== first[field]);
    if (other) throw errorAt(other.source, `gives another ${field} than line ${first.source.line}. Keep one.`);
  }
}

export async function readDocumentsFile(file: string, dateOrder?: DateOrder): Promise<DocumentCorrections> {
  const rows = await readRows(file, dateOrder);
  refuseConflicts(rows, "date");
  refuseConflicts(rows, "speaker");
  // A row for one document outranks a row for its whole file.
  const byPath = groupBy(
    rows.toSorted((a, b) => Number(!a.document) - Number(!b.document)),
    ({ path }) => path,
  );
  const rowsOf = memoize((path: string) => byPath.get(realPath(path)) ?? []);
  return {
    speakerOf: (path) => rowsOf(path).find(({ speaker, label }) => speaker && !label)?.speaker,
    apply(turns, notes) {
      const unused = new Set(rows);
      const read = new Set<Correction>();
      const corrected = turns.map((turn) => {
        const own = rowsOf(turn.source.file).filter(({ document }) => !document || document === turn.document);
        if (own.length === 0) return turn;
        const dated = own.find(({ date }) => date);
        const named = own.find(({ label }) => label && nameKey(label) === nameKey(turn.speaker));
        const speaks = ({ speaker }: Correction): boolean => !speaker || nameKey(speaker) === nameKey(turn.speaker);
        for (const row of own) {
          read.add(row);
          if (row === named || (!row.label && speaks(row))) unused.delete(row);
        }
        // An id would outrank the name, and join again the people whom the user has parted.
        const person = named && { speaker: named.speaker, speakerId: undefined };
        return { ...turn, date: dated?.date ?? turn.date, ...person };
      });
      for (const row of unused) {
        const sought = [row.label && quoted(row.label), row.document, basename(row.path)].filter(Boolean).join(" in ");
        const isLabelled = read.has(row) && !row.label;
        const why = isLabelled
          ? `${row.speaker} is not used, since ${sought} says who speaks`
          : `not used, since ${sought} was not read`;
        notes.push(noteAt(row, `${why}.`));
      }
      return corrected;
    },
  };
}
