import type { Token } from "./analyser.js";
import type { Person } from "./person.js";

export const SETTINGS = ["debate", "primary", "running-mates", "legislature", "campaign", "address"] as const;

/** The kind of occasion, which decides who counts as an opponent. */
export type Setting = (typeof SETTINGS)[number];

/** Whom some words refer to: someone in the `MentionContext`, one of its parties, or people who cannot be named. */
export interface Target {
  kind: "person" | "party" | "unnamed";
  name: string;
}

/** Why a sentence is a definite or a possible mention. */
export interface Finding {
  kind: "definite" | "possible";
  rule: Rule;
  /** The words that the rule fired on. */
  words: string;
  /** Whether it counts as a mention if no reviewer decides. Always true of a definite one. */
  automatic: boolean;
}

/** Some words of a sentence, and their target. The measure decides whether that is an opponent. */
export interface TargetReference extends Omit<Finding, "words"> {
  target: Target;
  /** The first token, and the one after the last. */
  start: number;
  end: number;
  /** Whose side the words themselves put the target on: "my hon. Friend", "the party opposite". */
  side?: "own" | "other";
}

export type Rule =
  | "name"
  | "first-name"
  | "title"
  | "opponent"
  | "party"
  | "administration"
  | "member"
  | "description"
  | "he-she"
  | "you"
  | "they"
  | "we";

/** Someone in a corpus. Two with one name on the roster are one person. */
export interface Mentionable extends Person {
  roster?: { name: string };
  /** The constituency that a member sits for. */
  seat?: string;
}

/** Who may be named in a corpus. */
export interface MentionContext {
  /** The speakers, their opponents, and others of whom something is known. Their parties are named as below. */
  people: readonly Mentionable[];
  /** Public figures who may be named too, and so must be told from opponents. */
  roster: readonly Person[];
  /** Their surnames that, said alone, are more often a firm, a word or someone else. In lower case. */
  commonSurnames: ReadonlySet<string>;
  /** The parties that may be named, each with what speakers call it. */
  parties: readonly { name: string; forms: string[] }[];
}

/** One speaker in one document, or in one debate of a sitting, and whom they oppose there. */
export interface Occasion<Who extends Mentionable = Mentionable> {
  document: string;
  date?: string;
  speaker: Who;
  /** Absent when nothing shows what kind of occasion it is. */
  setting?: Setting;
  /** Empty when none is known. */
  opponents: Who[];
  /** The speaker's own party, and those that count as opponents, by their names in the `MentionContext`. */
  party?: string;
  opposedParties: string[];
  /** Whether a member is on the government's side, where the sides say so. */
  governs?: boolean;
  /** The candidates or members who speak there, the speaker among them. */
  present: Who[];
}

export interface SpokenSentence {
  turn: { speaker: string; compared: boolean };
  tokens: readonly Token[];
  wordCount: number;
}

/** Reads one document or debate in order. It gives each compared sentence of the occasions' speakers. */
export type MentionFinder = <Spoken extends SpokenSentence>(
  sentences: readonly Spoken[],
  occasions: readonly Occasion[],
) => [sentence: Spoken, references: TargetReference[]][];
