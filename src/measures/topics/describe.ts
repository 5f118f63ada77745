import { countShared, groupBy, range, sum } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import type { Fit, FittedTopic, Topic, TopicAnalysis } from "./analysis.js";
import { EXCERPT_LEMMAS, type Excerpt, type ExcerptCounts, type WordCounts } from "./counts.js";
import { asTerm, NO_TOPIC, TOP_WORDS } from "./defaults.js";
import { mainTopics } from "./main-topics.js";
import type { Material } from "./material.js";
import { merged, topicTotals, topWordIndices, toShares, type Merges } from "./models/model.js";
import { columnsIn, transpose, type SparseMatrix } from "./models/sparse.js";
import type { SpokenSpeech } from "./speeches.js";
import { meanOf, stabilityOf, type Refit } from "./stability.js";

const WORDS_KEPT = 30;
const PASSAGES_PER_TOPIC = 3;

/**
 * For each topic, the mean normalised pointwise mutual information of each pair of its top words,
 * by the excerpts that hold them (Bouma 2009; Lau, Newman and Baldwin 2014).
 */
export function coherences(topics: readonly Float64Array[], excerptMatrix: SparseMatrix): (number | undefined)[] {
  const byWord = transpose(excerptMatrix);
  const logProbability = (excerpts: number): number => Math.log(excerpts / excerptMatrix.rows);
  const npmi = (a: Int32Array, b: Int32Array): number => {
    const both = countShared(a, b);
    if (both === 0) return -1;
    return both === excerptMatrix.rows
      ? 1
      : (logProbability(a.length) + logProbability(b.length)) / logProbability(both) - 1;
  };
  return topics.map((topic) => {
    const holding = topWordIndices(topic, TOP_WORDS).map((word) => columnsIn(byWord, word));
    return meanOf(holding.flatMap((a, rank) => holding.slice(0, rank).map((b) => npmi(a, b))));
  });
}

/** The excerpts closest to a topic's words: of those that `isOn` it, the best from each of a few speeches. */
function representativeExcerpts(
  topic: Float64Array,
  { excerpts, excerptMatrix }: ExcerptCounts,
  isOn: (excerpt: Excerpt) => boolean,
): Excerpt[] {
  const { starts, indices } = excerptMatrix;
  const bestOf = new Map<number, { row: number; score: number }>();
  excerpts.forEach((excerpt, row) => {
    if (!isOn(excerpt)) return;
    const { speech } = excerpt;
    let score = 0;
    for (let at = starts[row]; at < starts[row + 1]; at++) score += Math.sqrt(topic[indices[at]]);
    score /= Math.sqrt(Math.max(EXCERPT_LEMMAS, starts[row + 1] - starts[row]));
    if (score > (bestOf.get(speech)?.score ?? 0)) bestOf.set(speech, { row, score });
  });
  const chosen: number[] = [];
  for (const { row } of [...bestOf.values()].sort((a, b) => b.score - a.score)) {
    const lemmas = columnsIn(excerptMatrix, row);
    // A stump speech repeats its lines, and one showing is enough.
    const isRepeat = chosen.some(
      (earlier) => 2 * countShared(lemmas, columnsIn(excerptMatrix, earlier)) > lemmas.length,
    );
    if (!isRepeat && chosen.push(row) === PASSAGES_PER_TOPIC) break;
  }
  return chosen.map((row) => excerpts[row]);
}

/**
 * Word shares for topics that came without any: how far each word's use in a topic's speeches exceeds its use in all.
 */
export function markedWords({ matrix }: WordCounts, shares: readonly Float64Array[]): Float64Array[] {
  const usesBy = (weightOf: (speech: number) => number): Float64Array => {
    const uses = new Float64Array(matrix.columns);
    for (let speech = 0; speech < matrix.rows; speech++) {
      const weight = weightOf(speech);
      for (let at = matrix.starts[speech]; at < matrix.starts[speech + 1]; at++) {
        uses[matrix.indices[at]] += weight * matrix.values[at];
      }
    }
    return toShares(uses);
  };
  const overall = usesBy(() => 1);
  return range(shares[0].length).map((topic) =>
    toShares(usesBy((speech) => shares[speech][topic]).map((share, word) => Math.max(0, share - overall[word]))),
  );
}

/** The words by which a user knows each topic in the names file. */
export function fittedWords(
  text: AnnotatedCorpus,
  { counts, spell }: Material,
  topics: readonly Float64Array[],
): FittedTopic[] {
  const tops = topics.map((topic) => topWordIndices(topic, WORDS_KEPT));
  if (!text.untagged) return tops.map((columns) => ({ words: columns.map((column) => counts.vocabulary[column]) }));
  const spelt = spell(tops.flat()).map(({ spellings }) => spellings.map(asTerm));
  return tops.map(({ length }) => {
    // A name and a common word may be spelt alike.
    const byWord = groupBy(spelt.splice(0, length), ([commonest]) => commonest);
    return { words: [...byWord.keys()], spellings: [...byWord.values()].map((lists) => lists.flat()) };
  });
}

/** A model's topics, speeches and sentences, once the user's merges are made. */
export function describeModel(
  text: AnnotatedCorpus,
  spoken: readonly SpokenSpeech[],
  { data, counts, spell, label }: Material,
  fit: Fit,
  merges: Merges,
  refits: Refit[],
): Pick<TopicAnalysis, "topics" | "fitted" | "speeches" | "sentenceTopics" | "refits"> {
  const { topics, weights } = merged(fit, merges);
  const wholes = spoken.map(({ words }, speech) => (data.method === "passages" ? words : sum(fit.weights[speech])));
  const speeches = spoken.map(({ speaker, document, date, title, words }, speech) => {
    const shares = Array.from(weights[speech], (weight) => weight / (wholes[speech] || 1));
    return { speaker, document, date, title, words, shares, mainTopics: mainTopics(weights[speech]) };
  });

  const groupOf = new Map(merges.groups.flatMap((parts, group) => parts.map((part) => [part, group] as const)));
  const labels = label(fit);
  const sentenceTopics = new Int16Array(text.sentences.length).fill(NO_TOPIC);
  spoken
    .flatMap(({ sentences }) => sentences)
    .forEach(({ index }, row) => (sentenceTopics[index] = groupOf.get(labels[row]) ?? NO_TOPIC));
  // A short turn of someone else's may lie within an excerpt, which could then not be quoted as one speaker's.
  const isOn = (topic: number, { first, last }: Excerpt): boolean => {
    let lead = 0;
    for (let at = first; at <= last; at++) lead += sentenceTopics[at] === topic ? 1 : -1;
    const { speaker } = text.sentences[first].turn;
    return lead > 0 && text.sentences.slice(first, last).every(({ turn }) => turn.speaker === speaker);
  };

  const tops = topics.map((topic) => topWordIndices(topic, WORDS_KEPT));
  const spelt = spell(tops.flat());
  const totals = topicTotals(weights);
  const coherence = coherences(topics, counts.excerptMatrix);
  const described = topics.map((shares, topic): Topic => {
    return {
      name: fit.fitted[merges.groups[topic][0]].name,
      parts: merges.groups[topic],
      words: tops[topic].map((word) => ({ word: counts.vocabulary[word], share: shares[word], ...spelt.shift()! })),
      share: totals[topic] / (sum(wholes) || 1),
      coherence: coherence[topic],
      ...stabilityOf(topic, refits),
      passages: representativeExcerpts(shares, counts, (excerpt) => isOn(topic, excerpt)),
    };
  });
  return { topics: described, fitted: fit.fitted, speeches, sentenceTopics, refits };
}
