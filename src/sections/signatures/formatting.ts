import type { SpeakerSignatures } from "../../measures/signatures/find-signatures.js";
import {
  mostStableFirst,
  type FrontierSignature,
  type RefittedSignature,
} from "../../measures/signatures/speaker-signatures.js";
import { counted, listed } from "../../phrases.js";
import { count, percent } from "../../report/format.js";
import { groupBy } from "../../stats/arrays.js";
import type { NamedTopics } from "../topics/view.js";

/** The report and the terminal show this many of a size's ties. The tables hold them all. */
const TIES_SHOWN = 3;

export const share = percent(0);
export const span = (bounds?: { low: number; high: number }): string =>
  !bounds ? "" : bounds.low === bounds.high ? count(bounds.low) : `${count(bounds.low)} to ${count(bounds.high)}`;

export const numbers = (topics: readonly number[]): string => topics.map((topic) => topic + 1).join(", ");
export const topicNames = ({ names }: NamedTopics, topics: readonly number[]): string =>
  topics.map((topic) => names[topic]).join(" + ");

/** The most stable of some ties, each with its topics in words. The last says how many are left out. */
export function firstTies<Tie extends RefittedSignature>(
  ties: readonly Tie[],
  describe: (tie: Tie) => string,
): [Tie, string][] {
  const shown = mostStableFirst(ties).slice(0, TIES_SHOWN);
  const more = ties.length > TIES_SHOWN ? ` (and ${counted(ties.length - TIES_SHOWN, "more tie")})` : "";
  return shown.map((tie, at) => [tie, describe(tie) + (at === shown.length - 1 ? more : "")]);
}

export const bySize = ({ frontier }: SpeakerSignatures): FrontierSignature[][] => [
  ...groupBy(frontier, ({ topics }) => topics.length).values(),
];

export function toReadFirst({ frontier }: SpeakerSignatures): FrontierSignature {
  const suggested = frontier.filter((signature) => signature.suggested);
  return firstTies(suggested, () => "")[0][0];
}

const SIGNIFICANCE = 0.05;

/** Whether a set recurs more often than the best sets of the same speeches in random order. */
export const beatsChance = ({ shuffled }: FrontierSignature): boolean => (shuffled?.pMore ?? 1) <= SIGNIFICANCE;

function againstChance(signature: FrontierSignature): string {
  const { topics, shuffled } = signature;
  if (!shuffled)
    return topics.length === 1 ? "no two topics recur together" : "that could not be tested against chance";
  return beatsChance(signature) ? "that is more often than chance" : "that is no more often than chance";
}

/** A speaker's signature to read first, as a sentence that says whether it is more than chance. */
export function inWords({ names }: NamedTopics, speaker: SpeakerSignatures): string {
  const signature = toReadFirst(speaker);
  const { topics, recurrences } = signature;
  const subjects = listed(topics.map((topic) => `“${names[topic]}”`));
  const times = recurrences === 2 ? "twice" : `${count(recurrences)} times`;
  return `Over ${count(speaker.speeches.length)} speeches, ${speaker.speaker} takes up ${subjects} ${times}; ${againstChance(signature)}.`;
}
