// Fine-tunes the model's top layers to the corpus. Two copies each learn from one half of the documents and then read
// the other. No label is involved, so no speaker or grouping is favoured, and regrouping a study trains nothing anew.
import { shuffle } from "simple-statistics";
import type { Sequence } from "../../../../neural/layers/losses.js";
import type { Architecture } from "../../../../neural/models/family.js";
import type { Schedule } from "../../../../neural/training/adamw.js";
import { findCheckpoint } from "../../../../neural/training/checkpoint.js";
import { fineTune, nameRun, type TrainingRun } from "../../../../neural/training/fine-tune.js";
import type { Adaptation } from "../../../../neural/training/training-layers.js";
import { batches, groupBy, numbering, sum } from "../../../../stats/arrays.js";
import { seededRandom } from "../../../../stats/random.js";
import type { Runner } from "../../../../work/runner.js";
import type { ModelUsed } from "../../result.js";
import type { Instrument } from "../instrument.js";
import type { Chunk } from "./chunks.js";

const LAYERS = 2;
const LEARNING_RATE = 3e-3;
const WARM_UP_SHARE = 0.05;
const STEP_TOKENS = 192;

/** Each copy learns from this share of its half, within these bounds. The loss falls only with the logarithm of more. */
const TRAINING = { share: 1 / 4, minTokens: 12_000, maxTokens: 32_000 };

export const topLayers = ({ depth }: Architecture): Adaptation => ({
  trained: "every-layer",
  firstLayer: Math.max(0, depth - LAYERS),
  rank: 16,
  alpha: 32,
});

const countedTokens = (chunks: readonly Chunk[]): number =>
  sum(chunks.flatMap(({ sentences }) => sentences.map(({ item, ids }) => (item.isCounted ? ids.length : 0))));

/** Documents stay whole, unless one is so large that the halves could not be even. */
function splitHalves(chunks: readonly Chunk[]): Chunk[][] {
  const total = countedTokens(chunks);
  const blocks = [...groupBy(chunks, ({ document }) => document).values()].flatMap((own) =>
    countedTokens(own) > (2 / 3) * total ? own.map((chunk) => [chunk]) : [own],
  );
  const halves = [0, 1].map(() => ({ tokens: 0, chunks: [] as Chunk[] }));
  for (const block of blocks) {
    const smaller = halves[Number(halves[1].tokens < halves[0].tokens)];
    smaller.tokens += countedTokens(block);
    smaller.chunks.push(...block);
  }
  return halves.map(({ chunks }) => chunks);
}

/** A chunk's windows, with the tokens of its counted sentences as their targets. */
function sequencesOf({ sentences, windows }: Chunk): Sequence[] {
  const targets = sentences.flatMap(({ item, ids }) => ids.map((id) => (item.isCounted ? id : -1)));
  let end = 0;
  return windows.map(({ ids, kept }) => {
    const own = targets.slice(end, (end += kept.length));
    return { ids, kept: kept.filter((_, at) => own[at] >= 0), targets: Int32Array.from(own.filter((id) => id >= 0)) };
  });
}

const targetsIn = ({ targets }: Sequence): number => targets.length;

function sampleSequences(chunks: readonly Chunk[], seed: number): Sequence[] {
  const { share, minTokens, maxTokens } = TRAINING;
  const tokens = Math.min(maxTokens, Math.max(minTokens, share * countedTokens(chunks)));
  const sequences = chunks.flatMap(sequencesOf).filter((sequence) => targetsIn(sequence) > 0);
  return batches(shuffle(sequences, seededRandom(seed)), targetsIn, tokens)[0] ?? [];
}

/** A fine-tuned copy of the model, and the chunks that it reads. With no `run`, it is the model as it came. */
export interface ModelCopy {
  run?: string;
  chunks: readonly Chunk[];
}

export interface PlannedCopies {
  copies: ModelCopy[];
  train(runner: Runner): Promise<Partial<ModelUsed>>;
}

export const untuned = (chunks: readonly Chunk[]): PlannedCopies => ({ copies: [{ chunks }], train: async () => ({}) });

export function planTopLayers(chunks: readonly Chunk[], instrument: Instrument, seed: number): PlannedCopies {
  const { weightFiles, architecture } = instrument.model;
  const halves = splitHalves(chunks);
  const samples = halves.map((half, place) => sampleSequences(half, seed + place));
  if (samples.some(({ length }) => length === 0)) return untuned(chunks);

  // The output layer is cut down to the samples' tokens, which makes it ten times cheaper.
  const words = numbering<number>();
  const renumbered = samples.map((sample) =>
    sample.map(({ ids, kept, targets }) => ({ ids: ids.map(words.of), kept, targets: targets.map(words.of) })),
  );
  const source = { weightFiles, embedding: architecture.embedding, vocabulary: words.keys() };
  const adaptation = topLayers(architecture);
  const setup = { ...instrument, trainable: { ...adaptation, source, labels: 0 } };
  const runs = renumbered.map((sample, place): TrainingRun => {
    const steps = batches(sample, targetsIn, STEP_TOKENS);
    const warmUp = Math.ceil(WARM_UP_SHARE * steps.length);
    const schedule: Schedule = { learningRate: LEARNING_RATE, warmUp, clip: 1, weightDecay: 0 };
    return nameRun(setup, { seed: seed + place, steps, schedule });
  });

  return {
    copies: runs.map(({ run }, place) => ({ run, chunks: halves[1 - place] })),
    async train(runner) {
      await fineTune(runs, setup, runner);
      return {
        topLayers: {
          layers: architecture.depth - adaptation.firstLayer!,
          rank: adaptation.rank,
          tokens: sum(samples.flat().map(targetsIn)),
        },
        curves: runs.map(({ run }, place) => ({
          name: `no labels, half ${place + 1}`,
          losses: findCheckpoint(runner.store, run)!.losses,
        })),
      };
    },
  };
}
