import { calibrateTrunk, compileTrunk, hiddenStates, type StatesInput } from "../../../../neural/inference/trunk.js";
import { bytesToRun } from "../../../../neural/models/memory-needs.js";
import { openWeights } from "../../../../neural/models/weights.js";
import { modelThreads, withCompiler } from "../../../../neural/onnx/compile.js";
import { arithmeticOf, forInference } from "../../../../neural/quantization/precision.js";
import { tunedWeights } from "../../../../neural/training/train.js";
import { batches, numbering, range } from "../../../../stats/arrays.js";
import type { Runner } from "../../../../work/runner.js";
import type { Stored } from "../../../../work/store.js";
import type { Instrument } from "../instrument.js";
import { tokensInChunks, type Chunk } from "./chunks.js";
import { smoothedHead } from "./head.js";
import type { Shard } from "./shards.js";
import { topLayers, type ModelCopy } from "./top-layers.js";
import type { ModelTokens, WordSpace } from "./word-space.js";

const SHARD_TOKENS = 32_000;

/** The tokens of the scored text, with how often it has each. The `known` ones come first, whether it has them or not. */
export function vocabularyOf(
  chunks: readonly Chunk[],
  { model: { key: model, weightFiles, architecture } }: Instrument,
  known: readonly number[] = [],
): ModelTokens & { counts: number[] } {
  const counts = new Map(known.map((id) => [id, 0]));
  for (const { sentences } of chunks)
    for (const { ids } of sentences) for (const id of ids) counts.set(id, (counts.get(id) ?? 0) + 1);
  const inputEmbedding = architecture.embedding;
  return { vocabulary: [...counts.keys()], counts: [...counts.values()], model, weightFiles, inputEmbedding };
}

type ReadChunk = { chunk: Chunk; states: Shard["chunks"][number] };

const statesInput = ({ windows }: Chunk, { run }: ModelCopy, instrument: Instrument, folder = ""): StatesInput => ({
  windows,
  weights: run ?? instrument.model.key,
  ...forInference(instrument),
  folder,
});

/** The chunks whose states are not in the cache. */
export const unreadChunks = (copies: readonly ModelCopy[], instrument: Instrument, runner: Runner): Chunk[] =>
  copies.flatMap((copy) =>
    copy.chunks.filter((chunk) => runner.lacks(hiddenStates, statesInput(chunk, copy, instrument))),
  );

/** The one pass of the whole model. */
export function runModel(copies: readonly ModelCopy[], instrument: Instrument, runner: Runner): Promise<ReadChunk[]> {
  const { model } = instrument;
  const { weightFiles, architecture } = model;
  const execution = forInference(instrument);
  const arithmetic = arithmeticOf(architecture, execution);
  const source = { weightFiles, embedding: architecture.embedding };
  const threads = modelThreads(runner, execution.device, bytesToRun(architecture, execution.precision));
  return withCompiler(threads, async (compiler) => {
    const pairs = await calibrateTrunk(model, arithmetic, compiler, threads);
    const read: ReadChunk[][] = [];
    for (const [place, copy] of copies.entries()) {
      const { run, chunks } = copy;
      const { folder, prepare } = compiler((folder) => {
        const weights = run
          ? tunedWeights(runner.store, run, { ...topLayers(architecture), source })
          : openWeights(source);
        compileTrunk({ architecture, weights, pairs }, arithmetic, folder);
      });
      const inputs = chunks.map((chunk) => statesInput(chunk, copy, instrument, folder));
      const title = `Running the language model${copies.length > 1 ? `, half ${place + 1}` : ""}`;
      const states = await threads.run(hiddenStates, inputs, title, prepare);
      read.push(chunks.map((chunk, at) => ({ chunk, states: states[at] })));
    }
    return read.flat();
  });
}

/** Groups what was read for the output layer, with its tokens as places in `vocabulary`. */
export async function planShards(
  read: readonly ReadChunk[],
  { space, vocabulary }: { space: Stored<WordSpace>; vocabulary: readonly number[] },
  instrument: Instrument,
  runner: Runner,
): Promise<Shard[]> {
  const { precision } = forInference(instrument);
  const [head] = await runner.run(smoothedHead, [{ chunks: read.map(({ states }) => states), space, precision }]);
  const words = numbering<number>();
  vocabulary.forEach(words.of);
  return batches(read, ({ chunk }) => tokensInChunks([chunk]), SHARD_TOKENS).map((members) => ({
    head,
    chunks: members.map(({ states }) => states),
    items: range(members.length).flatMap((chunk) => {
      let rows = 0;
      return members[chunk].chunk.sentences.map(({ item, ids }) => {
        rows += ids.length;
        return { ...item, tokens: ids.map(words.of), chunk, row: rows - ids.length };
      });
    }),
  }));
}
