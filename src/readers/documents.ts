import { basename } from "node:path";
import { isPost } from "../corpus/attribution/own-words.js";
import { sizeOf, type RawTurn } from "../corpus/corpus.js";
import type { Omission } from "../corpus/omissions.js";
import { isDay } from "../dates.js";
import { counted, listed } from "../phrases.js";
import { compareText, groupBy } from "../stats/arrays.js";
import { sha256 } from "../work/hash.js";
import { stemOf, type InputRow } from "./reader.js";

/** About 500 words. A turn in a debate is seldom as long, and a speech seldom shorter. */
const SPEECH_CHARACTERS = 3000;
/** About 50 words. A conversation has many rows shorter than this, and a collection of speeches hardly any. */
const REMARK_CHARACTERS = 300;
const REMARK_SHARE = 0.1;
/** Many posts have no link, hashtag or @name, but almost no speech has one. */
const POST_SHARE = 0.2;
/** Fewer rows than this may all be plain posts by chance, so the rest of the file decides. */
const FEW_ROWS = 20;

interface Document {
  name: string;
  file: string;
  rows: InputRow[];
  /** Whether the name is the input's own. */
  isGiven?: boolean;
}

const isLong = (row: InputRow): boolean => row.text.length >= SPEECH_CHARACTERS;
const contentOf = (rows: InputRow[]): string =>
  rows.map((row) => `${row.date}\0${row.speaker.toLowerCase()}\0${row.text}`).join("\0");
const nameFrom = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");

const shareOf = (rows: InputRow[], test: (row: InputRow) => boolean): number => rows.filter(test).length / rows.length;
const postShare = (rows: InputRow[]): number => shareOf(rows, (row) => isPost(row.text));

/** Whether rows of one date and title are separate texts, and not the turns of a conversation. */
function standAlone(rows: InputRow[], isFeed: boolean): boolean {
  if (rows.length === 1 || shareOf(rows, isLong) > 0.5) return true;
  if (postShare(rows) >= POST_SHARE || (isFeed && rows.length < FEW_ROWS)) return true;
  const [{ date, title }] = rows;
  const isOneOccasion = isDay(date) || title !== undefined;
  return !isOneOccasion && shareOf(rows, (row) => row.text.length < REMARK_CHARACTERS) <= REMARK_SHARE;
}

/** Rows that share a date, time and title are one conversation, unless they are speeches or posts. */
function inferDocuments(file: string, all: InputRow[]): Document[] {
  const isFeed = postShare(all) >= POST_SHARE;
  return [...groupBy(all, ({ date, time, title }) => nameFrom(date, time, title))].flatMap(([occasion, rows]) => {
    if (!standAlone(rows, isFeed)) return { name: occasion || stemOf(file), file, rows };
    return rows.map((row) => ({ name: nameFrom(row.date, row.time, row.speaker, row.title), file, rows: [row] }));
  });
}

/** Spreadsheets often give a document's date and title on its first row alone. */
function fillDown(rows: InputRow[]): void {
  for (const field of ["date", "title", "setting"] as const) {
    const value = rows.find((row) => row[field])?.[field];
    if (value) for (const row of rows) if (!row[field]) Object.assign(row, { [field]: value });
  }
}

function documentsOf(file: string, rows: InputRow[], notes: string[]): Document[] {
  const named = groupBy(rows, (row) => row.document);
  const unnamed = named.get(undefined) ?? [];
  named.delete(undefined);
  const inferred = inferDocuments(file, unnamed);
  if (unnamed.length > 0) {
    notes.push(
      `${basename(file)}: with no document given, ${counted(unnamed.length, "row")} became ${counted(inferred.length, "document")}, by date, title and length.`,
    );
  }
  for (const rows of named.values()) fillDown(rows);
  return [...[...named].map(([name, rows]) => ({ name: name!, file, rows, isGiven: true })), ...inferred];
}

/** The items whose rows an earlier one has. Only those of one size need their text compared. */
function copiesAmong<Item>(items: Item[], rowsOf: (item: Item) => InputRow[]): Set<Item> {
  const alike = [...groupBy(items, (item) => sizeOf(rowsOf(item))).values()].filter(({ length }) => length > 1);
  const same = groupBy(alike.flat(), (item) => contentOf(rowsOf(item)));
  return new Set([...same.values()].flatMap((group) => group.slice(1)));
}

/** Keeps the first of each set of identical documents, and of identical speeches within a document. */
function withoutRepeats(documents: Document[], notes: string[], leftOut: Omission[]): Document[] {
  const repeated: string[] = [];
  const drop = ({ name, rows }: Pick<Document, "name" | "rows">): void => {
    repeated.push(name);
    for (const { text, source } of rows) leftOut.push({ reason: "repeat", text, source, detail: name });
  };
  for (const document of documents) {
    const copies = copiesAmong(document.rows.filter(isLong), (row) => [row]);
    for (const row of copies) drop({ name: document.name, rows: [row] });
    if (copies.size > 0) document.rows = document.rows.filter((row) => !copies.has(row));
  }
  const copies = copiesAmong(documents, ({ rows }) => rows);
  copies.forEach(drop);
  const kept = documents.filter((document) => !copies.has(document));
  if (repeated.length > 0) {
    notes.push(
      `Left out ${counted(repeated.length, "exact repeat")} of a document, with the same date, speakers and text: ${listed(repeated)}.`,
    );
  }
  return kept;
}

/**
 * Tells apart documents of one name: given names by file where that is enough, and otherwise by a digest of their text.
 */
function separateNames(documents: Document[], notes: string[]): void {
  const shared: string[] = [];
  for (const [name, same] of groupBy(documents, ({ name }) => name)) {
    if (same.length === 1) continue;
    const areGiven = same.every(({ isGiven }) => isGiven);
    const byFile = areGiven && new Set(same.map(({ file }) => basename(file))).size === same.length;
    if (areGiven) shared.push(name);
    for (const document of same) {
      const mark = byFile ? basename(document.file) : sha256(contentOf(document.rows)).slice(0, 8);
      document.name = `${name} (${mark})`;
    }
  }
  if (shared.length > 0) notes.push(`Documents of one name in different files were kept apart: ${listed(shared)}.`);
}

/** Gathers each file's rows into documents with distinct names. The order of the files plays no part. */
export function intoDocuments(files: Map<string, InputRow[]>, notes: string[], leftOut: Omission[]): RawTurn[] {
  const found = [...files].flatMap(([file, rows]) => documentsOf(file, rows, notes));
  found.sort((a, b) => compareText(a.name, b.name) || compareText(a.file, b.file));
  const documents = withoutRepeats(found, notes, leftOut);
  separateNames(documents, notes);
  return documents.flatMap(({ name: document, rows }) =>
    rows.map(
      ({
        date,
        title,
        speaker,
        speakerId,
        speakerFrom,
        party,
        seat,
        role,
        setting,
        text,
        language,
        tagged,
        columns,
        source,
      }) => {
        return {
          document,
          date,
          title,
          speaker,
          speakerId,
          speakerFrom,
          party,
          seat,
          role,
          setting,
          text,
          language,
          tagged,
          columns,
          source,
        };
      },
    ),
  );
}
