import { existsSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { errorAt } from "../../errors.js";
import { languageOf } from "../../language/languages.js";
import type { FittedTopic, TopicAnalysis } from "../../measures/topics/analysis.js";
import { splitTerms, TOP_WORDS } from "../../measures/topics/defaults.js";
import { defaultNames } from "../../measures/topics/default-names.js";
import { placeNames, type TopicName } from "../../measures/topics/names.js";
import { unguarded } from "../../readers/cells.js";
import { readCsv, type CsvFile } from "../../readers/csv.js";
import { readTextFile } from "../../readers/text-file.js";
import { BYTE_ORDER_MARK } from "../../report/csv.js";
import { writeAtomically } from "../../work/files.js";
import type { StudyContext } from "../step.js";

export const NAMES_FILE = "topic-names.csv";

const COLUMNS = ["name", "words"];

export const termsOfRow = (list: string): string[] => [...new Set(splitTerms(list))];

interface NamesFile extends Pick<CsvFile, "columns" | "delimiter"> {
  text: string;
  rows: (TopicName & { line: number })[];
}

const BLANK: NamesFile = { columns: COLUMNS, delimiter: ",", text: `${COLUMNS.join(",")}\n`, rows: [] };

export function readTopicNames(folder: string): NamesFile {
  const file = join(folder, NAMES_FILE);
  const text = existsSync(file) ? readTextFile(file) : "";
  if (text.trim() === "") return BLANK;
  const { columns, delimiter, rows } = readCsv(file, {
    matches: (names) => COLUMNS.every((column) => names.includes(column)),
    description: `the columns "name" and "words"`,
  });
  const names = rows.map(({ cells, line }) => {
    const [name, list] = COLUMNS.map((column) => cells[columns.indexOf(column)]);
    if (name && !list) throw errorAt({ file, line }, `"${name}" needs its topic's top words, by which it is placed.`);
    return { name: unguarded(name).replace(/\s+/g, " "), words: termsOfRow(list), line };
  });
  return { columns, delimiter, text, rows: names };
}

function withRows({ columns, delimiter, text }: NamesFile, lists: string[]): string {
  const newline = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  const rows = lists.map((list) => columns.map((column) => (column === "words" ? list : "")));
  const added = rows.map((row) => Papa.unparse([row], { delimiter }) + newline).join("");
  return text + (/[\r\n]$/.test(text) ? "" : newline) + added;
}

export const listOf = (words: readonly string[]): string => words.slice(0, TOP_WORDS).join(" ");

/** Gives each unnamed topic a row to be named in. Once the user has changed the file, rows are only ever added. */
export function offerTopicNames(folder: string, topics: readonly FittedTopic[]): void {
  const saved = readTopicNames(folder);
  const listed = saved.rows.map((row) => row.words.join(" "));
  const isUntouched = saved.text === withRows(BLANK, listed);
  const { placed } = placeNames(
    saved.rows,
    topics.map((topic) => ({ ...topic, name: undefined })),
  );
  const lists = topics.filter(({ words }, at) => !placed[at] && words.length > 0).map(({ words }) => listOf(words));
  const missing = lists.filter((list) => !listed.includes(list));
  if (missing.length === 0) return;
  const text = isUntouched ? withRows(BLANK, lists) : withRows(saved, missing);
  writeAtomically(join(folder, NAMES_FILE), /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text);
}

/** Each topic's name: the user's where one fits, and otherwise a few of its words. */
export function nameTopics(
  { folder, text }: Pick<StudyContext, "folder" | "text">,
  { topics, fitted }: TopicAnalysis,
): { names: string[]; notes: string[] } {
  const { placed, unplaced } = placeNames(readTopicNames(folder).rows, fitted);
  const standIns = defaultNames(topics, languageOf(text).topics);
  return {
    names: topics.map(({ parts }, at) => placed[parts[0]] ?? standIns[at]),
    notes: unplaced.map(
      ({ name, line }) =>
        `${NAMES_FILE}:${line}: the words of "${name}" do not clearly match one topic of this fit, so the name is kept but not used. To use it, copy it to a topic's row.`,
    ),
  };
}
