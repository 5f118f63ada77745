import { groupBy, numbering, sum } from "../stats/arrays.js";
import type { AnnotatedCorpus } from "../text/sentence.js";
import type { Glossary } from "./glossary.js";
import type { Block, Presentation, Table } from "./presentation.js";
import type { Reading } from "./reading/reading.js";
import type { PackedRuns } from "./reading/runs.js";

/** What one study gives to a report. */
export interface StudyContent {
  /** Only where a report sets several side by side. */
  name?: string;
  text: AnnotatedCorpus;
  sections: [id: string, presentation: Presentation][];
  tables: Table[];
  glossary: Glossary;
  /** The measures that are still running. */
  pending: string[];
  /** Whether `text` is only a sample of the corpus. */
  isSample?: boolean;
  /** Those that bear on the results. */
  settings: [flag: string, value: string][];
  /** The command that repeats the study. */
  command: string;
}

export type Section = Pick<
  Presentation,
  "title" | "group" | "introduction" | "notes" | "blocks" | "findings" | "method"
> & {
  id: string;
};

/** What a speaker said on one date, or without one. */
export interface DateTotal {
  date?: string;
  sentences: number;
  words: number;
  /** By number, since one document may have several dates. */
  documents: number[];
}

export interface Profile {
  name: string;
  party?: string;
  sentences: number;
  byDate: DateTotal[];
}

/** The dates on which some speakers spoke, distinct and in order. */
export const datesOf = (speakers: readonly Profile[]): string[] =>
  [...new Set(speakers.flatMap(({ byDate }) => byDate.flatMap(({ date }) => date ?? [])))].sort();

export interface ReportCorpus extends Pick<StudyContent, "pending" | "isSample" | "settings" | "command"> {
  /** Empty in the report of one study. */
  name: string;
  speakers: Profile[];
  documents: number;
  notes: string[];
  sections: Section[];
  /** Only in a browser. */
  reading?: Reading;
  /** Only in a browser, and not for the largest corpora. */
  runs?: PackedRuns;
}

/** All that the page shows, as plain data. */
export interface Report {
  version: string;
  corpora: ReportCorpus[];
}

function profiles({ speakers, bySpeaker }: AnnotatedCorpus): Profile[] {
  const documents = numbering<string>();
  return speakers.map(({ name, party }) => {
    const sentences = bySpeaker.get(name) ?? [];
    const byDate = [...groupBy(sentences, ({ turn }) => turn.date)].map(([date, own]) => ({
      date,
      sentences: own.length,
      words: sum(own.map(({ wordCount }) => wordCount)),
      documents: [...new Set(own.map(({ turn }) => turn.document))].map((document) => documents.of(document)),
    }));
    return { name, party, sentences: sentences.length, byDate };
  });
}

export function reportOf(studies: readonly StudyContent[], version: string): Report {
  // Figures of one name become panels of one figure, so two that show different things must not share theirs.
  const taken = new Set<string>();
  const names = new Map<string, string>();
  const distinct = (block: Block, study: number): Block => {
    if (block.kind !== "figure") return block;
    const key = `${block.name} ${block.title}`;
    if (!names.has(key)) names.set(key, taken.has(block.name) ? `${block.name}-corpus-${study + 1}` : block.name);
    taken.add(block.name);
    return { ...block, name: names.get(key)! };
  };
  const corpora = studies.map(
    ({ name = "", text, sections, pending, isSample, settings, command }, study): ReportCorpus => ({
      name,
      pending,
      isSample,
      settings,
      command,
      speakers: profiles(text),
      documents: new Set(text.turns.flatMap((turn) => (turn.compared ? turn.document : []))).size,
      notes: text.notes,
      sections: sections.map(([id, { title, group, introduction, notes, blocks, findings, method }]) => {
        return {
          id,
          title,
          group,
          introduction,
          notes,
          findings,
          method,
          blocks: blocks.map((each) => distinct(each, study)),
        };
      }),
    }),
  );
  return { version, corpora };
}
