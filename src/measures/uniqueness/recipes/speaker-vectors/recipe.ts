// The tuned and quick recipes. A speaker's label is a vector that is added to the model's final state, with a habit of
// opening words. It acts only on the output layer, so one pass of the model scores every label, fold and control.
import { bytesToRun, bytesToTrain } from "../../../../neural/models/memory-needs.js";
import { forInference, forTraining } from "../../../../neural/quantization/precision.js";
import { range, sum } from "../../../../stats/arrays.js";
import type { Runner } from "../../../../work/runner.js";
import type { Stored } from "../../../../work/store.js";
import { sampleItems } from "../../design/design.js";
import { FOLDS } from "../../design/folds.js";
import type { Tally } from "../../scores/tally.js";
import { fetchInstrument, modelTokens } from "../instrument.js";
import { sentencesOf, type Job, type Recipe, type Scored } from "../recipe.js";
import { MAX_CORPUS_VOCABULARY } from "../tuning.js";
import { planChunks, tokensInChunks, WINDOW, type Chunk } from "./chunks.js";
import { expectedCounts, planCounting } from "./counts.js";
import { fitFold, foldTilts, type FoldFit, type Shrinkages } from "./fit.js";
import { planShards, runModel, unreadChunks, vocabularyOf } from "./model-pass.js";
import { scoreNewText, type FittedVectors } from "./new-text.js";
import { scoreShard, tryShrinkage } from "./score.js";
import { joinShards, tokenCount, type Place, type Shard } from "./shards.js";
import { bestShrinkage, candidatesFor } from "./shrinkage.js";
import { planTopLayers, topLayers, untuned } from "./top-layers.js";
import { wordSpace, type WordSpace } from "./word-space.js";

/** The shrinkage is chosen on evenly spaced passages that hold about this many tokens. */
const TRIAL_TOKENS = 60_000;

async function chooseShrinkage(
  shards: readonly Shard[],
  fits: readonly Stored<FoldFit>[],
  space: Stored<WordSpace>,
  runner: Runner,
): Promise<Shrinkages> {
  const all = joinShards(shards);
  const stride = Math.ceil(tokenCount(all) / TRIAL_TOKENS);
  const passages = [...new Set(all.items.map(({ passage }) => passage))];
  const chosen = new Set(passages.filter((_, place) => place % stride === 0));
  const items = all.items.filter(({ isCounted, passage }) => isCounted && chosen.has(passage));
  const trials = await runner.collect(
    tryShrinkage,
    fits.map((fit, fold) => ({ shard: { ...all, items: items.filter((item) => item.fold === fold) }, space, fit })),
    "Scaling the labels",
  );
  const bestFor = (place: Place): Shrinkages[Place] =>
    bestShrinkage(
      place,
      candidatesFor(place).map((_, candidate) => sum(trials.map((losses) => losses[place][candidate]))),
    );
  return { opening: bestFor("opening"), later: bestFor("later") };
}

/** Fits the speakers to all but each fold in turn, and scores that fold. */
export async function fitAndScore(
  shards: readonly Shard[],
  space: Stored<WordSpace>,
  labels: number,
  runner: Runner,
): Promise<{ tallies: Iterable<Tally>; fit: Stored<FoldFit>; shrinkage: Shrinkages }> {
  const countings = planCounting(shards, labels);
  const counts = await runner.run(expectedCounts, countings, "Counting expected words");
  const heldOut = range(FOLDS).map((fold) => counts.filter((_, unit) => countings[unit].fold !== fold));
  const [fit, ...fits] = await runner.run(
    fitFold,
    [counts, ...heldOut].map((counts) => ({ counts, space, labels })),
    "Fitting the speakers",
  );
  const shrinkage = await chooseShrinkage(shards, fits, space, runner);
  const tilts = await runner.run(
    foldTilts,
    fits.map((fit) => ({ fit, space, shrinkage })),
  );
  const scored = await runner.run(
    scoreShard,
    shards.map((shard) => ({ shard, tilts })),
    "Scoring every label",
  );
  function* tallies(): Generator<Tally> {
    for (const name of scored) yield runner.store.load(name);
  }
  return { tallies: tallies(), fit, shrinkage };
}

