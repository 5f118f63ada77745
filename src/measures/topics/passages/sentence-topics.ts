import { groupBy } from "../../../stats/arrays.js";
import type { AnnotatedCorpus, Sentence } from "../../../text/sentence.js";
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
  /** The rows as they were spoken, whoever spoke them. */
  order: Int32Array;
  /** For each place in `order`, what the sentence before counts for at that one: 0 where a document starts. */
  fades: Float64Array;
  /** The places in `order` where a document starts, and its end. */
  documentStarts: number[];
  speechStarts: number[];
}

/** A neighbour's terms count for less by a factor of e with every so many words between. */
const REACH_WORDS = 60;

/** The cosine with its closest topic below which a sentence, read with its neighbours, has none. */
const MIN_COSINE = 0.2;

/** Words that are not among the `sentences`, such as a moderator's, still put distance between those that are. */
export function spokenOrder(
  text: AnnotatedCorpus,
  sentences: readonly Sentence[],
): Pick<SentenceTerms, "order" | "fades" | "documentStarts"> {
  const rowOf = new Map(sentences.map(({ index }, row) => [index, row]));
  const order = new Int32Array(sentences.length);
  const fades = new Float64Array(sentences.length);
  const documentStarts = [0];
  let place = 0;
  for (const inDocument of groupBy(text.sentences, ({ turn }) => turn.document).values()) {
    let distance = Infinity;
    for (const { index, wordCount } of inDocument) {
      distance += wordCount / 2;
      const row = rowOf.get(index);
      if (row !== undefined) {
        order[place] = row;
        fades[place++] = Math.exp(-distance / REACH_WORDS);
        distance = 0;
      }
      distance += wordCount / 2;
    }
    documentStarts.push(place);
  }
  return { order, fades, documentStarts };
}

/**
 * Each sentence's topic. "It is a disaster" names no issue, and nor need an answer repeat its question, so a sentence
 * is read together with those around it.
 */
export function labelSentences(sentences: SentenceTerms, topics: readonly Float64Array[]): Int16Array {
  const { matrix, standsAlone, order, fades, documentStarts: starts } = sentences;
  const count = topics.length;
  const width = paddedWidth(count);
  const directions = fromColumns(topics.map(toUnitLength), width);
  const squares = rowSquares(matrix);
  const labels = new Int16Array(matrix.rows).fill(NO_TOPIC);
  const longest = starts.reduce((most, start, at) => Math.max(most, start - (starts[at - 1] ?? 0)), 0);
  // Each sentence's own products with the topics, and those of the sentences up to it, faded, with their squared length.
  const own = new Float64Array(longest * width);
  const before = new Float64Array(longest * width);
  const squaresBefore = new Float64Array(longest);
  const after = new Float64Array(width);

  for (let document = 0; document + 1 < starts.length; document++) {
    const first = starts[document];
    const length = starts[document + 1] - first;
    for (let at = 0; at < length; at++) {
      const row = order[first + at];
      multiplyRow(matrix, row, directions, width, own, at * width);
      const fade = fades[first + at];
      const last = Math.max(0, at - 1);
      for (let topic = 0; topic < count; topic++) {
        before[at * width + topic] = own[at * width + topic] + fade * before[last * width + topic];
      }
      squaresBefore[at] = squares[row] + fade * fade * squaresBefore[last];
    }
    after.fill(0);
    for (let at = length - 1, squaresAfter = 0; at >= 0; at--) {
      const row = order[first + at];
      const isAlone = standsAlone[row] === 1;
      let best = MIN_COSINE * Math.sqrt(isAlone ? squares[row] : squaresBefore[at] + squaresAfter);
      const fade = fades[first + at];
      for (let topic = 0; topic < count; topic++) {
        const product = isAlone ? own[at * width + topic] : before[at * width + topic] + after[topic];
        if (product > best) {
          best = product;
          labels[row] = topic;
        }
        after[topic] = fade * (after[topic] + own[at * width + topic]);
      }
      squaresAfter = fade * fade * (squaresAfter + squares[row]);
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
