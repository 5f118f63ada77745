import { basename } from "node:path";
import { buildCorpus } from "../corpus/build.js";
import type { Corpus, InputFile, RawTurn } from "../corpus/corpus.js";
import type { Omission } from "../corpus/omissions.js";
import { narrowCorpus, type Narrowing } from "../corpus/selection/narrow.js";
import { errorAt, isUserError, UserError } from "../errors.js";
import { counted, listed, quoted } from "../phrases.js";
import { groupBy } from "../stats/arrays.js";
import { sha256 } from "../work/hash.js";
import type { DateOrder } from "./dates.js";
import { intoDocuments } from "./documents.js";
import { readNames } from "./file-name.js";
import { findFiles } from "./find-files.js";
import { inputFormatOf, remedyFor } from "./formats.js";
import { parseColumns } from "./formats/table.js";
import { detectLanguages, inOneLanguage, type LanguageOptions } from "./language.js";
import type { InputRow, NameFacts, ReadContext } from "./reader.js";
import type { DocumentCorrections } from "./study-files/documents-file.js";
import { readStored } from "./text-file.js";

/** What a reader made of one file. */
interface FileReading extends Pick<ReadContext, "notes" | "leftOut" | "passedOver"> {
  rows: InputRow[];
  /** The user's names for columns that the file does not have. */
  unseenColumns: Set<string>;
}

/** How a reading went, for showing to a person. Given to a later reading, it saves parsing the unchanged files again. */
export class ReadingLog {
  /** By path. `reason` says why a file gave no text, and is absent if it gave some. */
  outcomes = new Map<string, { notes: string[]; reason?: string; isFault?: boolean }>();
  /** Each turn as its file has it, and as the study's documents file corrects it. */
  turns: { written: RawTurn; corrected: RawTurn }[] = [];
  readonly parsed = new Map<string, { key: string; reading: Promise<FileReading> }>();
}

export interface ReadOptions extends Narrowing, LanguageOptions {
  /** The path of a speakers file. */
  speakers?: string;
  /** The path of a file of corrections to single documents, such as a study's `documents.csv`. */
  documents?: string;
  /** @internal */
  log?: ReadingLog;
  /** A study's other files, such as its lexicon, which are no transcripts. */
  studyFiles?: string[];
  /** How to read 03/04/2016 where no other date shows it. */
  dateOrder?: DateOrder;
  /** The names of a table's columns, as in `speaker=who,text=said`. */
  columns?: string;
  /** What the parts of the files' names are, as in `{speaker}/{date}_*`. */
  namePattern?: string;
  /** Who speaks in a file that has no speaker labels, whatever its name. */
  speaker?: string;
}

const MAX_FAULTS = 10;

function describeFile(path: string, format: string): InputFile {
  const stored = readStored(path);
  return { path, name: basename(path), format, bytes: stored.length, sha256: sha256(stored) };
}

async function readFile(path: string, context: ReadContext): Promise<InputRow[]> {
  const rows = await (await inputFormatOf(path)!.load())(path, context);
  if (context.passedOver) return [];
  if (rows.length === 0) throw errorAt({ file: path }, "holds no row with a speaker's own text.");
  await detectLanguages(rows, context.language);
  return rows;
}

/** Reads a file, unless the log holds it as read from the same bytes in the same way. */
function readOnce(
  file: InputFile,
  given: Omit<ReadContext, keyof FileReading>,
  options: ReadOptions,
): Promise<FileReading> {
  const read = async (): Promise<FileReading> => {
    const unseenColumns = new Set(given.columns.keys());
    const context: ReadContext = { ...given, unseenColumns, notes: [], leftOut: [] };
    return Object.assign(context, { rows: await readFile(file.path, context) });
  };
  const { log } = options;
  if (!log || inputFormatOf(file.path)!.companionsOf) return read();
  const key = JSON.stringify([file.sha256, given, options.columns]);
  if (log.parsed.get(file.path)?.key !== key) log.parsed.set(file.path, { key, reading: read() });
  return log.parsed.get(file.path)!.reading;
}

/** All the faults at once, so that one round of fixes is enough. */
function refusal(faults: UserError[], fileCount: number): UserError {
  if (fileCount === 1) return faults[0];
  const lines = faults.slice(0, MAX_FAULTS).map(({ message }) => message);
  const more = faults.length > MAX_FAULTS ? ` The first ${MAX_FAULTS} are above.` : "";
  const remedy = faults.length < fileCount ? " Mend or move them, or add --skip-bad-files." : "";
  return new UserError(
    [...lines, `${faults.length} of ${counted(fileCount, "file")} cannot be read.${more}${remedy}`].join("\n"),
  );
}

