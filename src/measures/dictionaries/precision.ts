// Reviewers read a random sample of a category's hits, and the share that they accept is its precision.
import { isUnder, type LexiconEntry } from "../../language/matcher.js";
import { spelling } from "../../language/patterns.js";
import { compareText, groupBy } from "../../stats/arrays.js";
import { boundsOf } from "../../stats/kinds.js";
import { NORMAL_95, type Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { sha256 } from "../../work/hash.js";
import { majority, reviewerKey } from "../mentions/decisions.js";
import { listHits, type Hits } from "./hits.js";

export interface HitDecision {
  id: string;
  reviewer: string;
  /** Whether the hit means what its category does. Undefined withdraws this reviewer's earlier answer. */
  isCorrect: boolean | undefined;
}

/** Each reviewer's latest answer, by the hit's id. */
export type HitVotes = Map<string, Map<string, boolean>>;

export interface Precision {
  /** The verdict of most reviewers, by the hit's place among its category's. A tie gives none. */
  verdicts: Map<number, boolean>;
  correct: number;
  precision?: Estimate;
}

/**
 * What the ids of a category's hits start with. It changes with the entries that bear on the category: a sample that
 * was used to mend a dictionary would flatter it, and would know nothing of entries added since.
 */
export function versionOf(entries: readonly LexiconEntry[], category: string | undefined): string {
  const bears = (entry: LexiconEntry): boolean =>
    entry.category === category ||
    (entry.isExclusion === true && (entry.category === undefined || isUnder(category, entry.category)));
  const patterns = entries.filter(bears).map((entry) => `${entry.isExclusion ? "!" : ""}${spelling(entry.pattern)}`);
  return `h${sha256([category?.toLowerCase(), ...[...new Set(patterns)].sort(compareText)].join("\n")).slice(0, 8)}-`;
}

export const HIT_ID = /^h[\da-f]{8}-[\da-f]{12}$/;

/** Names for hits that last while their sentence and their document's name do, however the text is selected. */
export function hitIds({ sentences }: AnnotatedCorpus, hits: Hits, version: string): string[] {
  const repeats = new Map<string, number>();
  return listHits(hits).map(({ sentence, start }) => {
    const { turn, text } = sentences[sentence];
    const digest = sha256([version, turn.document, text, start].join("\n"));
    const earlier = repeats.get(digest) ?? 0;
    repeats.set(digest, earlier + 1);
    return version + (earlier === 0 ? digest : sha256(`${digest} ${earlier}`)).slice(0, 12);
  });
}

export function hitVotes(decisions: readonly HitDecision[]): HitVotes {
  const latest = (own: HitDecision[]): Map<string, boolean> => {
    const answers = new Map(own.map(({ reviewer, isCorrect }) => [reviewerKey(reviewer), isCorrect]));
    return new Map([...answers].filter((answer): answer is [string, boolean] => answer[1] !== undefined));
  };
  const votes = [...groupBy(decisions, ({ id }) => id)].map(([id, own]) => [id, latest(own)] as const);
  return new Map(votes.filter(([, answers]) => answers.size > 0));
}

export function precisionOf(text: AnnotatedCorpus, hits: Hits, version: string, votes: HitVotes): Precision {
  const verdicts = new Map<number, boolean>();
  const isReviewed = [...votes.keys()].some((id) => id.startsWith(version));
  (isReviewed ? hitIds(text, hits, version) : []).forEach((id, at) => {
    const verdict = majority(votes.get(id));
    if (verdict !== undefined) verdicts.set(at, verdict);
  });
  const correct = [...verdicts.values()].filter(Boolean).length;
  if (verdicts.size === 0) return { verdicts, correct };
  // The hits were drawn one by one, so they are independent wherever they lie, and this is Wilson's interval.
  const value = correct / verdicts.size;
  const [low, high] = boundsOf("share", value, NORMAL_95 / Math.sqrt(verdicts.size));
  return { verdicts, correct, precision: { value, low, high } };
}
