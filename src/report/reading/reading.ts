import type { Turn } from "../../corpus/corpus.js";
import type { Inflations } from "../../measures/quantity.js";
import type { Annotations, Mark } from "../presentation.js";

export type HeldTurn = Pick<Turn, "speaker" | "group" | "document" | "date" | "title" | "compared"> & {
  file: string;
  place?: string;
  url?: string;
  /** What `Evidence.group` names. */
  topicGroup?: string;
};

/** A word's share is stored in this many steps of the largest share in its sentence. */
export const SHADES = 127;

/** The text that a report holds, in columns with an entry for each held sentence. */
export interface PackedText extends Pick<Annotations, "mentioned"> {
  /** The sentences of the whole corpus. */
  total: number;
  /** The text's language, as an ISO code. */
  language: string;
  /** UTF-8, a sentence a line. */
  text: Uint8Array;
  turns: HeldTurn[];
  /** Each as the step from the sentence before, modulo 2^32, which compresses to almost nothing. */
  steps: Record<"number" | "turn" | "passage" | "line", Uint32Array>;
  wordCounts: Uint32Array;
  uniqueness?: {
    recipe: string;
    scores: Float32Array;
    weights: Uint32Array;
    speakers: Inflations;
    peaks: Float32Array;
    shades: Int8Array;
  };
  /** Four numbers a mark: its sentence's place, its start and end, and its place in `labels`. */
  marks: Record<string, { labels: string[]; rows: Uint32Array }>;
  topics?: Omit<NonNullable<Annotations["topics"]>, "groupOf">;
}

export interface HeldSentence {
  /** Its place among the held sentences, and in their columns. */
  index: number;
  /** As in `sentences.csv`. */
  number: number;
  turn: HeldTurn;
  passage: number;
  /** In the turn's file, or 0 if that has no lines. */
  line: number;
  text: string;
  wordCount: number;
  /** The words of the sentences before it. */
  wordsBefore: number;
}

export interface Reading extends Pick<PackedText, "total" | "language" | "mentioned" | "uniqueness" | "topics"> {
  sentences: HeldSentence[];
  marks: Map<string, Mark[]>;
}

function unpackMarks({ labels, rows }: PackedText["marks"][string]): Mark[] {
  return Array.from({ length: rows.length / 4 }, (_, at) => {
    return { sentence: rows[4 * at], start: rows[4 * at + 1], end: rows[4 * at + 2], label: labels[rows[4 * at + 3]] };
  });
}

export function unpackText({ text, turns, steps, wordCounts, marks, ...rest }: PackedText): Reading {
  const lines = new TextDecoder().decode(text).split("\n");
  let number = 0;
  let turn = 0;
  let passage = 0;
  let line = 0;
  let words = 0;
  const sentences = Array.from(wordCounts, (wordCount, index): HeldSentence => {
    number += steps.number[index];
    turn += steps.turn[index];
    passage = (passage + steps.passage[index]) | 0;
    line = (line + steps.line[index]) | 0;
    words += wordCount;
    return {
      index,
      number,
      turn: turns[turn],
      passage,
      line,
      text: lines[index],
      wordCount,
      wordsBefore: words - wordCount,
    };
  });
  return { ...rest, sentences, marks: new Map(Object.entries(marks).map(([name, own]) => [name, unpackMarks(own)])) };
}

export const sourceOf = ({ turn: { file, place }, line }: HeldSentence): string =>
  [file, line > 0 && `line ${line}`, place].filter(Boolean).join(", ");

/** Each word's share of the sentence's uniqueness, to within half a step. Empty if it has none. */
export function wordShares({ uniqueness }: Reading, { index, wordsBefore, wordCount }: HeldSentence): number[] {
  if (!uniqueness?.peaks[index]) return [];
  const shades = uniqueness.shades.subarray(wordsBefore, wordsBefore + wordCount);
  return Array.from(shades, (shade) => (shade * uniqueness.peaks[index]) / SHADES);
}

export const isPartial = ({ sentences, total }: Reading): boolean => sentences.length < total;
