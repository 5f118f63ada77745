// What hustings writes is often saved beside the transcripts, and much of it repeats their text. It is told by its
// content, since users choose the names.
import { closeSync, existsSync, openSync, readSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { headerNames } from "../csv.js";
import { attempt, decode, readTextFile } from "../text-file.js";

const OPENING_BYTES = 2048;
const UTTERANCES = "utterances.jsonl";

/** Our tables that could pass for turns or are often copied, each by columns that no table of turns has all of. */
const TABLES: [kind: string, ...columns: string[]][] = [
  ["a review sheet", "id", "decision", "text", "before"],
  ["a review sheet", "id", "decision", "text", "reviewer"],
  ["a table of results", "sentence", "speaker", "text", "masked"],
  ["a table of results", "sentence", "speaker", "text", "marked"],
  ["a table of results", "sentence", "speaker", "text", "uniqueness"],
  ["a table of results", "sentence", "speaker", "text", "topic", "name"],
  ["a table of results", "dictionary", "category", "speaker", "document"],
  ["a table of results", "reason", "file", "place", "words", "text"],
  ["a table of results", "speaker", "sentences", "words", "words_per_sentence"],
  ["a table of results", "speaker", "document", "turns", "sentences", "words"],
  ["a document-term matrix", "matrix_row", "speaker"],
  ["a document-term matrix", "matrix_column", "term"],
  ["a table of results", "difference", "p_adjusted", "verdict"],
  ["a speakers file", "name", "aliases", "prefilled"],
];

/** The columns of lexicons, their candidates, rating sheets and topic names. */
const WORD_LIST_COLUMN =
  /^(?:(?:word|term|phrase|pattern)s?|categor(?:y|ies)|except(?:ions?)?|exclu(?:de|sions?)|divisive|similarity|seed|name|)$/;

/** What a table with this header is, if it is one that hustings writes. The names are trimmed and in lower case. */
export function ownTable(names: readonly string[]): string | undefined {
  if (names.some((name) => /^(?:word|term)s?$/.test(name)) && names.every((name) => WORD_LIST_COLUMN.test(name)))
    return "a list of words";
  return TABLES.find(([, ...columns]) => columns.every((column) => names.includes(column)))?.[0];
}

function openingOf(file: string): string {
  let descriptor: number | undefined;
  try {
    const bytes = Buffer.alloc(OPENING_BYTES);
    descriptor = openSync(file, "r");
    return decode(bytes.subarray(0, readSync(descriptor, bytes)));
  } catch {
    // The file's reader reports the fault, among those of the other files.
    return "";
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

const headerOf = (opening: string): string[] =>
  headerNames(
    opening
      .split(/[\r\n]/, 1)[0]
      .replace(/^\W+|"/g, "")
      .split(/[,;\t|]/),
  );

/** A bare lexicon has a word or two a line, with no sentence or label among them. */
function isWordList(opening: string): boolean {
  const lines = opening.split(/[\r\n]+/).filter((line) => /^\s*[^\s#!]/.test(line));
  const entries = lines.filter((line) => /^\s*[\p{L}*?'’-]+\s*$/u.test(line) && !/\p{Lu}/u.test(line));
  return lines.length > 1 && entries.length >= 0.8 * lines.length && !lines.some((line) => /[.:]/.test(line));
}

/** An export may be one input of several, but would count twice beside a file that it was made from. */
function repeatsAnInput(folder: string, inputNames: ReadonlySet<string>): boolean {
  const about = join(folder, "corpus.json");
  const { made_from: sources = "" } = attempt(about, () => JSON.parse(readTextFile(about)));
  return String(sources)
    .split("/")
    .some((name) => name !== UTTERANCES && inputNames.has(name));
}

/** What a file is, if hustings wrote it or takes it for a lexicon. `inputNames` are those of all the files found. */
export function ownFile(file: string, inputNames: ReadonlySet<string>): string | undefined {
  if (basename(file) === UTTERANCES)
    return isExport(dirname(file)) && repeatsAnInput(dirname(file), inputNames) ? "an export" : undefined;
  if (/\.html?$/i.test(file)) return /: a hustings report<\/title>/.test(openingOf(file)) ? "a report" : undefined;
  if (!/\.(?:csv|tsv|txt)$/i.test(file)) return undefined;
  const opening = openingOf(file);
  return ownTable(headerOf(opening)) ?? (isWordList(opening) ? "a list of words" : undefined);
}

/** Whether a folder is the `tables` or `figures` of a study or of a combined report. */
export function isOutputFolder(folder: string): boolean {
  const dictionary = join(dirname(folder), "tables", "dictionary.csv");
  return (
    /[\\/](?:tables|figures)$/.test(`/${folder}`) &&
    existsSync(dictionary) &&
    headerOf(openingOf(dictionary)).join() === "file,row,column,meaning"
  );
}

/** Whether a folder is a corpus that `hustings export` wrote. */
export function isExport(folder: string): boolean {
  const about = join(folder, "corpus.json");
  return existsSync(about) && /"made_with": ?"hustings /.test(openingOf(about));
}