async function readFiles(
  paths: string[],
  options: ReadOptions,
  notes: string[],
  leftOut: Omission[],
  corrections?: DocumentCorrections,
): Promise<{ rows: Map<string, InputRow[]>; files: InputFile[] }> {
  const names = await readNames(
    paths.map((path) => ({ path, isGuessable: inputFormatOf(path)?.isDocument ?? false })),
    options,
    notes,
  );
  const { dateOrder, language, log } = options;
  const columns = parseColumns(options.columns);
  const unseenColumns = new Set([...columns].flatMap(([field, name]) => (name === "none" ? [] : field)));
  const rows = new Map<string, InputRow[]>();
  const files = new Map<string, InputFile>();
  const faults: UserError[] = [];
  const copies: string[] = [];
  const passedOver: { name: string; reason: string }[] = [];
  const firstWith: Map<string, string> = new Map();
  // Of two copies, the one whose name gives a date is read.
  const order = paths
    .map((path, at): [string, NameFacts] => [path, names[at]])
    .sort(([, a], [, b]) => Number(!a.date) - Number(!b.date));
  for (const [path, named] of order) {
    const speaker = corrections?.speakerOf(path) ?? options.speaker;
    try {
      const format = inputFormatOf(path);
      if (!format) throw errorAt({ file: path }, `is not in a format that hustings reads. ${remedyFor(path)}.`);
      const file = describeFile(path, format.name);
      if (file.bytes === 0) throw errorAt({ file: path }, "is empty. Copy, download or save it again.");
      if (firstWith.has(file.sha256)) {
        copies.push(`${file.name} (of ${firstWith.get(file.sha256)})`);
        log?.outcomes.set(path, { notes: [], reason: `Not read, being a copy of ${firstWith.get(file.sha256)}.` });
        continue;
      }
      const read = await readOnce(file, { dateOrder, language, columns, named, speaker }, options);
      for (const field of unseenColumns) if (!read.unseenColumns.has(field)) unseenColumns.delete(field);
      log?.outcomes.set(path, { notes: read.notes, reason: read.passedOver && `Not read, ${read.passedOver}.` });
      if (read.passedOver) {
        passedOver.push({ name: file.name, reason: read.passedOver });
        continue;
      }
      rows.set(path, read.rows);
      firstWith.set(file.sha256, file.name);
      files.set(path, file);
      for (const other of (await format.companionsOf?.(path)) ?? [])
        if (!files.has(other)) files.set(other, describeFile(other, format.name));
      notes.push(...read.notes);
      for (const omission of read.leftOut) leftOut.push(omission);
    } catch (error) {
      if (!isUserError(error)) throw error;
      faults.push(error);
      const reason = error.message.replace(path, basename(path));
      notes.push(`Skipped ${reason}`);
      log?.outcomes.set(path, { notes: [], reason, isFault: true });
    }
  }
  if (faults.length > 0 && (!options.skipBadFiles || rows.size === 0)) throw refusal(faults, paths.length);
  const passings = [...groupBy(passedOver, ({ reason }) => reason)].map(
    ([reason, same]) => `Not read, ${reason}: ${listed(same.map(({ name }) => name))}.`,
  );
  if (rows.size === 0) throw new UserError(`${passings.join(" ")} No other file was given.`);
  notes.push(...passings);
  if (unseenColumns.size > 0) {
    throw new UserError(
      `--columns names ${listed([...unseenColumns].map((field) => quoted(columns.get(field)!)))}, which no table has.`,
    );
  }
  if (copies.length > 0) notes.push(`Not read again, being exact copies: ${listed(copies)}.`);
  const kept = inOneLanguage(rows, options, notes, leftOut);
  for (const path of rows.keys())
    if (!kept.has(path)) log?.outcomes.set(path, { notes: [], reason: "Not read, being in another language." });
  return { rows: kept, files: [...files.values()] };
}

function noteFileNames(rows: Map<string, InputRow[]>, notes: string[]): void {
  const guessed = [...rows.values()].flatMap(([row]) => (row.speakerFrom === "file name" ? row : []));
  const readings = [...groupBy(guessed, (row) => row.speaker)].map(
    ([speaker, [{ source }]]) => `${speaker} (${basename(source.file)})`,
  );
  if (readings.length > 0)
    notes.push(
      `Speakers were read from the names of files: ${listed(readings)}. If that is wrong, add --name-pattern.`,
    );
  const guests = [...rows.values()]
    .flat()
    .flatMap((row) => (row.role === "guest" && row.speakerFrom ? row.speaker : []));
  if (guests.length > 0)
    notes.push(`Not compared, being guests in a file named after someone else: ${listed(guests)}.`);
}

/** Reads transcripts from files and folders, and selects from them. */
export async function readCorpus(paths: string | readonly string[], options: ReadOptions = {}): Promise<Corpus> {
  const notes: string[] = [];
  const leftOut: Omission[] = [];
  const { log, documents } = options;
  if (log) Object.assign(log, { outcomes: new Map(), turns: [] });
  const found = findFiles([paths].flat(), options.speakers, notes, options.studyFiles);
  if (found.length === 0) throw new UserError("Name the transcripts to read.");
  const list = options.speakers ? (await import("./study-files/speakers-file.js")).readSpeakers(options.speakers) : [];
  const corrections = documents
    ? await (await import("./study-files/documents-file.js")).readDocumentsFile(documents, options.dateOrder)
    : undefined;
  const { rows, files } = await readFiles(found, options, notes, leftOut, corrections);
  noteFileNames(rows, notes);
  if (list.length > 0) files.push(describeFile(options.speakers!, "speakers"));
  if (documents) files.push(describeFile(documents, "corrections"));

  const written = intoDocuments(rows, notes, leftOut);
  const turns = corrections?.apply(written, notes) ?? written;
  if (log) log.turns = turns.map((corrected, at) => ({ written: written[at], corrected }));
  const corpus = buildCorpus(turns, list);
  const byName = groupBy(files, ({ name }) => name);
  const whole = {
    ...corpus,
    files: files.map((file) =>
      byName.get(file.name)!.length > 1 ? { ...file, name: `${file.name} (${file.sha256.slice(0, 8)})` } : file,
    ),
    leftOut: [...leftOut, ...corpus.leftOut],
    notes: [...notes, ...corpus.notes],
  };
  return narrowCorpus(whole, options);
}
