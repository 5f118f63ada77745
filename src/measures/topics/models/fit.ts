import { munkres } from "munkres";
import { shuffle } from "simple-statistics";
import { dot, range } from "../../../stats/arrays.js";
import { seededRandom } from "../../../stats/random.js";
import type { Task } from "../../../work/task.js";
import { mainTopics } from "../main-topics.js";
import { passageTopics } from "../passages/fit.js";
import { wordsOnTopics, type SentenceTerms } from "../passages/sentence-topics.js";
import { refitSize, type Refit } from "../stability.js";
import { ldaTopics, ldaWeights } from "./lda.js";
import { merged, toUnitLength, type Merges } from "./model.js";
import { nmfTopics, nmfWeights } from "./nmf.js";
import { selectRows, type SparseMatrix } from "./sparse.js";

/** What a model is fitted to. A sample draws whole blocks of rows, and `blockStarts` ends with the number of rows. */
export type TopicData = { matrix: SparseMatrix; blockStarts: number[] } & (
  { method: "nmf" | "lda" } | { method: "passages"; seeds: number[][]; sentences: SentenceTerms }
);

export type TopicMethod = TopicData["method"];

export interface FitInput {
  data: TopicData;
  topics: number;
  /** Draws a sample to fit in place of all the rows. */
  seed?: number;
}

function sampleRows({ matrix, blockStarts }: TopicData, seed: number): SparseMatrix {
  const blocks = blockStarts.length - 1;
  const drawn = shuffle(range(blocks), seededRandom(seed)).slice(0, refitSize(blocks));
  const rowsIn = (block: number): number[] =>
    range(blockStarts[block + 1] - blockStarts[block]).map((row) => blockStarts[block] + row);
  return selectRows(matrix, drawn.flatMap(rowsIn));
}

/** Each topic's share of each word. */
export function fitTopics({ data, topics, seed }: FitInput): Float64Array[] {
  const matrix = seed === undefined ? data.matrix : sampleRows(data, seed);
  if (data.method === "passages") return passageTopics(matrix, topics, data.seeds);
  return data.method === "nmf" ? nmfTopics(matrix, topics) : ldaTopics(matrix, topics);
}

/** How many of each speech's words each topic accounts for. */
export function speechWeights(data: TopicData, topics: readonly Float64Array[]): Float64Array[] {
  if (data.method === "passages") return wordsOnTopics(data.sentences, topics);
  return data.method === "nmf" ? nmfWeights(data.matrix, topics) : ldaWeights(data.matrix, topics);
}

/** Pairs each of `topics` with one of `others`, so that the cosines of their word shares have the highest sum. */
export function matchTopics(
  topics: readonly Float64Array[],
  others: readonly Float64Array[],
): { match: number; similarity: number }[] {
  const directions = others.map(toUnitLength);
  const cosines = topics.map(toUnitLength).map((topic) => directions.map((other) => dot(topic, other)));
  return munkres(cosines.map((row) => row.map((cosine) => -cosine)))
    .sort(([a], [b]) => a - b)
    .map(([topic, match]) => ({ match, similarity: cosines[topic][match] }));
}

export interface RefitInput {
  data: TopicData;
  /** The topics of the fit to all the text. */
  reference: Float64Array[];
  merges: Merges;
  seed: number;
}

/** Fits afresh to a sample, then weighs every speech by the new topics. */
function refit({ data, reference, merges, seed }: RefitInput): Refit {
  const fitted = fitTopics({ data, topics: reference.length, seed });
  const renumbered = matchTopics(reference, fitted).map(({ match }) => fitted[match]);
  const { topics, weights } = merged({ topics: renumbered, weights: speechWeights(data, renumbered) }, merges);
  const originals = merged({ topics: reference, weights: [] }, merges).topics;
  return {
    similarities: topics.map((topic, at) => dot(toUnitLength(topic), toUnitLength(originals[at]))),
    mainTopics: weights.map(mainTopics),
  };
}

export const topicFit = { name: "topicFit", module: import.meta.url, run: fitTopics } satisfies Task<
  FitInput,
  Float64Array[]
>;

export const topicRefit = { name: "topicRefit", module: import.meta.url, run: refit } satisfies Task<RefitInput, Refit>;
