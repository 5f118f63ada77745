// The rival to the default topics: sentence embeddings, clustered, and described by the default's weighted terms.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { kMeansCluster } from "simple-statistics";
import type { Material } from "../dist/measures/topics/material.js";
import { topWordIndices, toUnitLength } from "../dist/measures/topics/models/model.js";
import { session } from "../dist/neural/onnx/runtime.js";
import { dot, range, sum } from "../dist/stats/arrays.js";
import { seededRandom } from "../dist/stats/random.js";

const WIDTH = 384;
const MAX_TOKENS = 256;
/** Of k-means. */
const STARTS = 3;

/** Mean-pooled all-MiniLM-L6-v2, kept in `file`. `folder` is a download of Xenova/all-MiniLM-L6-v2. */
export async function embed(folder: string, texts: readonly string[], file: string): Promise<number[][]> {
  if (!existsSync(file)) {
    const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8")), {});
    const run = await session("encoder", folder, () => join(folder, "onnx/model_quantized.onnx"));
    const vectors = new Float32Array(texts.length * WIDTH);
    for (const [row, text] of texts.entries()) {
      const ids = BigInt64Array.from(tokenizer.encode(text).ids.slice(0, MAX_TOKENS), BigInt);
      const feed = (data: BigInt64Array) => ({ shape: [1, ids.length], data });
      const { last_hidden_state: states } = await run({
        input_ids: feed(ids),
        attention_mask: feed(ids.map(() => 1n)),
        token_type_ids: feed(ids.map(() => 0n)),
      });
      const total = new Float64Array(WIDTH);
      for (let at = 0; at < states.length; at++) total[at % WIDTH] += states[at];
      vectors.set(toUnitLength(total), row * WIDTH);
    }
    writeFileSync(file, vectors);
  }
  const vectors = new Float32Array(new Uint8Array(readFileSync(file)).buffer);
  return texts.map((_, row) => [...vectors.subarray(row * WIDTH, (row + 1) * WIDTH)]);
}

/** `material` has a speech for each vector. */
export function embeddedTopics(
  vectors: number[][],
  { data: { matrix }, counts, spell }: Material,
  topics: number,
  topWords: number,
): { words: string[][]; labels: number[] } {
  const starts = range(STARTS).map((seed) => kMeansCluster(vectors, topics, seededRandom(seed)));
  const closeness = starts.map(({ labels, centroids }) =>
    sum(vectors.map((each, at) => dot(each, centroids[labels[at]]))),
  );
  const { labels } = starts[closeness.indexOf(Math.max(...closeness))];
  const words = range(topics).map((topic) => {
    const isIn = counts.excerpts.map(({ speech }) => labels[speech] === topic);
    const size = isIn.filter(Boolean).length;
    const excess = new Float64Array(matrix.columns);
    isIn.forEach((is, row) => {
      for (let at = matrix.starts[row]; at < matrix.starts[row + 1]; at++) {
        excess[matrix.indices[at]] += (+is / size - 1 / matrix.rows) * matrix.values[at];
      }
    });
    return spell(topWordIndices(excess, topWords)).map(({ spelling }) => spelling);
  });
  return { words, labels };
}
