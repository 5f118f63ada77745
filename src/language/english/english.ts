import { syllable } from "syllable";
import type { Language } from "../language.js";
import { words } from "../words.js";
import { labels, layout, names } from "./input-words.js";
import { mentionFinder } from "./mentions/finder.js";
import { topics } from "./topic-words.js";

/** No English word is longer, and the syllable rules slow down with length. */
const MAX_WORD_LENGTH = 64;

const FUNCTION_WORD = String.raw`\b(?:the|and|that|with|this|you|they|their|what|which|would|about|because)\b`;

/** Matches only English text, and most of it, which is then spared the detector. */
export const UNMISTAKABLY_ENGLISH = new RegExp(`${FUNCTION_WORD}.{0,80}?${FUNCTION_WORD}`, "gs");

const OTHER_OWN_WORD =
  /\b(?:have|from|should|who|when|where|there|our|your|his|him|she|were|been|never|not|it|my|he|will)\b/;
const OWN_WORDS = new RegExp(`${FUNCTION_WORD}|${OTHER_OWN_WORD.source}`, "g");
const MIN_OWN_WORDS = 3;

/** How many different function words of English a passage has, of those that other languages lack. */
export const englishWordsIn = (passage: string): number => new Set(passage.match(OWN_WORDS)).size;

/** Whether a passage is English beyond any need for the detector, which takes a quarter of a second to load. */
export const isPlainlyEnglish = (passage: string): boolean =>
  passage.search(UNMISTAKABLY_ENGLISH) >= 0 || englishWordsIn(passage) >= MIN_OWN_WORDS;

export const ENGLISH: Language = {
  code: "en",
  name: "English",
  words,
  names,
  labels,
  layout,
  shardCharacters: 200_000,
  loadAnalyser: async () => (await import("./analyser/analyser.js")).analyser,
  loadTypography: async () => (await import("./analyser/typography.js")).typography,
  countSyllables: (word) => syllable(word.slice(0, MAX_WORD_LENGTH)),
  fillers: {
    // In capitals, "ER" and "UM" are names.
    sounds: /^(?:[Uu]h+m?|[Uu]m+|[Ee]rm?|[AaEe]h+|[Hh]m+|[Mm]m+)$/,
    phrases: ["you know", "i mean"].map((phrase) => phrase.split(" ")),
  },
  topics,
  mentionFinder,
};