/** About half a minute's reading. */
const MIN_TOKENS_FOR_INTERIMS = 100_000;

/** An interim round reads at least this many tokens, and each round this many times as much as the one before. */
const ROUNDS = { minTokens: 200_000, growth: 4 };

/** The chunks of each interim round: evenly spaced ones, and enough others to have every speaker in several folds. */
export function planRounds(chunks: readonly Chunk[], { design, plan }: Pick<Job, "design" | "plan">): Set<Chunk>[] {
  const total = tokensInChunks(chunks);
  const needed = new Set(sampleItems(design.items, 0, plan.seed));
  const core = chunks.filter(({ sentences }) => sentences.some(({ item }) => needed.has(item)));
  const minTokens = Math.max(ROUNDS.minTokens, tokensInChunks(core));
  const rounds: Set<Chunk>[] = [];
  for (let stride = ROUNDS.growth; total / stride >= minTokens; stride *= ROUNDS.growth)
    rounds.unshift(new Set([...core, ...chunks.filter((_, place) => place % stride === 0)]));
  return rounds;
}

function speakerVectors({ isTuned }: { isTuned: boolean }): Recipe<FittedVectors> {
  return {
    bytesNeeded: (architecture, plan) =>
      isTuned
        ? bytesToTrain(architecture, forTraining(plan).precision, {
            ...topLayers(architecture),
            block: WINDOW.length,
            vocabulary: Math.min(architecture.vocabulary, MAX_CORPUS_VOCABULARY),
          })
        : bytesToRun(architecture, forInference(plan).precision),

    async score(job, interim) {
      const { text, design, plan, runner } = job;
      const instrument = await fetchInstrument(job);
      const chunks = planChunks(sentencesOf(text, plan.model!.context), design, instrument);
      const { copies, train } = isTuned ? planTopLayers(chunks, instrument, plan.seed) : untuned(chunks);
      const unread = tokensInChunks(unreadChunks(copies, instrument, runner));
      // Where little is left to read, rougher figures would only push aside a study's finished ones.
      if (unread < MIN_TOKENS_FOR_INTERIMS || runner.cluster) interim = undefined;
      await interim?.giveFirstFigures();

      const tokens = vocabularyOf(chunks, instrument);
      const { vocabulary } = tokens;
      // It takes one thread some seconds, while another compiles the model. A failure is met where it is awaited.
      const spaces = runner.run(wordSpace, [tokens]);
      spaces.catch(() => {});
      const use = await train(runner);

      const scoreRound = async (round?: Set<Chunk>): Promise<Scored<FittedVectors>> => {
        const isRead = (chunk: Chunk): boolean => round?.has(chunk) ?? true;
        const some = copies.map(({ run, chunks }) => ({ run, chunks: chunks.filter(isRead) }));
        const read = await runModel(some, instrument, runner);
        const [space] = await spaces;
        const shards = await planShards(read, { space, vocabulary }, instrument, runner);
        const { tallies, fit, shrinkage } = await fitAndScore(shards, space, design.speakers.length, runner);
        return {
          tallies,
          tokensOf: modelTokens(instrument.tokenizer),
          sample: round && chunks.filter(isRead).flatMap(({ sentences }) => sentences.map(({ item }) => item)),
          use: { ...use, shrinkage },
          fitted: { run: copies[0].run, vocabulary, space, fit, shrinkage },
        };
      };
      // The states of a round are kept, so the next one reads only what is new.
      if (interim) for (const round of planRounds(chunks, job)) await interim.publish(await scoreRound(round));
      return scoreRound();
    },

    scoreNew: scoreNewText,
  };
}

export const tuned = speakerVectors({ isTuned: true });
export const quick = speakerVectors({ isTuned: false });
