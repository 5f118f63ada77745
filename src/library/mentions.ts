export { uniquenessByMention, type MentionContrast } from "../measures/mentions/contrast.js";
export { reviewerAgreement, type Decision, type ReviewerAgreement } from "../measures/mentions/decisions.js";
export type { Finding } from "../language/mention-finder.js";
export { findMentions, type MentionOptions, type Mentions } from "../measures/mentions/mentions.js";
export { mentionRate, targetCounts, type MentionRate, type TargetCount } from "../measures/mentions/rates.js";
export type { Mention } from "../measures/mentions/targets.js";
export { cohenKappa, type Agreement } from "../stats/cohen-kappa.js";
export { reviewMentions, type CaseOptions, type MentionReview } from "../study/review/review.js";
export { type MentionCase } from "../study/review/sheet.js";
