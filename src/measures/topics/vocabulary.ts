import type { Corpus } from "../../corpus/corpus.js";
import type { Token } from "../../language/analyser.js";
import { languageOf } from "../../language/languages.js";
import { words, wordSet } from "../../language/words.js";

const COMMON_TAGS = wordSet("NOUN ADJ X");

const LETTERS = /^\p{L}[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*$/u;
const ACRONYM = /^\p{Lu}{3,5}$/u;

/**
 * The lemma that each of a corpus's tokens counts as in a topic, or nothing for a token that is left out.
 * The tagger does not tell people from places, so a name stays only if it is known not to be a person's.
 */
export function topicLemmas(tokens: readonly Token[], corpus: Corpus): (string | undefined)[] {
  const people = new Set(corpus.speakers.flatMap(({ name }) => words(name.toLowerCase())));
  const { stopWords, isImpersonalName, termOfName } = languageOf(corpus).topics;
  const notAlwaysCapitals = new Set(tokens.filter(({ text }) => !ACRONYM.test(text)).map(({ lemma }) => lemma));
  const kept = ({ text, lemma, tag, isPerson }: Token): string | undefined => {
    if (isPerson) return undefined;
    // The tagger takes some surnames for common nouns.
    if (text !== text.toLowerCase() && people.has(text.toLowerCase())) return undefined;
    if (COMMON_TAGS.has(tag)) return lemma;
    if (tag !== "PROPN") return undefined;
    const isImpersonal = isImpersonalName(lemma) || !notAlwaysCapitals.has(lemma);
    return isImpersonal ? termOfName(lemma) : undefined;
  };
  return tokens.map(kept).map((lemma) => (lemma && LETTERS.test(lemma) && !stopWords.has(lemma) ? lemma : undefined));
}
