import { NO_TOPIC } from "../defaults.js";
import { fromColumns, toUnitLength } from "../models/model.js";
import { multiplyRow, paddedWidth, rowSquares, type SparseMatrix } from "../models/sparse.js";

/** What decides the topics of the speeches' sentences, in their order. */
export interface SentenceTerms {
  /** A row for each sentence, with the weights of its terms. */
  matrix: SparseMatrix;
  wordCounts: Int32Array;
  /** 1 for a greeting, thanks or a filler, which takes no topic from its neighbours. */
  standsAlone: Uint8Array;
  runStarts: number[];
  speechStarts: number[];
}

/** A neighbour's terms count for less by a factor of e with every so many words between. */
const REACH_WORDS = 40;

/** The cosine with its closest topic below which a sentence, read with its neighbours, has none. */
const MIN_COSINE = 0.1;
const MIN_COSINE_ALONE = 0.2;

/** Each sentence's topic. "It is a disaster" names no issue, so a sentence is read together with those around it. */
export function labelSentences(sentences: SentenceTerms, topics: readonly Float64Array[]): Int16Array {
  const { matrix, wordCounts, standsAlone, runStarts } = sentences;
  const count = topics.length;
  const width = paddedWidth(count);
  const directions = fromColumns(topics.map(toUnitLength), width);
  const squares = rowSquares(matrix);
  const labels = new Int16Array(matrix.rows).fill(NO_TOPIC);
  const fading = (row: number): number => Math.exp(-(wordCounts[row] + wordCounts[row + 1]) / (2 * REACH_WORDS));
  const longest = runStarts.reduce((most, start, run) => Math.max(most, start - (runStarts[run - 1] ?? 0)), 0);
  // Each sentence's own products with the topics, and those of the sentences up to it, faded, with their squared length.
  const own = new Float64Array(longest * width);
  const before = new Float64Array(longest * width);
  const squaresBefore = new Float64Array(longest);
  const after = new Float64Array(width);

  for (let run = 0; run + 1 < runStarts.length; run++) {
    const first = runStarts[run];
    const length = runStarts[run + 1] - first;
    for (let at = 0; at < length; at++) {
      multiplyRow(matrix, first + at, directions, width, own, at * width);
      const fade = at && fading(first + at - 1);
      const last = Math.max(0, at - 1);
      for (let topic = 0; topic < count; topic++) {
        before[at * width + topic] = own[at * width + topic] + fade * before[last * width + topic];
      }
      squaresBefore[at] = squares[first + at] + fade ** 2 * squaresBefore[last];
    }
    after.fill(0);
    for (let at = length - 1, squaresAfter = 0; at >= 0; at--) {
      const row = first + at;
      const isAlone = standsAlone[row] === 1;
      let best = isAlone
        ? MIN_COSINE_ALONE * Math.sqrt(squares[row])
        : MIN_COSINE * Math.sqrt(squaresBefore[at] + squaresAfter);
      const fade = at && fading(row - 1);
      for (let topic = 0; topic < count; topic++) {
        const product = isAlone ? own[at * width + topic] : before[at * width + topic] + after[topic];
        if (product > best) {
          best = product;
          labels[row] = topic;
        }
        after[topic] = fade * (after[topic] + own[at * width + topic]);
      }
      squaresAfter = fade ** 2 * (squaresAfter + squares[row]);
    }
  }
  return labels;
}

/** For each speech, the words of its sentences on each topic. */
export function wordsOnTopics(sentences: SentenceTerms, topics: readonly Float64Array[]): Float64Array[] {
  const { speechStarts, wordCounts } = sentences;
  const labels = labelSentences(sentences, topics);
  return speechStarts.slice(1).map((end, speech) => {
    const words = new Float64Array(topics.length);
    for (let row = speechStarts[speech]; row < end; row++) {
      if (labels[row] !== NO_TOPIC) words[labels[row]] += wordCounts[row];
    }
    return words;
  });
}
