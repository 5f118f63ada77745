import { describe, expect, test } from "vitest";
import { measureUniqueness } from "../../src/index.js";
import { fetchModel, identifyModel } from "../../src/neural/models/model.js";
import { annotated } from "../support/corpus.js";
import { scratch } from "../support/files.js";
import { inventedSpeeches } from "../support/invented-speech.js";
import { familyFiles } from "../support/tiny-model.js";
import { trainingLosses } from "../support/training.js";

const device = process.env.HUSTINGS_TEST_DEVICE;

describe.skipIf(!device)("on a device (set HUSTINGS_TEST_DEVICE to cuda or webgpu)", { timeout: 600_000 }, () => {
  test.each(["gpt2", "llama", "gemma", "phi"])(
    "%s trains to PyTorch's losses, through a checkpoint",
    async (family) => {
      const files = familyFiles(family);
      const model = await fetchModel(await identifyModel(scratch(files)));
      const plan = JSON.parse(files["training.json"]);
      const losses = await trainingLosses(model, plan, scratch(), { placement: { device }, stops: [8, 20] });
      // CUDA rounds the inputs of a product to 11 bits.
      const gaps = losses.map((loss, step) => Math.abs(loss - plan.losses[step]));
      expect(Math.max(...gaps)).toBeLessThan(device === "cuda" ? 5e-3 : 5e-4);
    },
  );

  test.each(["tuned", "quick", "lora"])("%s gives the processor's figures", async (recipe) => {
    const text = await annotated(inventedSpeeches({ sentences: 40 }).slice(-6));
    const options = { recipe, model: scratch(familyFiles("gpt2")), precision: "fp32", overlap: 4, workers: 0 };
    const found = await measureUniqueness(text, { ...options, device });
    const expected = await measureUniqueness(text, options);
    // CUDA's rounding adds up over the steps of training.
    const digits = device === "cuda" && recipe !== "quick" ? 3 : 4;
    found.speakers.forEach(({ mean }, label) =>
      expect(mean.value).toBeCloseTo(expected.speakers[label].mean.value, digits),
    );
  });
});
