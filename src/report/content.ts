import { groupBy, sum } from "../stats/arrays.js";
import type { AnnotatedCorpus } from "../text/sentence.js";
import type { Glossary } from "./glossary.js";
import type { Block, Presentation, Table } from "./presentation.js";
import type { Reading } from "./reading/reading.js";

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
  settings: [flag: string, value: string][];
}

export type Section = Pick<
  Presentation,
  "title" | "group" | "introduction" | "notes" | "blocks" | "findings" | "method"
> & {
  id: string;
};

export interface Profile {
  name: string;
  party?: string;
  sentences: number;
  words: number;
  documents: number;
  /** Distinct, and in order. */
  dates: string[];
}

export interface ReportCorpus extends Pick<StudyContent, "pending" | "settings"> {
  /** Empty in the report of one study. */
  name: string;
  speakers: Profile[];
  documents: number;
  notes: string[];
  sections: Section[];
  /** Only in a browser. */
  reading?: Reading;
}

/** All that the page shows, as plain data. */
export interface Report {
  version: string;
  corpora: ReportCorpus[];
}

function profiles({ speakers, bySpeaker }: AnnotatedCorpus): Profile[] {
  return speakers.map(({ name, party }) => {
    const sentences = bySpeaker.get(name) ?? [];
    const turns = [...groupBy(sentences, ({ turn }) => turn).keys()];
    return {
      name,
      party,
      sentences: sentences.length,
      words: sum(sentences.map(({ wordCount }) => wordCount)),
      documents: new Set(turns.map(({ document }) => document)).size,
      dates: [...new Set(turns.flatMap(({ date }) => date ?? []))].sort(),
    };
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
  const corpora = studies.map(({ name = "", text, sections, pending, settings }, study): ReportCorpus => ({
    name,
    pending,
    settings,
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
  }));
  return { version, corpora };
}
