import { comparedAs } from "../../corpus/corpus.js";
import type { SpeakerEstimate } from "../../figures/chart.js";
import { countBySentence, matchRatio } from "../../measures/dictionaries/rate.js";
import { estimator } from "../../measures/estimate.js";
import { mentionShare } from "../../measures/mentions/rates.js";
import { lengthOf } from "../../measures/style/statistics.js";
import { unpunctuatedIn } from "../../measures/style/unpunctuated.js";
import { uniquenessEstimate } from "../../measures/uniqueness/scores/intervals.js";
import { groupBy } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { Sentence } from "../../text/sentence.js";
import type { Ranking } from "../presentation.js";
import { meets, type DateRange } from "./dates.js";
import { isPartial, type Reading } from "./reading.js";

type Statistic = (sentences: Sentence[]) => Estimate | undefined;

function rateOfMarks({ marks, sentences }: Reading, name: string): Statistic {
  const matched = marks.get(name)!.map(({ sentence }) => sentence);
  return estimator(sentences as unknown as Sentence[], matchRatio(countBySentence(matched, sentences.length)));
}

const STATISTICS: Record<Ranking["statistic"], (reading: Reading) => Statistic> = {
  length({ sentences }) {
    const unpunctuated = unpunctuatedIn(sentences);
    const length = lengthOf(({ index, wordCount }: Sentence) => ({
      words: wordCount,
      sentences: +!unpunctuated.has(index),
    }));
    return estimator(sentences as unknown as Sentence[], length);
  },
  mentions: ({ sentences, mentioned }) =>
    estimator(sentences as unknown as Sentence[], mentionShare({ mentioned: mentioned! })),
  divisive: (reading) => rateOfMarks(reading, "divisive"),
  dictionary: (reading) => rateOfMarks(reading, "dictionary-1"),
  uniqueness({ uniqueness }) {
    const { scores, weights, speakers } = uniqueness!;
    return (own) =>
      uniquenessEstimate(
        own.filter(({ index }) => weights[index] > 0),
        { value: ({ index }) => scores[index], weight: ({ index }) => weights[index] },
        speakers,
      );
  },
};

/** Scores are held in single precision. */
const TOLERANCE = 1e-6;

/**
 * A headline's rows again, by the measure's own code, over the sentences of some dates. There are none if the report
 * holds only part of the text, or if that code does not give the published rows.
 */
export function recount(
  reading: Reading,
  { statistic, fewestSentences = 1 }: Ranking,
  rows: readonly SpeakerEstimate[],
  { from, to }: DateRange,
): SpeakerEstimate[] | undefined {
  if (isPartial(reading)) return undefined;
  // The statistics read only what a held sentence has too.
  const compared = reading.sentences.filter(({ turn }) => turn.compared) as unknown as Sentence[];
  const bySpeaker = groupBy(compared, ({ turn }) => comparedAs(turn));
  const estimateOf = STATISTICS[statistic](reading);
  const isReproduced = (row: SpeakerEstimate): boolean => {
    const { value = NaN, high = value } = estimateOf(bySpeaker.get(row.speaker)!) ?? {};
    return Math.hypot(value - row.value, high - (row.high ?? row.value)) <= TOLERANCE;
  };
  if (!rows.every(isReproduced)) return undefined;

  const range = { from, to };
  return rows.flatMap(({ speaker, party }) => {
    const own = bySpeaker.get(speaker)!.filter(({ turn }) => meets(range, turn.date));
    const found = own.length < fewestSentences ? undefined : estimateOf(own);
    return found ? { speaker, party, ...found, evidence: range } : [];
  });
}
