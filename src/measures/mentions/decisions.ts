import type { Source } from "../../errors.js";
import type { Finding } from "../../language/mention-finder.js";
import { compareText } from "../../stats/arrays.js";
import { cohenKappa, type Agreement } from "../../stats/cohen-kappa.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { Anchors, type Anchor, type Overlap } from "./anchors.js";
import { UNKNOWN } from "./mentioned.js";

/** One reviewer's answer on one sentence. */
export interface Decision extends Anchor {
  speaker: string;
  reviewer: string;
  /** Undefined withdraws the reviewer's earlier answer. */
  mention: boolean | undefined;
  /** Everyone whom the sentence refers to, if the reviewer said. */
  targets?: string[];
  note: string;
  source?: Source;
}

/** By sentence index, each reviewer's latest answer. */
export type Votes = Map<number, Map<string, boolean>>;

/** By sentence index, the targets in each reviewer's latest answer, where it names any. */
export type NamedTargets = Map<number, Map<string, string[]>>;

export interface ReviewerAgreement extends Agreement {
  reviewer: string;
  /** Another reviewer, or undefined for the automatic answers. */
  other?: string;
}

/** A "no" says nothing of words that the reviewer did not see in the sentence. */
const SHARE_FOR_NO = 0.8;

/** Names are typed by hand, so "Ana" and "ana" are one reviewer. */
export const reviewerKey = (name: string): string => name.trim().toLowerCase();

/** Equal for two decisions of one reviewer on one sentence. */
export const identityOf = ({ reviewer, id, document, before, text }: Decision): string =>
  JSON.stringify([reviewerKey(reviewer), id || [document, before, text]]);

/** Where a sentence has since been split, a "yes" belongs to the parts in which a rule sees a reference. */
function partsDecided(overlaps: Overlap[], mention: boolean | undefined, findings: Map<number, Finding>): Overlap[] {
  if (mention === undefined) return overlaps;
  if (!mention) return overlaps.filter(({ share }) => share >= SHARE_FOR_NO);
  if (overlaps.length === 1) return overlaps;
  const whole = overlaps.filter(({ share }) => share >= SHARE_FOR_NO);
  const flagged = whole.filter(({ sentence }) => findings.has(sentence.index));
  const letters = ({ sentence, share }: Overlap): number => share * sentence.text.length;
  return flagged.length > 0 ? flagged : overlaps.toSorted((a, b) => letters(b) - letters(a)).slice(0, 1);
}

/** Sets a reviewer's answer on a sentence, or with none takes it away. */
function record<Answer>(all: Map<number, Map<string, Answer>>, index: number, reviewer: string, answer?: Answer): void {
  const answers = all.get(index) ?? new Map<string, Answer>();
  if (answer === undefined) answers.delete(reviewer);
  else answers.set(reviewer, answer);
  if (answers.size > 0) all.set(index, answers);
  else all.delete(index);
}

/** Finds the sentence of each decision. Of a reviewer's decisions on one sentence, the last counts. */
export function collectVotes(
  text: AnnotatedCorpus,
  { mentioned, findings }: { mentioned: Uint8Array; findings: Map<number, Finding> },
  decisions: readonly Decision[],
): { votes: Votes; named: NamedTargets; unmatched: Decision[] } {
  const votes: Votes = new Map();
  const named: NamedTargets = new Map();
  if (decisions.length === 0) return { votes, named, unmatched: [] };
  const anchors = new Anchors(text);
  const unmatched = new Map<string, Decision>();
  const spellings = new Map<string, string>();
  for (const decision of decisions) {
    const key = reviewerKey(decision.reviewer);
    if (!spellings.has(key)) spellings.set(key, decision.reviewer);
    const reviewer = spellings.get(key)!;
    const overlaps = anchors.locate(decision).filter(({ sentence }) => mentioned[sentence.index] !== UNKNOWN);
    const parts = partsDecided(overlaps, decision.mention, findings);
    const identity = identityOf(decision);
    if (parts.length === 0 && decision.mention !== undefined) unmatched.set(identity, decision);
    else unmatched.delete(identity);
    for (const { sentence } of parts) {
      record(votes, sentence.index, reviewer, decision.mention);
      record(named, sentence.index, reviewer, decision.mention === undefined ? undefined : decision.targets);
    }
  }
  return { votes, named, unmatched: [...unmatched.values()] };
}

/** The answer that most reviewers gave, or undefined for a tie. */
export function majority(cast: ReadonlyMap<string, boolean> | undefined): boolean | undefined {
  let lead = 0;
  for (const mention of cast?.values() ?? []) lead += mention ? 1 : -1;
  return lead === 0 ? undefined : lead > 0;
}

/** Each pair of reviewers on the sentences that both decided, and then each reviewer against the automatic answers. */
export function reviewerAgreement({
  votes,
  findings,
}: {
  votes: Votes;
  findings: Map<number, Finding>;
}): ReviewerAgreement[] {
  const casts = [...votes.values()];
  const reviewers = [...new Set(casts.flatMap((cast) => [...cast.keys()]))].sort(compareText);
  const between = reviewers.flatMap((reviewer, at) =>
    reviewers.slice(at + 1).map((other) => {
      const both = casts.filter((cast) => cast.has(reviewer) && cast.has(other));
      return { reviewer, other, ...cohenKappa(both.map((cast) => [cast.get(reviewer), cast.get(other)])) };
    }),
  );
  const withAutomatic = reviewers.map((reviewer) => {
    const own = [...votes].filter(([, cast]) => cast.has(reviewer));
    return {
      reviewer,
      ...cohenKappa(own.map(([index, cast]) => [cast.get(reviewer), findings.get(index)?.automatic ?? false])),
    };
  });
  return [...between, ...withAutomatic].filter(({ items }) => items > 0);
}
