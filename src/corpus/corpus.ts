import type { Period } from "../dates.js";
import type { Source } from "../errors.js";
import type { TaggedSentence } from "../language/analyser.js";
import type { LanguageCode } from "../language/codes.js";
import type { Setting } from "../language/mention-finder.js";
import type { Person } from "../language/person.js";
import type { PolityCode } from "../polity/polities.js";
import type { RosterPerson } from "../polity/polity.js";
import { sum } from "../stats/arrays.js";
import type { Omission } from "./omissions.js";
import type { TextSource } from "./source-lines.js";

/** One turn or speech as a reader found it. */
export interface RawTurn {
  document: string;
  /** ISO 8601, as precise as the source: `2016`, `2016-10` or `2016-10-09`. */
  date?: string;
  title?: string;
  speaker: string;
  /** The source's own id for the speaker, which outranks the name. */
  speakerId?: string;
  /** Absent where the input states the speaker, as a table does. */
  speakerFrom?: "label" | "file name";
  party?: string;
  /** The constituency that the speaker sits for. */
  seat?: string;
  role?: string;
  /** Only where the input says. */
  setting?: Setting;
  text: string;
  /** English, if absent. The turns of a corpus are all in one language. */
  language?: LanguageCode;
  /** The text's sentences, where the input has split and tagged them. */
  tagged?: TaggedSentence[];
  /** The input's other columns, kept for grouping. */
  columns: Record<string, string>;
  source: TextSource;
}

export interface Turn extends RawTurn {
  /** Whether the turn is measured. The others, such as a moderator's, are context. */
  compared: boolean;
  /** The group that the turn is compared in, where text is grouped. */
  group?: string;
}

/**
 * The name in `Corpus.speakers`, and in the results, that a turn counts towards: its group's, or else its speaker's.
 */
export const comparedAs = ({ speaker, group }: Pick<Turn, "speaker" | "group">): string => group ?? speaker;

/** What the input, the speakers file and the roster say of someone, taken together. */
export interface Speaker extends Person {
  /** Names in `Corpus.speakers` or `Corpus.others`. Absent unless the speakers file gives them. */
  opponents?: string[];
  /** When each of them is an opponent. Absent if all always are. */
  opposedDuring?: Map<string, Period[]>;
  /** The same person on the polity's roster. */
  roster?: RosterPerson;
  /** Where a group is one period of a speaker or of a larger group, the name of that. */
  series?: string;
}

/** A row of the speakers file. */
export interface ListedSpeaker extends Partial<
  Pick<Speaker, "aliases" | "titles" | "party" | "pronoun" | "opponents">
> {
  name: string;
  /** The person's ids in the input. */
  ids?: string[];
  compared?: boolean;
  /** Further columns, added to those of the speaker's turns. */
  columns?: Record<string, string>;
  source?: Source;
  /** Whether the row corrects one person, and leaves everyone else to be worked out as usual. */
  isCorrection?: boolean;
}

export interface InputFile {
  path: string;
  /** Its name without folders, since reports are passed on, and with a digest if another file has the same. */
  name: string;
  format: string;
  bytes: number;
  sha256: string;
}

/** A name that may have been misread. */
export interface Doubt {
  speaker: string;
  /** Whom it may be a typo for. */
  meant?: string;
  /** What is in doubt, without the remedy. */
  question: string;
  source: Source;
}

export interface Corpus {
  /** English, if absent. */
  language?: LanguageCode;
  /** Whose roster its speakers are linked to. The United States, if absent. */
  polity?: PolityCode;
  /** Documents by date and then name; within a document, turns as spoken. */
  turns: Turn[];
  /** The compared speakers, by first appearance. */
  speakers: Speaker[];
  /** Everyone else: the named people who speak only as context, and those in the speakers file who never speak. */
  others: Speaker[];
  /** The compared people, where `speakers` are groups of them. */
  people?: Speaker[];
  /** How the input names each person. */
  labels: Map<string, string[]>;
  /** The files that were read, the speakers file among them. */
  files: InputFile[];
  /** Every piece of the input that is in no turn. */
  leftOut: Omission[];
  /** Every name in doubt. The notes tell of the first few. */
  doubts?: Doubt[];
  /** What was merged, inferred or left out on the way here, in plain sentences. */
  notes: string[];
}

/** The only roster is of a country that speaks English, so text in another language has none. */
export const polityFor = (language?: LanguageCode): PolityCode | undefined => (language ? "none" : undefined);

/** The compared people, grouped or not. It is people who have opponents and names. */
export const peopleIn = ({ people, speakers }: Corpus): Speaker[] => people ?? speakers;

/** No editor wraps lines this late, so a text with a longer line has one paragraph a line. */
export const MAX_WRAP_WIDTH = 160;

/** The characters in some turns or lines. */
export const sizeOf = (parts: Iterable<{ text: string }>): number => sum(Array.from(parts, ({ text }) => text.length));
