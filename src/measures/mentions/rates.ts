import type { Estimate } from "../../stats/interval.js";
import type { Sentence } from "../../text/sentence.js";
import { rate } from "../estimate.js";
import { UNKNOWN, YES } from "./mentioned.js";
import type { Mentions } from "./mentions.js";

export interface MentionRate {
  /** The sentences spoken where an opponent is known. The other counts are among these. */
  sentences: number;
  definite: number;
  possible: number;
  /** After resolving the possible ones and applying reviewers' decisions. */
  mentions: number;
  /** Absent when no opponent is known. */
  rate?: Estimate;
}

export function mentionRate(
  sentences: readonly Sentence[],
  { mentioned, findings }: Pick<Mentions, "mentioned" | "findings">,
): MentionRate {
  const known = sentences.filter(({ index }) => mentioned[index] !== UNKNOWN);
  const counts = { sentences: known.length, definite: 0, possible: 0, mentions: 0 };
  for (const { index } of known) {
    const finding = findings.get(index);
    if (finding) counts[finding.kind]++;
    if (mentioned[index] === YES) counts.mentions++;
  }
  return { ...counts, rate: rate(known, ({ index }) => Number(mentioned[index] === YES)) };
}
