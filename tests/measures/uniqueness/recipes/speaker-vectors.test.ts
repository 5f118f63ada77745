import { readdirSync } from "node:fs";
import fc from "fast-check";
import { Matrix, solve } from "ml-matrix";
import { beforeAll, expect, test } from "vitest";
import { planDesign } from "../../../../src/measures/uniqueness/design/design.js";
import { planChunks } from "../../../../src/measures/uniqueness/recipes/speaker-vectors/chunks.js";
import { planCounting } from "../../../../src/measures/uniqueness/recipes/speaker-vectors/counts.js";
import { runModel, unreadChunks } from "../../../../src/measures/uniqueness/recipes/speaker-vectors/model-pass.js";
import { planRounds, quick, tuned } from "../../../../src/measures/uniqueness/recipes/speaker-vectors/recipe.js";
import {
  bestShrinkage,
  candidatesFor,
  MIN_SCALE,
} from "../../../../src/measures/uniqueness/recipes/speaker-vectors/shrinkage.js";
import { planTopLayers } from "../../../../src/measures/uniqueness/recipes/speaker-vectors/top-layers.js";
import { coverPlaces } from "../../../../src/measures/uniqueness/recipes/windows.js";
import { fetchModel, identifyModel } from "../../../../src/neural/models/model.js";
import { loadTokenizer } from "../../../../src/neural/models/tokenizer.js";
import { findCheckpoint } from "../../../../src/neural/training/checkpoint.js";
import { compileTraining } from "../../../../src/neural/training/train.js";
import { range, sum } from "../../../../src/stats/arrays.js";
import { annotated, inlineRunner } from "../../../support/corpus.js";
import { scratch } from "../../../support/files.js";
import { inventedSpeeches } from "../../../support/invented-speech.js";
import { dot, plainStates, rowOf, softmax } from "../../../support/plain-gpt2.js";
import { TINY, tinyModel, tinyWeights } from "../../../support/tiny-model.js";
import { trainableFor } from "../../../support/training.js";

let text, design, model, folder, exact;

async function score(precision, recipe = quick, runner = inlineRunner()) {
  const plan = { seed: 1, model: { identity: await identifyModel(folder), precision, device: "cpu" } };
  const { tallies, use } = await recipe.score({ text, design, plan, runner });
  return {
    ...use,
    bySentence: new Map([...tallies].flatMap(({ sentences }) => sentences).map((each) => [each.sentence, each])),
  };
}

const chunksOf = () => planChunks(text.sentences, design, { model, tokenizer: loadTokenizer(model.tokenizerFile) });

beforeAll(async () => {
  text = await annotated(
    inventedSpeeches({ sentences: 40 })
      .filter(({ speaker }) => speaker !== "Brandt")
      .map((row) => ({ ...row, text: `Yes. ${row.text}` })),
  );
  design = planDesign(text, { seed: 1, keepOpponents: false });
  folder = tinyModel();
  model = await fetchModel(await identifyModel(folder));
  exact = await score("fp32");
});

/** Every scored token, with the frozen model's probabilities over the corpus's vocabulary. */
function plainPredictions() {
  const weights = tinyWeights();

  const tokens = chunksOf().flatMap(({ sentences, windows }) => {
    const states = windows.flatMap(({ ids, kept }) => plainStates(weights, ids).filter((_, at) => kept.includes(at)));
    return sentences
      .flatMap(({ item, ids }) => ids.map((id, at) => ({ item, id, opens: at === 0 })))
      .map((token, at) => ({ ...token, state: states[at] }));
  });
  const vocabulary = [...new Set(tokens.map(({ id }) => id))];
  const embedding = vocabulary.map((id) => rowOf(weights["wte.weight"], id));
  const predict = (state) => softmax(embedding.map((row) => dot(row, state)));
  return {
    embedding,
    tokens: tokens.map(({ item, id, opens, state }) => ({
      item,
      opens,
      word: vocabulary.indexOf(id),
      frozen: predict(state),
    })),
  };
}

/** Each label's factor on each word: a smoothed ratio where it `opens`, else one ridge Newton step, solved directly. */
function plainTilts({ embedding, tokens }, all, labelOf, opens) {
  const { prior, scale } = exact.shrinkage[opens ? "opening" : "later"];
  const training = all.filter((token) => token.opens === opens);
  const words = range(embedding.length);
  const observed = (some) => words.map((word) => some.filter((token) => token.word === word).length);
  const expected = (some) => words.map((word) => sum(some.map(({ frozen }) => frozen[word])));
  const frequency = observed(tokens).map((count) => count / tokens.length);
  const centred = new Matrix(embedding).subRowVector(Matrix.rowVector(frequency).mmul(new Matrix(embedding)));
  const covariance = centred.transpose().mmul(centred.clone().mulColumnVector(frequency));
  const seen = observed(training);
  const foreseen = expected(training);
  const shared = words.map((word) => (seen[word] + 1) / (foreseen[word] + 1));

  return design.speakers.map((_, label) => {
    const own = training.filter(({ item }) => labelOf(item) === label);
    const ownSeen = observed(own);
    const ownForeseen = expected(own);
    if (opens)
      return words.map(
        (word) => shared[word] * ((ownSeen[word] + prior) / (ownForeseen[word] * shared[word] + prior)) ** scale,
      );
    const gradient = centred
      .transpose()
      .mmul(Matrix.columnVector(words.map((word) => ownSeen[word] - ownForeseen[word] * shared[word])));
    const hessian = Matrix.mul(covariance, own.length).add(
      Matrix.eye(TINY.width).mul((prior * covariance.trace()) / TINY.width),
    );
    return centred
      .mmul(solve(hessian, gradient))
      .to1DArray()
      .map((log, word) => shared[word] * Math.exp(scale * log));
  });
}

