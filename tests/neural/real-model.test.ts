// The fixture is the output of bench/peers/token_losses.py.
import { readFileSync } from "node:fs";
import { Tokenizer } from "@huggingface/tokenizers";
import fc from "fast-check";
import { sampleCorrelation } from "simple-statistics";
import { beforeAll, describe, expect, test } from "vitest";
import { readJson } from "../../src/neural/architecture.js";
import { modelArithmetic } from "../../src/neural/compile.js";
import { fetchModel, identifyModel } from "../../src/neural/model.js";
import { loadTokenizer } from "../../src/neural/tokenizer.js";
import { gradientOf, stepped } from "../../src/neural/training/stepped.js";
import { initialState } from "../../src/neural/training/train.js";
import { sum } from "../../src/stats/arrays.js";
import { scratch } from "../support/files.js";
import { tokenLosses } from "../support/token-losses.js";
import { learnerFor, wholeReading } from "../support/training.js";

const answers = JSON.parse(readFileSync(new URL("../fixtures/gpt2-losses.json", import.meta.url), "utf8"));
const expected = answers.flatMap(({ losses }) => losses);

describe.skipIf(!process.env.HUSTINGS_TEST_DOWNLOADS)(
  "GPT-2 against PyTorch (a download: set HUSTINGS_TEST_DOWNLOADS=1)",
  () => {
    let model;
    beforeAll(async () => void (model = await fetchModel(await identifyModel("gpt2"))), 480_000);

    const losses = (precision) => tokenLosses(model, precision, answers, scratch());

    test("the tokens are the same", () => {
      const { encode } = loadTokenizer(model.tokenizerFile);
      for (const { text, ids } of answers) expect(encode(text).slice(0, ids.length - 1)).toEqual(ids.slice(1));
      expect(encode("<|endoftext|>")).not.toContain(model.architecture.startToken);
    });

    test("coding a word at a time gives the tokens of the whole text", () => {
      const whole = new Tokenizer({ ...readJson(model.tokenizerFile), added_tokens: [] }, {});
      const { encode } = loadTokenizer(model.tokenizerFile);
      const piece = fc.constantFrom(
        " ",
        " ",
        "\n",
        "\t",
        "\u00a0",
        "the",
        "We",
        "'ll",
        "'",
        "19",
        ",",
        "...",
        "é",
        "😀",
      );
      fc.assert(
        fc.property(fc.array(piece, { maxLength: 20, size: "max" }), (pieces) => {
          const text = ` ${pieces.join("")}`;
          expect(encode(text)).toEqual(whole.encode(`a${text}`, { add_special_tokens: false }).ids.slice(1));
        }),
        { numRuns: 500 },
      );
    });

    test("in fp32 each token's loss is within 1e-3", async () => {
      expect(Math.max(...(await losses("fp32")).map((loss, at) => Math.abs(loss - expected[at])))).toBeLessThan(1e-3);
    });

    test("in int8 the mean loss is within 0.5%, and a token's is within 0.1 on average", async () => {
      const found = await losses("int8");
      expect(Math.abs(sum(found) / sum(expected) - 1)).toBeLessThan(0.005);
      expect(sum(found.map((loss, at) => Math.abs(loss - expected[at]))) / found.length).toBeLessThan(0.1);
    });

    test("in int8 the gradient points the same way as in fp32", { timeout: 120_000 }, async () => {
      const [learner, reading] = [learnerFor(model, "query-value"), wholeReading(answers.flatMap(({ ids }) => ids))];
      const gradients = [];
      for (const precision of ["fp32", "int8"]) {
        const [folder, arithmetic] = [scratch(), await modelArithmetic(model, precision)];
        const parameters = stepped.compile({ architecture: model.architecture, learner, arithmetic }, folder);
        const { weights } = initialState(parameters, learner, 1);
        const { slopes } = await gradientOf(weights, [reading], { folder, parameters, placement: {} });
        // The other side of each adapter has no slope at first.
        gradients.push(parameters.filter(({ spread }) => spread === 0).map(({ name }) => [...slopes[name].data]));
      }
      const [exact, fast] = gradients;
      expect(Math.min(...exact.map((slopes, layer) => sampleCorrelation(slopes, fast[layer])))).toBeGreaterThan(0.95);
    });
  },
);
