import type { Turn } from "../corpus/corpus.js";
import type { Chart } from "../figures/charts/charts.js";
import type { Evidence } from "../figures/evidence.js";
import type { Quantity } from "../measures/quantity.js";
import type { Uniqueness } from "../measures/uniqueness/result.js";
import type { Estimate } from "../stats/interval.js";
import type { Sentence } from "../text/sentence.js";

/** `undefined` and `NaN` are written as an empty cell. */
export type Cell = string | number | boolean | undefined;

export interface Table {
  /** The file's name in `tables/`, without `.csv`. */
  name: string;
  columns: string[];
  /** For the data dictionary: the columns that no glossary can know, such as the user's own. */
  meanings?: Record<string, string>;
  /** A function, since most runs show few of their tables. */
  rows(): Record<string, Cell>[];
  /** For a long table, the same rows one at a time, each in the order of `columns`. */
  cells?(): Iterable<Cell[]>;
}

/** Makes a figure by speaker a headline: a finding on the front page, and a line in each speaker's profile. */
export interface Ranking {
  /** What the browser recounts when a reader chooses dates. */
  statistic: "length" | "mentions" | "divisive" | "dictionary" | "uniqueness";
  /** With fewer in those dates, a speaker has no figure. */
  fewestSentences?: number;
  /** What the caption must still say then. */
  note?: string;
  label: string;
  /** What follows a name: "has the longest sentences". */
  highest: string;
  lowest: string;
  /** What follows a value: "words a sentence". */
  unit: string;
  /** Why a speaker has no value, in a few words, where the reason is not that they have too little text. */
  missing?: Record<string, string>;
}

export interface Figure {
  kind: "figure";
  /** The name of its files in `figures/`. Never holds a user's text. */
  name: string;
  title: string;
  caption: string;
  chart: Chart;
  /** What a click on any mark reads, before its row narrows that. Without it the marks cannot be clicked. */
  evidence?: Evidence;
  ranking?: Ranking;
}

/** A table for people to read, in the report or the terminal: its cells are already formatted. */
export interface Listing {
  kind: "listing";
  title: string;
  header: string[];
  rows: string[][];
  /** Shown closed until the reader opens it. */
  folded?: boolean;
  /** The sentences behind each row. */
  evidence?: Evidence[];
  /** Whom it is about, if that is one speaker. Otherwise filters go by a column headed "Speaker". */
  speaker?: string;
}

export interface Paragraph {
  kind: "paragraph";
  text: string;
}

export type Block = Figure | Listing | Paragraph;

/** A stretch of one sentence. */
export interface Span {
  sentence: number;
  start: number;
  end: number;
}

export type Mark = Span & { label: string };

/** What a measure lays over the text, for a reader who goes from a number to its sentences. */
export interface Annotations {
  /** By the name that `Evidence.marks` gives. */
  marks?: Record<string, Mark[]>;
  mentioned?: Uint8Array;
  uniqueness?: Pick<Uniqueness, "recipe" | "scores" | "weights" | "speakers" | "tokenShares">;
  topics?: {
    /** Each with its top words, as they are spelt in the text. */
    named: { name: string; words: string[] }[];
    /** Each sentence's topic, by its place in `named`, or -1. */
    ofSentence: Int16Array;
    groupOf(turn: Turn): string | undefined;
  };
}

/** A measure's part of the methods page. */
export interface Method {
  text: string;
  facts: [label: string, value: string][];
}

/** A result for the front page. */
export interface Finding {
  /** One plain sentence, which claims no more than the interval allows. */
  text: string;
  /** The numbers and their uncertainty, which are one click away. */
  detail?: string;
  /** The sentences from which one is quoted. */
  evidence?: Evidence;
}

/** The report's tabs that hold several pages. */
export type TabGroup = "Wording" | "Interaction" | "Subjects" | "Speakers";

/** All that a measure adds to a study's outputs. Every string is text, never markup. */
export interface Presentation {
  title: string;
  /** Without one, its page has a tab of its own. */
  group?: TabGroup;
  /** What the measure means and what it does not. */
  introduction: string;
  /** Why a value is missing, or what else a reader must know. Shown in the report and the terminal. */
  notes: string[];
  /** What the measure's own command prints. */
  summary?: Listing;
  blocks: Block[];
  /** For the front page, beside those that a figure's `ranking` gives. */
  findings?: Finding[];
  method?: Method;
  annotations?(): Annotations;
  /** Each becomes a row of a comparison, and a column of `speaker-documents.csv`. */
  quantities?(): Quantity[];
  tables: Table[];
  /** Columns of `speakers.csv`. */
  speakerColumns?: Record<string, (speaker: string) => Cell>;
  /** Columns of `sentences.csv`. */
  sentenceColumns?: Record<string, (sentence: Sentence) => Cell>;
}

/** The cells `name`, `name_low` and `name_high`. */
export function estimateCells(name: string, estimate: Estimate | undefined): Record<string, Cell> {
  return { [name]: estimate?.value, [`${name}_low`]: estimate?.low, [`${name}_high`]: estimate?.high };
}

export function estimateColumns(name: string): string[] {
  return Object.keys(estimateCells(name, undefined));
}

/** The same three columns for `speakers.csv`. */
export function speakerEstimateColumns(
  name: string,
  estimateOf: (speaker: string) => Estimate | undefined,
): Record<string, (speaker: string) => Cell> {
  return Object.fromEntries(
    estimateColumns(name).map((column) => [
      column,
      (speaker: string) => estimateCells(name, estimateOf(speaker))[column],
    ]),
  );
}

/** A piece of a section, such as a view that joins two measures. */
export type Part = Pick<Presentation, "notes" | "blocks" | "tables" | "findings">;
