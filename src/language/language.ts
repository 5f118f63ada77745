import type { Analyser } from "./analyser.js";
import type { DateWords, LabelWords, LayoutWords, NameWords } from "./input-words.js";
import type { MentionContext, MentionFinder } from "./mention-finder.js";

/** All in lower case. */
export interface TopicWords {
  /** Function words that a tagger may call nouns or adjectives. */
  stopWords: ReadonlySet<string>;
  /** Words that lead many topics of any speech, and tell a reader nothing of one. */
  vagueWords: ReadonlySet<string>;
  /** The lemmas of greetings and thanks. A sentence with one has a topic only by its own words. */
  courtesies?: ReadonlySet<string>;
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
  /** In English, for messages. */
  name: string;
  /** ISO 639-3, as the language detector gives it. */
  detectedAs: string;
  /** Matches only text in this language, and most of it, which is then spared the detector. */
  unmistakable: RegExp;

  names: NameWords;
  labels: LabelWords;
  layout: LayoutWords;
  dates: DateWords;

  /** A dictionary is slow to load, and a run whose text is cached needs none. */
  loadAnalyser(): Promise<Analyser>;
  /** Of a word in lower case. */
  countSyllables(word: string): number;
  fillers: Fillers;
  topics: TopicWords;
  mentionFinder(context: MentionContext): MentionFinder;
}
