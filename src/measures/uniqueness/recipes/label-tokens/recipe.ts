// The lora and paper recipes. A label stands before each sentence, so each other label takes another pass of the model.
import { tokensIn } from "../../../../neural/layers/losses.js";
import { withCompiler } from "../../../../neural/onnx/compile.js";
import { forTraining } from "../../../../neural/quantization/precision.js";
import { findCheckpoint, stepsTaken } from "../../../../neural/training/checkpoint.js";
import { fineTune, nameRun, type TrainingRun, type TrainingSetup } from "../../../../neural/training/fine-tune.js";
import { duration } from "../../../../phrases.js";
import { range, sum } from "../../../../stats/arrays.js";
import { contentKey } from "../../../../work/hash.js";
import { excludedIn, FITS } from "../../design/design.js";
import { fetchInstrument, modelTokens } from "../instrument.js";
import { sentencesOf, type Job, type Recipe, type Scored } from "../recipe.js";
import { bytesToTune, tuningFor, type Tuning } from "../tuning.js";
import { labelText, type LabelledText } from "./labelled-text.js";
import { scoreNewText, type FittedModels } from "./new-text.js";
import { planPassages } from "./scored-passages.js";
import { openScorer, scoringThreads, trainableModel, type Swap } from "./scorer.js";
import { planSwaps, SwapSums } from "./swaps.js";
import { planRuns, trainingBatches, type RunPlan, type Texts } from "./training-runs.js";

interface PlannedRun extends TrainingRun {
  plan: RunPlan;
  /** What it scores in each round. */
  rounds: Swap[][];
}

function planTraining(
  { design, plan: { seed } }: Job,
  texts: Texts,
  labelled: LabelledText,
  tuning: Tuning,
  setup: TrainingSetup,
): PlannedRun[] {
  const measured = design.speakers.length;
  const roundCount = Math.min(tuning.swaps === "all" ? Infinity : tuning.swaps, measured - 1);
  const { learningRate, warmUp, clip, weightDecay } = tuning;
  return planRuns(texts, design, labelled, { tuning, seed }).map((plan) => {
    const { name, trainOn, scored, labelOf, fit, share } = plan;
    const own = parseInt(contentKey([seed, name]).slice(0, 7), 16);
    const steps = trainingBatches(labelled, trainOn, labelOf, { ...tuning, seed: own });
    const passages = planPassages(labelled, { read: texts.read, items: scored, measured }, labelOf, tuning);
    const parts = passages.map(({ label, items }) => ({ label, excluded: excludedIn(FITS[fit], items[0]) }));
    const swaps = planSwaps(parts, measured, roundCount, own);
    const rounds = range(roundCount).map((round) =>
      passages.flatMap((passage, place) => swaps[place][round].map((label) => ({ passage, label }))),
    );
    const schedule = { learningRate, warmUp: Math.round(share * warmUp), clip, weightDecay };
    return { ...nameRun(setup, { seed: own, steps, schedule }), plan, rounds };
  });
}

function forecast(runs: readonly PlannedRun[], { trained }: Tuning, secondsAToken: number): string {
  // What a scored token costs beside a trained one.
  const scoringShare = trained === "all-weights" ? 0.2 : 0.4;
  const trainedTokens = sum(runs.flatMap(({ steps }) => steps.map(tokensIn)));
  const scoredTokens = sum(runs.flatMap(({ rounds }) => rounds.flat()).map(({ passage }) => passage.tokens));
  const [training, scoring] = [trainedTokens, scoringShare * scoredTokens].map((tokens) =>
    duration(tokens * secondsAToken),
  );
  return `Expect about ${training} of training and ${scoring} of scoring, less what an earlier run has done. A stopped run resumes.`;
}

/** The most of the time that goes on interim answers. */
const INTERIM_SHARE = 0.05;

const labelTokens = (name: "lora" | "paper"): Recipe<FittedModels> => ({
  bytesNeeded: (architecture, plan) =>
    bytesToTune(architecture, forTraining(plan).precision, tuningFor(name, plan.tuning, architecture)),

  async score(job, interim) {
    const { text, design, runner } = job;
    const { context, trainOn, tuning: given } = job.plan.model!;
    const instrument = await fetchInstrument(job);
    const tuning = tuningFor(name, given, instrument.model.architecture);
    const texts = { all: text.sentences, read: sentencesOf(text, context), trainOn: sentencesOf(text, trainOn) };
    const labelled = labelText([...new Set([...texts.read, ...texts.trainOn])], design, instrument, tuning);
    const trainable = trainableModel(instrument, labelled, tuning);
    const setup = { ...instrument, trainable };
    const runs = planTraining(job, texts, labelled, tuning, setup);
    if (runs.some(({ run, steps }) => stepsTaken(runner.store, run) < steps.length)) await interim?.giveFirstFigures();
    await fineTune(runs, setup, runner, (seconds) => runner.progress.say(forecast(runs, tuning, seconds)));

    const roundCount = runs[0].rounds.length;
    const table = new SwapSums();
    const heldOutCheck = new SwapSums();
    const curves = runs.map(({ plan, run }) => ({
      name: plan.name,
      losses: findCheckpoint(runner.store, run)!.losses,
    }));
    const ofTrueLabels = runs.filter(({ plan }) => plan.fit === 0 && !plan.isHeldOutCheck).map(({ run }) => run);
    const scored = (swapsDone: number): Scored<FittedModels> => ({
      tallies: [table.tally()],
      tokensOf: modelTokens(instrument.tokenizer),
      isTrainedTwice: !tuning.inSample,
      heldOutCheck: tuning.heldOut ? heldOutCheck.tally() : undefined,
      use: {
        training: {
          ...tuning,
          samplesControl: runs.some(({ plan }) => plan.share < 1),
          swapsDone,
          swapsPlanned: roundCount,
        },
        curves,
      },
      fitted: { runs: ofTrueLabels, vocabulary: labelled.vocabulary, tuning },
    });

    const threads = scoringThreads(runner, instrument, labelled);
    await withCompiler(threads, async (compiler) => {
      const scorers = await Promise.all(
        runs.map(({ run }) => openScorer(run, trainable, instrument, { compiler, threads })),
      );
      let nextInterim = 0;
      for (const round of range(roundCount)) {
        for (const [place, { plan, rounds }] of runs.entries()) {
          const losses = await scorers[place](rounds[round], `Swap ${round + 1} of ${roundCount}: ${plan.name}`);
          rounds[round].forEach(({ passage, label }, swap) =>
            (plan.isHeldOutCheck ? heldOutCheck : table).add(passage, plan.fit, label, losses[swap]),
          );
        }
        const began = performance.now();
        if (!interim || round + 1 === roundCount || began < nextInterim) continue;
        await interim.publish(scored(round + 1));
        nextInterim = began + (performance.now() - began) / INTERIM_SHARE;
      }
    });
    return scored(roundCount);
  },

  scoreNew: scoreNewText,
});

export const lora = labelTokens("lora");
export const paper = labelTokens("paper");
