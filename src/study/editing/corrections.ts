// What a person says of speakers and documents, written as they would write it in speakers.csv and documents.csv.
import { existsSync, rmSync } from "node:fs";
import type { Corpus, ListedSpeaker } from "../../corpus/corpus.js";
import { nameKey } from "../../language/words.js";
import type { ReadingLog } from "../../readers/read-corpus.js";
import { DOCUMENT_COLUMNS } from "../../readers/study-files/documents-file.js";
import { checksumOf, items, SPEAKER_COLUMNS } from "../../readers/study-files/speakers-file.js";
import { groupBy, singleOut } from "../../stats/arrays.js";
import { documentsSheet, prefilledRows, prefillSpeakers, speakersSheet } from "../inputs.js";
import { toStudyPath } from "../settings-file.js";
import { Sheet, type SheetRow } from "./sheet.js";

/** One label in one document: the least that can be given to another speaker. */
export interface Appearance {
  path: string;
  document: string;
  /** As the file has it. */
  label: string;
  /** As documents.csv has it read. */
  readAs: string;
  turns: number;
}

export interface Read {
  folder: string;
  whole: Corpus;
  log: ReadingLog;
}

export function appearancesOf({ whole, log }: Read, name: string): Appearance[] {
  const labels = new Set(whole.labels.get(name));
  const documents = new Set(whole.turns.flatMap(({ speaker, document }) => (speaker === name ? document : [])));
  const own = log.turns.filter(({ corrected }) => labels.has(corrected.speaker) && documents.has(corrected.document));
  return [...groupBy(own, ({ written }) => `${written.document}\0${written.speaker}`).values()].map((same) => {
    const [{ written, corrected }] = same;
    const { source, document, speaker: label } = written;
    return { path: source.file, document, label, readAs: corrected.speaker, turns: same.length };
  });
}

type DocumentCells = Partial<Record<"speaker" | "date", string>>;

