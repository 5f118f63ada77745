export {
  measureDictionaries,
  type CategoryResult,
  type Dictionaries,
  type Dictionary,
} from "../measures/dictionaries/dictionaries.js";
export { listHits, type Hit, type Hits } from "../measures/dictionaries/hits.js";
export { loadDictionary } from "../sections/dictionaries/load.js";
export { reviewDictionaries, type HitCase, type HitReview } from "../study/review/hits.js";
export { search, type SearchOptions, type SearchResult } from "../study/search.js";
export { measureDivisiveness, type Divisiveness } from "../measures/divisiveness/divisiveness.js";
export { expandSeeds, type Candidate } from "../measures/divisiveness/expand.js";
export type { LexiconEntry } from "../language/matcher.js";
export { mergeVotes, type MergedVotes, type Sheet } from "../measures/divisiveness/votes.js";
export { fightinWords } from "../measures/keywords/fightin-words.js";
export {
  compareGroups,
  mentionKeywords,
  type Comparison,
  type Keyword,
  type KeywordOptions,
  type SpeakerKeywords,
} from "../measures/keywords/keywords.js";
export { measureStyle, type Style } from "../measures/style/style.js";
export { readRatingSheet } from "../readers/study-files/rating-sheet.js";
export { readWordVectors } from "../readers/study-files/word-vectors.js";
export { fleissKappa } from "../stats/fleiss-kappa.js";
export { loadLexicon, type Lexicon } from "../sections/divisiveness/lexicon.js";