test("held-out scores match a plain computation, for true, shuffled and equal-size fits", () => {
  const predictions = plainPredictions();
  const fits = [
    ["uniqueness", (item) => item.label, () => true],
    ["shuffled", (item) => item.shuffledLabel, () => true],
    ["equal", (item) => item.label, (item) => item.inEqualSample],
  ];
  for (const fold of [1, 4]) {
    const heldOut = design.items.filter((item) => item.fold === fold);
    expect(heldOut.length).toBeGreaterThan(20);
    for (const [figure, labelOf, trains] of fits) {
      const training = predictions.tokens.filter(({ item }) => item.isCounted && item.fold !== fold && trains(item));
      const [first, later] = [true, false].map((opens) => plainTilts(predictions, training, labelOf, opens));
      const bits = ({ word, frozen, opens }, label) => {
        const tilt = (opens ? first : later)[label];
        return -Math.log2((frozen[word] * tilt[word]) / dot(frozen, tilt));
      };
      for (const item of heldOut) {
        const own = predictions.tokens.filter((token) => token.item === item);
        const costs = design.speakers.map((_, label) => sum(own.map((token) => bits(token, label))) / item.characters);
        const cost = costs[labelOf(item)];
        const found = exact.bySentence.get(item.sentence);
        expect(found[figure]).toBeCloseTo((sum(costs) - cost) / (costs.length - 1) - cost, 4);
        if (figure === "uniqueness") expect(found.cost).toBeCloseTo(cost, 4);
      }
    }
  }
});

test("int8 gives each speaker nearly the figure that fp32 does, and finds the one with a habit", async () => {
  const means = ({ bySentence }) =>
    [...text.bySpeaker.values()].map(
      (own) => sum(own.map(({ index }) => bySentence.get(index).uniqueness)) / own.length,
    );
  const fast = means(await score("int8"));
  const slow = means(exact);
  fast.forEach((mean, label) => expect(Math.abs(mean / slow[label] - 1)).toBeLessThan(0.03));
  expect(design.speakers[fast.indexOf(Math.max(...fast))]).toBe("Quill");
});

test("counting takes each sentence once, in units of one fold that grow with the labels", () => {
  const shards = range(100).map((at) => ({
    items: range(20).map((place) => ({
      sentence: 20 * at + place,
      fold: place % 10,
      isCounted: true,
      tokens: Array(1000),
    })),
  }));
  for (const [labels, units] of [
    [20, 80],
    [200, 10],
  ]) {
    const plan = planCounting(shards, labels);
    const taken = plan.flatMap(({ fold, shards }) => shards.flatMap(({ items }) => items.map((item) => [fold, item])));
    expect(plan).toHaveLength(units);
    expect(taken.map(([, { sentence }]) => sentence).sort((a, b) => a - b)).toEqual(range(2000));
    expect(taken.filter(([fold, item]) => fold !== item.fold)).toEqual([]);
  }
});

test("windows predict each scored token once, from the text before it, with full context where there is any", () => {
  fc.assert(
    fc.property(
      fc.array(fc.boolean(), { maxLength: 200, size: "max" }),
      fc.integer({ min: 4, max: 30 }),
      (isScored, length) => {
        const stream = range(isScored.length + 1);
        const scored = stream.filter((place) => isScored[place - 1]);
        const context = Math.floor(length / 4);
        const covers = coverPlaces(scored, { length, context });
        expect(covers.flatMap((cover) => cover.scored)).toEqual(scored);
        for (const { start, scored } of covers) {
          expect(scored.at(-1) - start).toBeLessThanOrEqual(length);
          expect(start === 0 || scored[0] - 1 - start === context).toBe(true);
        }
      },
    ),
  );
});

test("the shrinkage is at the bottom of the held-out loss, and a label that only harms keeps a trace", () => {
  const best = (loss) => bestShrinkage("later", candidatesFor("later").map(loss));
  const gain = (prior) => 1 - 0.1 * Math.log(prior / 5000) ** 2;
  expect(best(({ prior, scale }) => gain(prior) * (scale ** 2 - 1.4 * scale) * Number(gain(prior) > 0))).toEqual({
    prior: expect.closeTo(5000),
    scale: expect.closeTo(0.7),
  });
  expect(best(({ scale }) => scale ** 2 - 5 * scale).scale).toBe(1);
  expect(best(({ scale }) => scale ** 2 + scale).scale).toBe(MIN_SCALE);
});

