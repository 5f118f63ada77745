// How a study's files were read, as plain data for a person to check.
import { statSync } from "node:fs";
import { basename, dirname, relative, sep } from "node:path";
import type { Corpus, Doubt } from "../../corpus/corpus.js";
import type { Omission } from "../../corpus/omissions.js";
import { languageOf } from "../../language/languages.js";
import { wordCounter } from "../../language/words.js";
import { packageFile } from "../../package.js";
import { inputFormatOf, remedyFor } from "../../readers/formats.js";
import type { ReadingLog } from "../../readers/read-corpus.js";
import { describeReading } from "../../sections/corpus/section.js";
import { compareText, groupBy, singleOut, sum } from "../../stats/arrays.js";
import { cleanCorpus } from "../../text/normalise.js";
import { summarize, type Summary } from "../../text/summary.js";
import { ownTranscripts, transcriptsFolder } from "./transcripts.js";

export interface FileOverview {
  path: string;
  name: string;
  /** Whether it was copied into the study. */
  isOwn: boolean;
  /** Why it gave no text. */
  reason?: string;
  isFault: boolean;
  /** Whether saying who speaks in it might mend the fault. */
  mayLackSpeaker: boolean;
  notes: string[];
  documents: number;
  /** Where it holds one document. */
  document?: string;
  date: string;
  speakers: string[];
  turns: number;
}

export interface SpeakerOverview {
  name: string;
  party: string;
  /** Whether any of their turns is. */
  compared: boolean;
  documents: number;
  words: number;
  /** Empty for a voice that is only heard inside someone else's text, and has no row to correct. */
  labels: string[];
}

export interface Overview {
  /** Why the study cannot be read as a whole. */
  problem?: string;
  /** One sentence on what was read. */
  description?: string;
  /** Those in doubt come first. */
  files: FileOverview[];
  speakers: SpeakerOverview[];
  doubts: Doubt[];
  notes: string[];
  /** When the last of the files was saved. */
  changedAt: number;
}

/** By a turn's text: its words once it is normalised, and the notes and links that normalising drops. */
export type WordCounts = Map<string, { count: number; dropped: Omission[] }>;

/** Normalising takes longer than all else that follows an edit, so each text is counted once. */
export async function summarizeCorpus(corpus: Corpus, counts: WordCounts): Promise<Summary> {
  const countWords = wordCounter(languageOf(corpus).words);
  const fresh = corpus.turns.filter(({ text }) => !counts.has(text));
  const numbered = fresh.map((turn, line) => ({ ...turn, source: { file: "", line } }));
  const cleaned = await cleanCorpus({ ...corpus, turns: numbered, leftOut: [] });
  const dropped = groupBy(cleaned.leftOut, ({ source }) => source.line);
  fresh.forEach(({ text }, at) =>
    counts.set(text, { count: countWords(cleaned.turns[at].text), dropped: dropped.get(at) ?? [] }),
  );
  const notes = corpus.turns.flatMap(({ text, source }) =>
    counts.get(text)!.dropped.map((note) => ({ ...note, source })),
  );
  return summarize({ ...corpus, leftOut: [...corpus.leftOut, ...notes] }, ({ text }) => counts.get(text)!.count);
}

function filesOf(folder: string, log: ReadingLog, corpus?: Corpus): FileOverview[] {
  const own = new Set(ownTranscripts(folder));
  const companions = new Set(corpus?.files.map(({ path }) => path));
  const turnsOf = groupBy(corpus?.turns ?? [], ({ source }) => source.file);
  const unread = (path: string): string | undefined => {
    if (companions.has(path)) return undefined;
    const remedy = inputFormatOf(path) ? "It was not taken for a transcript" : remedyFor(path);
    return `${basename(path)}: was not read. ${remedy}.`;
  };
  const inOwn = (path: string): string => relative(transcriptsFolder(folder), path).replaceAll(sep, "/");
  // A folder that holds every file tells none of them apart.
  const shared = singleOut([...new Set([...own].map((path) => /^[^/]+\/|/.exec(inOwn(path))![0]))]) ?? "";
  const files = [...new Set([...log.outcomes.keys(), ...own])].map((path): FileOverview => {
    const { notes = [], reason, isFault = false } = log.outcomes.get(path) ?? { reason: unread(path) };
    const turns = turnsOf.get(path) ?? [];
    const documents = [...new Set(turns.map(({ document }) => document))];
    return {
      path,
      name: own.has(path) ? inOwn(path).slice(shared.length) : basename(path),
      isOwn: own.has(path),
      reason,
      isFault,
      mayLackSpeaker: isFault && /\bspeak/.test(reason!) && Boolean(inputFormatOf(path)?.isDocument),
      notes,
      documents: documents.length,
      document: singleOut(documents),
      date: (documents.length === 1 && turns[0].date) || "",
      speakers: [...new Set(turns.flatMap(({ speaker, compared }) => (compared ? speaker : [])))],
      turns: turns.length,
    };
  });
  const doubted = new Set(corpus?.doubts?.map(({ source }) => source.file));
  const rank = ({ path, reason, notes, document, date }: FileOverview): number =>
    [reason, doubted.has(path), notes.length > 0, document && !date, true].findIndex(Boolean);
  return files.sort((a, b) => rank(a) - rank(b) || compareText(a.name, b.name));
}

function speakersOf({ turns, labels }: Corpus, summary: Summary): SpeakerOverview[] {
  const turnsOf = groupBy(turns, ({ speaker }) => speaker);
  return [...groupBy(summary.speakers, ({ speaker }) => speaker)].map(([name, parts]) => ({
    name,
    party: parts[0].party ?? "",
    compared: parts.some(({ compared }) => compared),
    documents: new Set(turnsOf.get(name)!.map(({ document }) => document)).size,
    words: sum(parts.map(({ words }) => words)),
    labels: labels.get(name) ?? [],
  }));
}

export function overviewOf(
  folder: string,
  log: ReadingLog,
  read: { corpus: Corpus; summary: Summary } | { problem: string },
): Overview {
  const corpus = "corpus" in read ? read.corpus : undefined;
  const files = filesOf(folder, log, corpus);
  // Removing a file changes only its folder. The demo is saved anew by every build, with the same text.
  const changedAt = files
    .filter(({ path }) => !path.startsWith(packageFile("dist")))
    .flatMap(({ path, isOwn }) => (isOwn ? [path, dirname(path)] : path))
    .reduce((last, path) => Math.max(last, statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0), 0);
  if ("problem" in read) return { problem: read.problem, files, speakers: [], doubts: [], notes: [], changedAt };
  const speakers = speakersOf(read.corpus, read.summary);
  const heard = new Set(speakers.map(({ name }) => name));
  const doubts = (read.corpus.doubts ?? [])
    .filter(({ speaker }) => heard.has(speaker))
    .map(({ speaker, meant, question, source: { file, line, place } }) => ({
      speaker,
      meant,
      question,
      source: { file, line, place },
    }));
  const told = new Set(files.flatMap(({ notes, reason }) => [...notes, `Skipped ${reason}`]));
  const notes = read.corpus.notes.filter(
    (note) => !told.has(note) && !doubts.some(({ question }) => note.includes(question)),
  );
  return {
    description: describeReading({
      ...read.summary,
      files: read.summary.files.filter(({ format }) => !["speakers", "corrections"].includes(format)),
    }),
    files,
    speakers,
    doubts,
    notes,
    changedAt,
  };
}