/** An empty cell withdraws a correction. A document is named only where its file holds several, as its name may change. */
export function correctDocuments(
  { folder, log }: Omit<Read, "whole">,
  corrections: ({ path: string; document?: string; label?: string } & DocumentCells)[],
): void {
  const sheet = new Sheet(documentsSheet(folder), Object.fromEntries(DOCUMENT_COLUMNS.map((name) => [name, [name]])));
  const byFile = groupBy(log.turns, ({ written }) => written.source.file);
  const keyOf = (file: string, document: string, label: string): string =>
    [file.replace(/^\.\//, ""), document, nameKey(label)].join("\0");
  const rows = new Map(
    sheet.rows.map((row) => [keyOf(sheet.get(row, "file"), sheet.get(row, "document"), sheet.get(row, "label")), row]),
  );
  for (const { path, document: given = "", label = "", ...cells } of corrections) {
    const file = toStudyPath(folder, path);
    const document = byFile.get(path)?.some(({ written }) => written.document !== given) ? given : "";
    const row = sheet.set(rows.get(keyOf(file, document, label)) ?? sheet.add({ file, document, label }), cells);
    if (!sheet.get(row, "speaker") && !sheet.get(row, "date")) sheet.remove(row);
  }
  if (sheet.rows.length > 0) sheet.save();
  else rmSync(documentsSheet(folder), { force: true });
}

/** The study's speakers file, in which a person's row can be taken over from the pre-filling. */
class SpeakersSheet extends Sheet<keyof typeof SPEAKER_COLUMNS> {
  private prefilled?: ReturnType<typeof prefilledRows>;

  constructor(private readonly read: Read) {
    if (!existsSync(speakersSheet(read.folder))) prefillSpeakers(read.folder, read.whole);
    super(speakersSheet(read.folder), SPEAKER_COLUMNS);
  }

  find(name: string): SheetRow | undefined {
    return this.rows.find((row) => nameKey(this.get(row, "name")) === nameKey(name));
  }

  /** A row that counts. One that was only pre-filled may be out of date, and is filled afresh. */
  take(name: string): SheetRow {
    const row = this.find(name);
    if (row && this.get(row, "prefilled") !== checksumOf(this.fieldsOf(row))) return row;
    const fresh = (this.prefilled ??= prefilledRows(this.read.whole)).find((each) => each.name === name);
    return this.set(row ?? this.add({ name }), { party: "", pronoun: "", ...withoutGaps(fresh), prefilled: "" });
  }

  changeAliases(row: SheetRow, change: (aliases: string[]) => string[]): void {
    const aliases = [...new Set(change(items(this.get(row, "aliases"))))];
    // Without a semicolon, a comma would part the cell.
    this.set(row, { aliases: aliases.join("; ") + (aliases.length === 1 && aliases[0].includes(",") ? ";" : "") });
  }
}

const withoutGaps = (row: object = {}): Record<string, string> =>
  Object.fromEntries(Object.entries(row).filter(([, value]) => value !== undefined));

export function correctSpeaker(
  read: Read,
  name: string,
  cells: { name?: string; party?: string; compared?: string },
): void {
  const sheet = new SpeakersSheet(read);
  const row = sheet.take(name);
  if (cells.name !== undefined) {
    // Whoever was pre-filled under the new name speaks no longer, or this would be a merger.
    const namesake = sheet.find(cells.name);
    if (namesake && namesake !== row && sheet.get(namesake, "prefilled")) sheet.remove(namesake);
    sheet.changeAliases(row, (aliases) => [...aliases, name]);
  }
  sheet.set(row, cells);
  sheet.save();
}

/**
 * The party of each speaker whom a list gives by their whole name or by an alias. A surname alone could be anyone in a
 * list of a parliament, so it is no match.
 */
export function partiesIn(list: readonly ListedSpeaker[], speakers: readonly string[]): Map<string, string> {
  const named = groupBy(
    list.flatMap(({ name, aliases = [], party }) => (party ? [name, ...aliases].map((each) => ({ each, party })) : [])),
    ({ each }) => nameKey(each),
  );
  return new Map(
    speakers.flatMap((name) => {
      const party = singleOut([...new Set(named.get(nameKey(name))?.map(({ party }) => party))]);
      return party ? [[name, party]] : [];
    }),
  );
}

export function correctParties(read: Read, parties: Map<string, string>): void {
  const sheet = new SpeakersSheet(read);
  for (const [name, party] of parties) sheet.set(sheet.take(name), { party });
  sheet.save();
}

/** A label that only this person has becomes an alias, which holds for later files too. Others are settled where they occur. */
export function mergeSpeakers(read: Read, name: string, into: string): void {
  const { labels, speakers, others } = read.whole;
  const theirs = new Set([...labels].flatMap(([other, own]) => (other === name ? [] : own.map(nameKey))));
  // The roster reads "BUSH" and "THE PRESIDENT" by date, which an alias would overrule.
  const isOnRoster = [...speakers, ...others].some((person) => person.name === name && person.roster);
  const aliases = isOnRoster
    ? []
    : labels.get(name)!.filter((label) => !theirs.has(nameKey(label)) && !/[;|]/.test(label));
  const rest = appearancesOf(read, name).filter(({ readAs }) => !aliases.includes(readAs));

  const sheet = new SpeakersSheet(read);
  const merged = sheet.find(name);
  const row = sheet.take(into);
  sheet.changeAliases(row, (own) => [...own, ...aliases]);
  if (merged) sheet.remove(merged);
  giveTo(read, rest, into);
  sheet.save();
}

function giveTo(read: Read, appearances: Appearance[], speaker: string): void {
  if (appearances.length > 0)
    correctDocuments(
      read,
      appearances.map(({ path, document, label }) => ({ path, document, label, speaker })),
    );
}

export function splitSpeaker(read: Read, name: string, appearances: Appearance[], to: string): void {
  const sheet = new SpeakersSheet(read);
  // With a row that counts, the "SMITH" who stays is not read as the "Jane Smith" who leaves.
  sheet.changeAliases(sheet.take(name), (aliases) => aliases.filter((alias) => nameKey(alias) !== nameKey(to)));
  giveTo(read, appearances, to);
  sheet.save();
}
