import type { Corpus, Turn } from "../corpus/corpus.js";
import type { Token } from "../language/analyser.js";

export interface Sentence {
  /** The sentence's place in `AnnotatedCorpus.sentences`. */
  index: number;
  turn: Turn;
  /** The line of the turn's file on which it starts, if the file has lines. */
  line?: number;
  text: string;
  masked: string;
  tokens: Token[];
  wordCount: number;
  /** Numbers a run of one speaker's sentences in one document: the smallest unit taken as independent. */
  passage: number;
}

export interface AnnotatedCorpus extends Corpus {
  /** Every sentence in spoken order, context included. */
  sentences: Sentence[];
  /** The sentences of each compared speaker, in the order of `speakers`. */
  bySpeaker: Map<string, Sentence[]>;
  /** Whether no tagger has read the text, so that its tokens have stems for lemmas and few parts of speech. */
  untagged?: boolean;
}
