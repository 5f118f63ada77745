import { describe, expect, test } from "vitest";
import { modelArithmetic } from "../../src/neural/compile.js";
import { fetchModel, identifyModel } from "../../src/neural/model.js";
import { compileScoring, scoreReadings } from "../../src/neural/scoring.js";
import { planStep } from "../../src/neural/training/adamw.js";
import { saveCheckpoint } from "../../src/neural/training/checkpoint.js";
import { tunedWeights } from "../../src/neural/training/tuned-weights.js";
import { looped } from "../../src/neural/training/looped.js";
import { gradientOf, stepped } from "../../src/neural/training/stepped.js";
import { initialState } from "../../src/neural/training/train.js";
import { range, sum } from "../../src/stats/arrays.js";
import { seededRandom } from "../../src/stats/random.js";
import { Store } from "../../src/work/store.js";
import { scratch } from "../support/files.js";
import { familyFiles } from "../support/tiny-model.js";
import { learnerFor, trainingLosses, wholeReading } from "../support/training.js";

const load = async (family) => fetchModel(await identifyModel(scratch(familyFiles(family))));
const dot = (a, b) => sum(a.map((value, at) => value * b[at]));
const worstGap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));

/** A model part of the way through training, with a reading that repeats tokens and skips some targets. */
async function midTraining(family, trained, precision = "fp32") {
  const [model, folder, random] = [await load(family), scratch(), seededRandom(3)];
  const vocabulary = trained === "all-weights" ? undefined : range(30).map((token) => 7 * token);
  const learner = learnerFor(model, trained, { vocabulary, labels: 3 });
  const blueprint = { architecture: model.architecture, learner, arithmetic: await modelArithmetic(model, precision) };
  const parameters = stepped.compile(blueprint, folder);
  const state = initialState(parameters, learner, 1);
  for (const { data } of Object.values(state.weights)) data.forEach((_, at) => (data[at] += 0.1 * (random() - 0.5)));

  const { ids, kept, targets } = wholeReading(range(21).map((place) => (place * place) % 30));
  const isKept = (_, place) => place % 5 !== 4;
  const labels = ids.map((_, place) => (place % 5 === 0 ? place % 3 : -1));
  const reading = { ids, labels, kept: kept.filter(isKept), targets: targets.filter(isKept) };
  const gradient = () => gradientOf(state.weights, [reading], { folder, parameters, placement: {} });
  return { model, learner, blueprint, parameters, state, reading, gradient };
}

describe.each(["gpt2", "llama", "gemma", "phi"])("%s", (family) => {
  test.each(["all-weights", "every-layer"])("the gradient of %s matches finite differences", async (trained) => {
    const { state, gradient } = await midTraining(family, trained);
    const [{ slopes }, random] = [await gradient(), seededRandom(5)];
    for (const [name, { data }] of Object.entries(state.weights)) {
      const [start, step] = [data.slice(), 0.02 / Math.sqrt(data.length)];
      const direction = data.map(() => (random() < 0.5 ? -step : step));
      const lossAt = async (distance) => {
        data.set(start.map((value, at) => value + distance * direction[at]));
        return (await gradient()).loss;
      };
      const measured = ((await lossAt(1)) - (await lossAt(-1))) / 2;
      data.set(start);
      const expected = dot(slopes[name].data, direction);
      expect(Math.abs(measured - expected), name).toBeLessThan(3e-5 + 0.01 * Math.abs(expected));
    }
  });

  test("20 steps give PyTorch's losses, and the same when resumed from checkpoints or on more threads", async () => {
    const [model, plan] = [await load(family), JSON.parse(familyFiles(family)["training.json"])];
    const losses = await trainingLosses(model, plan, scratch());
    expect(plan.losses[19]).toBeLessThan(plan.losses[0] - 0.5);
    expect(worstGap(losses, plan.losses)).toBeLessThan(1e-4);
    expect(await trainingLosses(model, plan, scratch(), { stops: [1, 8, 20] })).toEqual(losses);
    expect(await trainingLosses(model, plan, scratch(), { placement: { threads: 3 } })).toEqual(losses);
    expect(worstGap(await trainingLosses(model, plan, scratch(), { precision: "int8" }), plan.losses)).toBeLessThan(
      0.02,
    );
  });

  test.each(["all-weights", "every-layer", "query-value"])(
    "a checkpoint of %s scores as it trained",
    async (trained) => {
      const { model, learner, parameters, state, reading, gradient } = await midTraining(family, trained);
      const [{ loss }, store, folder] = [await gradient(), new Store(scratch()), scratch()];
      await saveCheckpoint(store, "run", { state, losses: [loss], parameters }, true);
      compileScoring(model.architecture, { weights: tunedWeights(store, "run", learner), labels: 3 }, "fp32", folder);
      const [losses] = await scoreReadings.run({ weights: "", folder, device: "cpu", readings: [reading] }, store);
      expect(sum(losses)).toBeCloseTo(loss, 3);
    },
  );

  test("a loop inside the graph takes the same steps as one outside it, on readings of any length", async () => {
    const { blueprint, parameters, state, reading, gradient } = await midTraining(family, "every-layer");
    const short = (length) => ({ ...wholeReading(range(length + 1)), labels: new Int32Array(length) });
    const schedule = { learningRate: 0.01, warmUp: 0, clip: 1, weightDecay: 0.1 };
    const batches = [[reading], [short(1), reading, short(3)], [short(2), short(5)], [reading]];
    const steps = batches.map((batch, step) => planStep(batch, step, 10, schedule));
    const length = Math.sqrt(sum(Object.values((await gradient()).slopes).map(({ data }) => dot(data, data))));
    const outcomes = [];
    for (const engine of [looped, stepped]) {
      const folder = scratch();
      engine.compile(blueprint, folder);
      outcomes.push(await engine.run(structuredClone(state), steps, { folder, parameters, placement: {} }));
    }
    const [inside, outside] = outcomes;
    expect(inside.norms[0]).toBeCloseTo(length / reading.targets.length, 3);
    expect(inside.losses[3]).toBeLessThan(inside.losses[0]);
    expect(worstGap(inside.losses, outside.losses)).toBeLessThan(1e-3);
  });

  // Only GPT-2 has 8-bit products of weights that learn.
  test.each(family === "gpt2" ? ["all-weights", "every-layer"] : ["every-layer"])(
    "the gradient of %s in 8 bits points the same way as in 32",
    async (trained) => {
      const flat = async (precision) => {
        const { slopes } = await (await midTraining(family, trained, precision)).gradient();
        return Object.values(slopes).flatMap(({ data }) => [...data]);
      };
      const [exact, fast] = [await flat("fp32"), await flat("int8")];
      expect(fast).not.toEqual(exact);
      expect(dot(exact, fast) / Math.sqrt(dot(exact, exact) * dot(fast, fast))).toBeGreaterThan(0.995);
    },
  );
});
