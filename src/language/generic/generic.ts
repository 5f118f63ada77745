// Any language but English: Unicode's rules, the libraries' stop words and stems, and the language's profile.
import { languageName } from "../codes.js";
import type { Language } from "../language.js";
import { wordsWith } from "../words.js";
import { labelWords, layoutWords, listOf, nameWords } from "./input-words.js";
import { mentionFinder } from "./mentions.js";
import { PROFILES } from "./profiles.js";

/** Names are told from nouns by how a whole shard uses each word, so a shard holds most corpora whole. */
const SHARD_CHARACTERS = 20_000_000;

export function genericLanguage(code: string): Language {
  const profile = PROFILES[code] ?? {};
  const { elision, readingEase, syllable, titles } = profile;
  const wordsOf = wordsWith(elision);
  return {
    code,
    name: languageName(code) ?? code,
    words: wordsOf,
    elision,
    names: nameWords(profile),
    labels: labelWords(profile),
    layout: layoutWords(profile),
    shardCharacters: SHARD_CHARACTERS,
    loadAnalyser: async () => (await import("./analyser.js")).loadAnalyser(code, profile, wordsOf),
    countSyllables: syllable && ((word) => word.match(syllable)?.length ?? 0),
    readingEase,
    fillers: { sounds: new RegExp(`^(?:${listOf(profile.fillers).join("|") || "(?!)"})$`, "i"), phrases: [] },
    topics: {
      // The analyser has already marked the stop words and people's names.
      stopWords: new Set(),
      vagueWords: new Set(),
      courtesies: new Set(listOf(profile.courtesies)),
      salutations: new Set(listOf(profile.salutations, titles?.he, titles?.she, titles?.offices)),
      isImpersonalName: () => true,
      termOfName: (lemma) => lemma,
    },
    mentionFinder: (context) => mentionFinder(profile, context),
  };
}
