import { range } from "../../stats/arrays.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import type { TopicAnalysis, TopicWord } from "./analysis.js";
import { countWords, type ExcerptCounts, type WordCounts } from "./counts.js";
import { MAX_TOPICS, NO_TOPIC } from "./defaults.js";
import { mainTopics } from "./main-topics.js";
import type { TopicData } from "./models/fit.js";
import type { TopicModel } from "./models/model.js";
import type { SparseMatrix } from "./models/sparse.js";
import type { SpokenSpeech } from "./speeches.js";

/** A corpus as one kind of model reads it. */
export interface Material extends Pick<TopicAnalysis, "sampled" | "notes"> {
  data: TopicData;
  counts: ExcerptCounts;
  /** The most topics that it can bear, and what sets that limit. */
  capacity: { max: number; limit: string };
  /** The names of the seeded topics, which come first in a fit. */
  seedNames: string[];
  /** How these columns are written. */
  spell(columns: readonly number[]): Omit<TopicWord, "word" | "share">[];
  /** The places of those of these topics that are made of greetings. */
  greetingTopics?(topics: readonly Float64Array[]): number[];
  /** The fitted topic of each sentence of the speeches, in their order. */
  label(model: TopicModel): Int16Array;
}

/** A model cannot have more topics than there are words, or rows that differ. */
export function capacityOf(matrix: SparseMatrix, rowName: string, rowsPerTopic = 1): Material["capacity"] {
  const { rows, columns, starts, indices, values } = matrix;
  const different = new Set<string>();
  for (let row = 0; row < rows && different.size <= MAX_TOPICS; row++) {
    const parts = [indices, values].map((array) => array.subarray(starts[row], starts[row + 1]));
    if (parts[0].length > 0) different.add(parts.join(";"));
  }
  const limits = [
    { max: Math.floor(rows / rowsPerTopic), limit: rowsPerTopic > 1 ? `sets of ${rowsPerTopic} ${rowName}` : rowName },
    { max: different.size, limit: `${rowName} with different words` },
    { max: columns, limit: "different nouns and adjectives" },
  ];
  return limits.reduce((a, b) => (b.max < a.max ? b : a));
}

/** Gautrais et al.'s reading: the counts of the nouns and adjectives of whole speeches. */
export function wholeSpeeches(
  text: AnnotatedCorpus,
  speeches: readonly SpokenSpeech[],
  method: "nmf" | "lda",
): Material & { counts: WordCounts } {
  const counts = countWords(text, speeches);
  const { matrix, vocabulary } = counts;
  const { rows, starts, indices } = counts.sentenceMatrix;
  return {
    data: { method, matrix, blockStarts: range(matrix.rows + 1) },
    counts,
    capacity: capacityOf(matrix, "speeches"),
    sampled: "speeches",
    seedNames: [],
    notes: [],
    spell: (columns) =>
      columns.map((at) => {
        const spellings = counts.spellings(at);
        // Untagged text has stems for lemmas.
        return { spelling: text.untagged ? spellings[0] : vocabulary[at], spellings };
      }),
    // Of its speech's main topics, a sentence takes the one that gives its words the most weight.
    label({ topics, weights }) {
      const labels = new Int16Array(rows).fill(NO_TOPIC);
      let row = 0;
      weights.forEach((shares, speech) => {
        const main = mainTopics(shares);
        for (const end = row + speeches[speech].sentences.length; row < end; row++) {
          let best = 0;
          for (const topic of main) {
            let weight = 0;
            for (let at = starts[row]; at < starts[row + 1]; at++) weight += shares[topic] * topics[topic][indices[at]];
            if (weight <= best) continue;
            best = weight;
            labels[row] = topic;
          }
        }
      });
      return labels;
    },
  };
}