test("tuning lowers the held-out cost, adapts only the top layers, and is not repeated for other labels", async () => {
  const runner = inlineRunner();
  const cost = ({ bySentence }) => sum([...bySentence.values()].map((each) => each.cost));
  const found = await score("fp32", tuned, runner);
  expect(cost(found)).toBeLessThan(0.95 * cost(exact));
  expect(found.curves).toHaveLength(2);

  const kept = () => ["checkpoints", "hiddenStates"].map((name) => readdirSync(runner.store.path(name)));
  const before = kept();
  const plan = { seed: 1, model: { identity: await identifyModel(folder), precision: "fp32", device: "cpu" } };
  const items = design.items.map((item) => ({ ...item, label: item.shuffledLabel, excluded: [item.shuffledLabel] }));
  await tuned.score({ text, design: { ...design, items }, plan, runner });
  expect(kept()).toEqual(before);

  const trainable = { ...trainableFor(model, "every-layer"), firstLayer: 1 };
  const parameters = compileTraining({ architecture: model.architecture, trainable, arithmetic: "fp32" }, scratch());
  expect(new Set(parameters.map(({ name }) => name.slice(0, 4)))).toEqual(new Set(["h.1."]));
});

test("each tuned copy reads only documents that it has not learned from", async () => {
  const chunks = chunksOf();
  const runner = inlineRunner();
  const instrument = { model, precision: "fp32", device: "cpu" };
  const runsOf = async (some) => {
    const { copies, train } = planTopLayers(some, instrument, 1);
    await train(runner);
    return copies;
  };
  const [first, second] = await runsOf(chunks);
  expect(first.chunks.length + second.chunks.length).toBe(chunks.length);
  const documents = new Set(first.chunks.map(({ document }) => document));
  expect(second.chunks.filter(({ document }) => documents.has(document))).toEqual([]);

  // The order of a window's targets changes what is learned from it, and not the vocabulary or the halves.
  const lossesOf = (run) => findCheckpoint(runner.store, run).losses;
  const reversed = (chunk) => ({
    ...chunk,
    sentences: chunk.sentences.map((each) => ({ ...each, ids: each.ids.toReversed() })),
  });
  const [reader, learner] = await runsOf(
    chunks.map((chunk) => (first.chunks.includes(chunk) ? reversed(chunk) : chunk)),
  );
  expect(lossesOf(reader.run).at(-1)).toBeCloseTo(lossesOf(first.run).at(-1), 3);
  expect(lossesOf(learner.run).at(-1)).toBeGreaterThan(lossesOf(second.run).at(-1) + 0.05);
});

test("text that the model has read already needs no interim figures", async () => {
  const chunks = chunksOf()
    .filter(({ sentences }) => sentences.length > 10)
    .slice(0, 3);
  const runner = inlineRunner();
  const instrument = { model, precision: "fp32", device: "cpu" };
  await runModel([{ chunks: chunks.slice(1) }], instrument, runner);
  expect(unreadChunks([{ chunks }], instrument, runner)).toEqual(chunks.slice(0, 1));
  expect(unreadChunks([{ chunks, run: "another copy" }], instrument, runner)).toEqual(chunks);
});

test("interim rounds grow, each inside the next, and hold every speaker", () => {
  const chunks = range(1000).map((at) => ({
    sentences: [
      { item: { sentence: at, passage: at, fold: at % 10, label: at < 990 ? 0 : 1, isCounted: true, characters: 9 } },
    ],
    windows: [{ kept: Array(5000) }],
  }));
  const items = chunks.map(({ sentences: [{ item }] }) => item);
  const rounds = planRounds(chunks, { design: { items }, plan: { seed: 1 } });
  expect(rounds.map(({ size }) => Math.round(size / 100))).toEqual([1, 3]);
  expect([...rounds[0]].filter((chunk) => !rounds[1].has(chunk))).toEqual([]);
  expect([...rounds[0]].filter(({ sentences: [{ item }] }) => item.label === 1).length).toBeGreaterThanOrEqual(4);
  expect(planRounds(chunks.slice(0, 100), { design: { items }, plan: { seed: 1 } })).toEqual([]);
});

test("the model reads the other sentences alike with or without fragments among them", async () => {
  const windowsOf = async (change) => {
    const text = await annotated(inventedSpeeches().map((row) => ({ ...row, text: change(row.text) })));
    const instrument = { model, tokenizer: loadTokenizer(model.tokenizerFile) };
    const chunks = planChunks(text.sentences, planDesign(text, { seed: 1 }), instrument);
    return chunks.filter(({ sentences }) => sentences.some(({ item }) => item.isCounted)).map(({ windows }) => windows);
  };
  expect(await windowsOf((text) => `Sure. ${text.replaceAll(". W", ". Sure. W")}`)).toEqual(
    await windowsOf((text) => text),
  );
});
