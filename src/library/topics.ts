export { episodesOf, recurrences, type Episode } from "../measures/signatures/episodes.js";
export {
  findSignatures,
  type SignatureOptions,
  type SpeakerSignatures,
} from "../measures/signatures/find-signatures.js";
export { kSignatures, signatureFrontier, type Signature } from "../measures/signatures/miner.js";
export { SearchLimitError } from "../measures/signatures/search.js";
export type { TopicAnalysis } from "../measures/topics/analysis.js";
export { findTopics, type TopicOptions } from "../measures/topics/find-topics.js";
export { mainTopics } from "../measures/topics/main-topics.js";
export { topicShares } from "../measures/topics/prevalence.js";
export { readTopicWeights } from "../readers/study-files/topic-weights.js";
