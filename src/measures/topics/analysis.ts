import type { Excerpt } from "./counts.js";
import type { TopicMethod } from "./models/fit.js";
import type { TopicModel } from "./models/model.js";
import type { Speech, SpeechUnit } from "./speeches.js";
import type { Refit } from "./stability.js";

export interface TopicWord {
  /** A lemma, or the lemmas of a phrase with `_` between them. */
  word: string;
  /** Of the topic's weight. */
  share: number;
  /** As it is shown. */
  spelling: string;
  /** Each way in which the text writes it. */
  spellings: string[];
  isAdjective?: boolean;
}

export interface Topic {
  /** That of its seed words, or of its column of given weights. */
  name?: string;
  /** The places in `fitted` of the topics that it is made of: several, if the user merged them. */
  parts: number[];
  words: TopicWord[];
  /** Of all the words, or for a model of whole speeches of all the weight. */
  share: number;
  coherence?: number;
  /** The share of refits that the topic survives. */
  stability?: number;
  /** Its mean cosine with its match in a refit. */
  similarity?: number;
  passages: Excerpt[];
}

/** A topic as the model found it, before any was merged or set aside. */
export interface FittedTopic extends Pick<Topic, "name"> {
  /** Such a topic is set aside unless it is named. */
  isGreeting?: boolean;
  /** Heaviest first. */
  words: string[];
  /** Where lemmas are stems, `words` has each term's commonest spelling, and this has all of them. */
  spellings?: string[][];
}

export interface Fit extends TopicModel {
  fitted: FittedTopic[];
}

export interface TopicSpeech extends Speech {
  /** Each topic's share of the speech. What they leave has no topic. */
  shares: number[];
  mainTopics: number[];
}

/** The means over the topics of a fit. */
export interface TopicCountScore {
  topics: number;
  /** The relative error of NMF of whole speeches. */
  error?: number;
  coherence?: number;
  /** The topics' shares together. */
  coverage: number;
  stability?: number;
  similarity?: number;
  /** Whether this is the best of several numbers that were compared. */
  suggested: boolean;
}

/**
 * Topics and speeches refer to each other by their places in these lists. Both are empty if no model could be fitted.
 */
export interface TopicAnalysis {
  method: TopicMethod | "given";
  unit: SpeechUnit;
  /** What a refit draws a sample of. */
  sampled: "speeches" | "passages";
  /** The number of different words and phrases. */
  lemmas: number;
  topics: Topic[];
  fitted: FittedTopic[];
  /** In the order that signatures follow. */
  speeches: TopicSpeech[];
  /** For each sentence of the corpus, its topic's place or -1. */
  sentenceTopics: Int16Array;
  refits: Refit[];
  /** For the fitted number of topics, and any that it was compared with. */
  scores: TopicCountScore[];
  /** Why anything is missing. */
  notes: string[];
}
