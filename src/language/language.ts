import type { Analyser, Typography } from "./analyser.js";
import type { LanguageCode } from "./codes.js";
import type { ReadingEase } from "./generic/profile.js";
import type { LabelWords, LayoutWords, NameWords } from "./input-words.js";
import type { MentionContext, MentionFinder } from "./mention-finder.js";

/** All in lower case. */
export interface TopicWords {
  /** Function words that a tagger may call nouns or adjectives. */
  stopWords: ReadonlySet<string>;
  /** Words that lead many topics of any speech, and tell a reader nothing of one. */
  vagueWords: ReadonlySet<string>;
  /** Words of greeting and thanks, in any of their forms. A sentence with one has a topic only by its own words. */
  courtesies: ReadonlySet<string>;
  /** The words of forms of address, as spelt. So has a sentence that is mostly these. */
  salutations: ReadonlySet<string>;
  /** For a word, or a phrase with `_` in it, the issue that it points to, as written within a sentence. Names topics. */
  issues?: ReadonlyMap<string, string>;
  /** Whether a proper noun is known to be no person's name. */
  isImpersonalName(lemma: string): boolean;
  /** What such a name counts as: "american" for "americans". */
  termOfName(lemma: string): string;
}

/** What a verbatim transcriber prints and a tidy one leaves out. */
export interface Fillers {
  /** Matches a whole token that is a sound of hesitation. */
  sounds: RegExp;
  /** Each as its tokens, in lower case. */
  phrases: string[][];
}

/** All that hustings knows of one language. Nothing outside a language's folder holds its words. */
export interface Language {
  code: LanguageCode;
  /** In English, for messages. */
  name: string;
  /** The words of normalised text, as written. */
  words(text: string): string[];
  /** What `words` cuts from the front of a word, such as "l'". */
  elision?: RegExp;

  names: NameWords;
  labels: LabelWords;
  layout: LayoutWords;

  /** How much text its analyser is given at a time. */
  shardCharacters: number;
  /** A dictionary is slow to load, and a run whose text is cached needs none. */
  loadAnalyser(): Promise<Analyser>;
  /** Where that part of the analyser is quicker to load than the whole. */
  loadTypography?(): Promise<Typography>;
  /** Of a word in lower case. Absent where no formula of readability is known. */
  countSyllables?(word: string): number;
  /** Outside English, the formula that was fitted to the language. */
  readingEase?: ReadingEase;
  fillers: Fillers;
  topics: TopicWords;
  mentionFinder(context: MentionContext): MentionFinder;
}
