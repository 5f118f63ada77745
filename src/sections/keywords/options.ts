import { isWord, nameList, namesIn, oneOf, text, type Options, type Values } from "../option.js";

/** The Universal Dependencies tags of words, by the names that users may give them. */
export const PARTS_OF_SPEECH = new Map([
  ["ADJ", "adjective"],
  ["ADP", "preposition"],
  ["ADV", "adverb"],
  ["AUX", "auxiliary"],
  ["CCONJ", "conjunction"],
  ["DET", "determiner"],
  ["INTJ", "interjection"],
  ["NOUN", "noun"],
  ["NUM", "number"],
  ["PART", "particle"],
  ["PRON", "pronoun"],
  ["PROPN", "name"],
  ["SCONJ", "subordinator"],
  ["VERB", "verb"],
]);

function partOfSpeech(given: string): string {
  const isIt = (name: string): boolean => [name, `${name}s`].includes(given.toLowerCase());
  const found = [...PARTS_OF_SPEECH].find(([tag, name]) => isIt(tag.toLowerCase()) || isIt(name));
  if (!found) throw new Error(`expected all, or any of ${[...PARTS_OF_SPEECH.values()].join(", ")}`);
  return found[1];
}

/** Adjectives, or in text that no tagger has read every word but the stop words. */
export const USUAL_PARTS = "auto";

export const KEYWORD_OPTIONS = {
  keywordsParts: {
    argument: "names",
    description: "the parts of speech of keywords, such as noun,verb, or all; auto is adjectives, where they are known",
    default: USUAL_PARTS,
    parse: (value: unknown) => (isWord(value, USUAL_PARTS) ? USUAL_PARTS : nameList(namesIn(value).map(partOfSpeech))),
  },
  keywordsPrior: {
    argument: "prior",
    description: "the prior of Fightin' Words: informative or flat",
    default: "informative",
    parse: oneOf("informative", "flat"),
  },
  keywordsFor: {
    argument: "group",
    description: `also find the keywords of a group, such as "party=Democratic; year=2000..2020"`,
    default: "none",
    parse: text,
  },
  keywordsAgainst: {
    argument: "group",
    description: "the group that it is compared with",
    default: "rest",
    parse: text,
  },
} satisfies Options;

export type KeywordSettings = Values<typeof KEYWORD_OPTIONS>;
