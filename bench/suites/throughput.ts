// Tokens a second in training and scoring with GPT-2, beside PyTorch on the same blocks. About four minutes.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { modelThreads } from "../../dist/measures/uniqueness/instrument.js";
import { tuningFor } from "../../dist/measures/uniqueness/tuned/tuning.js";
import { modelArithmetic } from "../../dist/neural/compile.js";
import { bytesToRun } from "../../dist/neural/memory-needs.js";
import { compileScoring, scoreReadings } from "../../dist/neural/scoring.js";
import { planStep } from "../../dist/neural/training/adamw.js";
import { tunedWeights } from "../../dist/neural/training/tuned-weights.js";
import { compileTraining, engineFor, initialState, trainLeg } from "../../dist/neural/training/train.js";
import { numbering, range } from "../../dist/stats/arrays.js";
import { Runner } from "../../dist/work/runner.js";
import { Store } from "../../dist/work/store.js";
import { learnerFor, wholeReading } from "../../tests/support/training.js";
import { device, peer, scratch, show } from "../harness.js";
import { asFile, blocks, ids, model } from "../model-work.js";

const [loraSteps, fullSteps] = device === "cuda" ? [200, 40] : [60, 3];
const { architecture } = model;
const arithmetic = await modelArithmetic(model, "int8", device);
const [lora, paper] = (["lora", "paper"] as const).map((recipe) => tuningFor(recipe, {}, architecture));
const words = numbering<number>();
const loraBlocks = blocks(ids.map(words.of), loraSteps, lora.block);
const fullBlocks = blocks(ids, paper.batch, paper.block);
const readings = loraBlocks.map(wholeReading);
const runner = new Runner(new Store(join(scratch, "speed")));
const cores = device === "cpu" ? availableParallelism() : 1;
const loraLearner = { ...learnerFor(model, lora.trained, { vocabulary: words.keys() }), rank: lora.rank };

async function seconds(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

/** As in the recipe, each core trains a model of its own. A first short leg, not timed, loads the graph. */
async function loraTraining(): Promise<number> {
  const [folder, threads] = [join(scratch, "lora"), runner.forLargeUnits(1, cores)];
  compileTraining({ architecture, learner: loraLearner, arithmetic }, folder, device);
  const common = { folder, learner: loraLearner, placement: { device }, seed: 1, schedule: lora, steps: loraSteps };
  const leg = (from: number, until: number) => {
    const batches = readings.slice(from, until).map((reading) => [reading]);
    const legs = range(cores).map((core) => ({ ...common, until, batches, run: `run-${core}` }));
    return threads.run(trainLeg, legs);
  };
  await leg(0, 2);
  const taken = await seconds(() => leg(2, loraSteps));
  await threads.close();
  return (cores * (loraSteps - 2) * lora.block) / taken;
}

async function scoring(): Promise<number> {
  const [folder, weights] = [join(scratch, "scoring"), tunedWeights(runner.store, "run-0", loraLearner)];
  const threads = modelThreads(
    runner,
    { model, precision: "int8", device },
    bytesToRun(architecture, "int8", words.size()),
  );
  compileScoring(architecture, { weights, labels: 0 }, arithmetic, folder);
  const score = (some: typeof readings) =>
    threads.run(
      scoreReadings,
      range(threads.workers).map((thread) => ({ weights: `${thread}`, folder, device, readings: some })),
    );
  await score(readings.slice(0, 2));
  const taken = await seconds(() => score(readings));
  await threads.close();
  return (threads.workers * loraSteps * lora.block) / taken;
}

/** The gap between a long leg and a short one, which leaves out the copy of the state at each checkpoint. */
async function fullTraining(): Promise<number> {
  const [folder, learner] = [join(scratch, "full"), learnerFor(model, "all-weights")];
  const parameters = compileTraining({ architecture, learner, arithmetic }, folder, device);
  const [state, step] = [initialState(parameters, learner, 1), planStep(fullBlocks.map(wholeReading), 1, 10, paper)];
  const graph = { folder, parameters, placement: { device, threads: cores } };
  const leg = (steps: number) =>
    seconds(() =>
      engineFor(device).run(
        state,
        range(steps).map(() => step),
        graph,
      ),
    );
  const [, short, long] = [await leg(2), await leg(2), await leg(2 + fullSteps)];
  return (fullSteps * paper.batch * paper.block) / (long - short);
}

const ours = { lora: await loraTraining(), scoring: await scoring(), full: await fullTraining() };
const plan = { vocabulary: words.keys(), rank: lora.rank, loraBlocks, fullBlocks, fullSteps };
const theirs = JSON.parse(peer("lm_throughput.py", asFile("plan.json", plan)).stdout);
for (const [work, label] of Object.entries({ lora: "LoRA training", full: "Full training", scoring: "Scoring" })) {
  const [own, other] = [ours[work as keyof typeof ours], theirs[work]];
  show(
    `${label} on ${device}, tokens a second`,
    `${own.toFixed(0)} against ${other.toFixed(0)}: ${(own / other).toFixed(2)}x`,
    device === "cpu" ? { text: "2x", met: own >= 2 * other } : undefined,
  );
}
