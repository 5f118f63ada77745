import { DAY_MILLISECONDS } from "../../dates.js";
import { groupBy } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { estimator } from "../estimate.js";
import type { Ratio } from "../quantity.js";
import type { TopicAnalysis } from "./analysis.js";
import { speechesOf, type Speech } from "./speeches.js";

/** For each sentence of the corpus, the topics' shares of its speech, if it has any. */
function speechShares(text: AnnotatedCorpus, { speeches, unit }: TopicAnalysis): (number[] | undefined)[] {
  const keyOf = ({ speaker, document }: Speech): string => JSON.stringify([speaker, document]);
  const known = new Map(speeches.map((speech) => [keyOf(speech), speech.shares]));
  const shares = new Array<number[] | undefined>(text.sentences.length);
  for (const speech of speechesOf(text, unit)) {
    const own = known.get(keyOf(speech));
    for (const { index } of speech.sentences) shares[index] = own;
  }
  return shares;
}

/**
 * Each topic's share of the words of any sentences. A model of whole speeches, or given weights, say only how a speech
 * is divided, so each of its sentences is divided likewise.
 */
export function topicRatios(text: AnnotatedCorpus, analysis: TopicAnalysis): Ratio[] {
  const { method, topics, sentenceTopics } = analysis;
  if (method === "passages") {
    return topics.map((_, topic) => ({
      kind: "share",
      numerator: ({ index, wordCount }) => (sentenceTopics[index] === topic ? wordCount : 0),
      denominator: ({ wordCount }) => wordCount,
    }));
  }
  const shares = speechShares(text, analysis);
  return topics.map((_, topic) => ({
    kind: "share",
    numerator: ({ index, wordCount }) => (shares[index]?.[topic] ?? 0) * wordCount,
    denominator: ({ index, wordCount }) => (shares[index] ? wordCount : 0),
  }));
}

/**
 * Gives each topic's share of some sentences with its interval, or nothing if none of them was measured. If they are a
 * group's, such as a party's, the interval allows for the spread between its speakers.
 */
export function topicShares(
  text: AnnotatedCorpus,
  analysis: TopicAnalysis,
): (sentences: readonly Sentence[], isGroup?: boolean) => Estimate[] {
  const estimators = topicRatios(text, analysis).map((ratio) => estimator(text.sentences, ratio));
  return (sentences, isGroup) => estimators.flatMap((of) => of(sentences, isGroup) ?? []);
}

/** The length of an ISO date that names a period, and the days that the dates must span for it to be used. */
const PERIODS = [
  { name: "year", length: 4, fromDays: 2 * 366 },
  { name: "month", length: 7, fromDays: 62 },
  { name: "day", length: 10, fromDays: 0 },
] as const;

/** Years, months or days, whichever suits the dates' span and all of them can give. */
export function periodFor(sentences: readonly Sentence[]): (typeof PERIODS)[number] {
  const dates = [...new Set(sentences.map(({ turn }) => turn.date))].filter((date) => date !== undefined).sort();
  const days = (Date.parse(dates[dates.length - 1]) - Date.parse(dates[0])) / DAY_MILLISECONDS;
  const suits = ({ length, fromDays }: (typeof PERIODS)[number]): boolean =>
    days >= fromDays || dates.some((date) => date.length === length);
  return PERIODS.find(suits) ?? PERIODS[0];
}

/** The dated sentences by period, earliest first. */
export function byPeriod(sentences: readonly Sentence[], length: number): [period: string, sentences: Sentence[]][] {
  const dated = sentences.filter(({ turn }) => turn.date !== undefined);
  return [...groupBy(dated, ({ turn }) => turn.date!.slice(0, length))].sort(([a], [b]) => (a < b ? -1 : 1));
}
