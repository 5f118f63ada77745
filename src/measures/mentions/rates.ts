import { comparedAs } from "../../corpus/corpus.js";
import type { Target } from "../../language/mention-finder.js";
import type { Estimate } from "../../stats/interval.js";
import type { Sentence } from "../../text/sentence.js";
import { estimator } from "../estimate.js";
import type { Ratio } from "../quantity.js";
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

type Found = Pick<Mentions, "mentioned" | "findings">;

/** The sentences that mention an opponent, of those spoken where one is known. */
export const mentionShare = ({ mentioned }: Pick<Mentions, "mentioned">): Ratio => ({
  kind: "share",
  numerator: ({ index }) => Number(mentioned[index] === YES),
  denominator: ({ index }) => Number(mentioned[index] !== UNKNOWN),
});

/** Gives the rate in any part of `all`. Its interval borrows from the whole. */
export function mentionRates(all: readonly Sentence[], mentions: Found): (some: readonly Sentence[]) => MentionRate {
  const { mentioned, findings } = mentions;
  const rateOf = estimator(all, mentionShare(mentions));
  return (some) => {
    const known = some.filter(({ index }) => mentioned[index] !== UNKNOWN);
    const counts = { sentences: known.length, definite: 0, possible: 0, mentions: 0 };
    for (const { index } of known) {
      const finding = findings.get(index);
      if (finding) counts[finding.kind]++;
      if (mentioned[index] === YES) counts.mentions++;
    }
    return { ...counts, rate: rateOf(known) };
  };
}

/** The rate in some sentences. With `all` of the corpus's, its interval is the one that a study reports. */
export const mentionRate = (sentences: readonly Sentence[], mentions: Found, all = sentences): MentionRate =>
  mentionRates(all, mentions)(sentences);

/** How many of one speaker's sentences refer to one target. */
export interface TargetCount {
  speaker: string;
  target: string;
  kind: Target["kind"];
  sentences: number;
  certain: number;
  /** Those in which the target is an opponent. Absent if the speaker's opponents are known in none of them. */
  asOpponent?: number;
}

/** By speaker in order of appearance, and then with the most mentioned first. */
export function targetCounts(sentences: readonly Sentence[], { targets }: Pick<Mentions, "targets">): TargetCount[] {
  const bySpeaker = new Map<string, Map<string, TargetCount>>();
  for (const { index, turn } of sentences) {
    for (const { target, kind, isCertain, isOpponent } of targets.get(index) ?? []) {
      const speaker = comparedAs(turn);
      const own = bySpeaker.get(speaker) ?? new Map<string, TargetCount>();
      const counts = own.get(target) ?? { speaker, target, kind, sentences: 0, certain: 0 };
      bySpeaker.set(speaker, own.set(target, counts));
      counts.sentences++;
      counts.certain += Number(isCertain);
      if (isOpponent !== undefined) counts.asOpponent = (counts.asOpponent ?? 0) + Number(isOpponent);
    }
  }
  return [...bySpeaker.values()].flatMap((own) => [...own.values()].sort((a, b) => b.sentences - a.sentences));
}
