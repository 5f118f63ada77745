// What hustings knows of a language beyond its libraries. All of it is data, and a language without any still works.

/** Lists are in lower case, with spaces between their words. */
export interface Profile {
  /** Words of the library's stop list that carry a subject in politics, such as "work" and "state". */
  contentWords?: string;
  /** Function words that the list lacks, and the forms of address of a chamber. */
  stopWords?: string;
  /** Words of greeting and thanks. */
  courtesies?: string;
  /** The words of forms of address, besides the titles. */
  salutations?: string;
  /** After these a full stop ends no sentence. */
  abbreviations?: string;
  /** Whether "3." is an ordinal number. */
  hasOrdinalStop?: boolean;
  /** Where every noun has a capital, the words that stand before a common noun and not before a name. */
  determiners?: string;
  /** There, the places that are named most often. Countries are known in any case. */
  places?: string;
  /** Matches a word that is run into the next, as the French "l'" is. */
  elision?: RegExp;
  /** Whether quotation marks stand off from their words: « ainsi ». */
  spacesQuotes?: boolean;
  /** Sounds of hesitation. */
  fillers?: string;
  readingEase?: ReadingEase;
  /** Matches once for each syllable of a word in lower case. Global. */
  syllable?: RegExp;
  /** Whether people have two surnames, and go by the first. */
  hasTwoSurnames?: boolean;
  /** Each party's names, in records and in speech, with commas between them. Any other goes by the input's name. */
  parties?: string[];
  titles?: Titles;
  record?: RecordWords;
  calendar?: Calendar;
}

/** A published fit of Flesch's formula: `base` less the weighted words a sentence and syllables a word. */
export interface ReadingEase {
  name: string;
  base: number;
  sentenceWeight: number;
  wordWeight: number;
}

export interface Titles {
  /** Honorifics, by the pronoun that they imply. */
  he: string;
  she: string;
  neutral: string;
  offices: string;
  /** Titles that lead on to a name in speech, and are in no label. */
  spoken?: string;
  /** Words that belong to the surname after them. */
  particles: string;
}

/** How transcripts are written. Patterns for whole labels read them in lower case, without accents or punctuation. */
export interface RecordWords {
  /**
   * The sources of patterns for a label as the parliament prints it, with the groups `name`, `party` and `office`.
   * `chair` matches for whoever presides, and `president` for a title that a head of state has too.
   */
  labels: string[];
  /** The source of a pattern for what ends such a label. */
  labelEnd: string;
  chair: RegExp;
  crowd: RegExp;
  /** Moderators, reporters and other parts in an event. */
  moderators: string;
  /** What labels a question, and what its answer. */
  question: string;
  answer: string;
  /** Formulas that only whoever chairs a sitting uses. */
  presiding: RegExp;
  /** Matches the inside of a parenthesis that is a transcriber's note. */
  note: RegExp;
  /** The source of a pattern for the words of a note that several people speak at once. */
  crosstalk: string;
  /** Words that open a colon in prose or a salutation, and no label. */
  proseOpeners: string;
  /** Words in lower case within labels and headings. */
  smallWords: string;
  and: string;
  page: string;
  /** Words of files' names that are no person's. */
  fileNameWords: string;
  /** The words for the fields of a header, by their English names. */
  fields: Record<"speaker" | "date" | "title" | "party" | "place", string>;
}

export interface Calendar {
  /** From January on. A month's spellings are parted by "|". */
  months: string;
  weekdays: string;
  /** What may stand between the parts of a date: "de". */
  joiners?: string;
  /** The endings of a day: "er" for "1er". */
  ordinals?: string;
}

/** The source of a pattern for a name of a few capitalised words, which `particles` may join. */
export function namePattern(particles: string): string {
  const word = String.raw`\p{Lu}(?:[\p{L}\p{M}'’-]+|\.(?:-\p{Lu}\.)?)`;
  const joined = `(?:(?:${particles.split(" ").join("|")})(?: |(?<=['’]))){0,3}${word}`;
  return `${joined}(?: ${joined}){0,5}`;
}
