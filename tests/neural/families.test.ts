// The models and their losses are from the transformers library: see tests/fixtures/families/make.py.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { measureUniqueness } from "../../src/index.js";
import { fetchModel, identifyModel } from "../../src/neural/models/model.js";
import { loadTokenizer } from "../../src/neural/models/tokenizer.js";
import { annotated } from "../support/corpus.js";
import { scratch } from "../support/files.js";
import { inventedSpeeches } from "../support/invented-speech.js";
import { familyFiles } from "../support/tiny-model.js";
import { tokenLosses } from "../support/token-losses.js";

async function worstError(files, precision) {
  const answers = JSON.parse(files["losses.json"]);
  const losses = await tokenLosses(
    await fetchModel(await identifyModel(scratch(files))),
    precision,
    answers,
    scratch(),
  );
  return Math.max(...losses.map((loss, at) => Math.abs(loss - answers[0].losses[at])));
}

const withJson = (files, name, change) => ({ ...files, [name]: JSON.stringify(change(JSON.parse(files[name]))) });

describe.each(["llama", "gemma", "phi"])("%s", (family) => {
  test("each token's loss matches transformers", async () => {
    expect(await worstError(familyFiles(family), "fp32")).toBeLessThan(1e-4);
    expect(await worstError(familyFiles(family), "int8")).toBeLessThan(0.1);
  });

  test("finds the speaker with a habit", async () => {
    const { speakers } = await measureUniqueness(await annotated(inventedSpeeches()), {
      model: scratch(familyFiles(family)),
      workers: 0,
    });
    expect(speakers.sort((a, b) => b.mean.value - a.mean.value)[0].speaker).toBe("Quill");
  });
});

test("a model laid out as Goldfish's are has the tokens and losses that transformers gives it", async () => {
  const files = familyFiles("goldfish");
  delete files["tokenizer.json"];
  const [{ text, ids }] = JSON.parse(files["losses.json"]);
  const { encode, describe } = loadTokenizer((await fetchModel(await identifyModel(scratch(files)))).tokenizerFile);
  expect(encode(` ${text}`)).toEqual(ids.slice(1));
  expect(describe(ids.slice(1), -1).at(-1).end).toBe(text.length);
  expect(await worstError(files, "fp32")).toBeLessThan(1e-4);
});

test("rotation settings in the older layout read the same, and an unknown kind is refused", async () => {
  const older = (scaling) =>
    withJson(familyFiles("llama"), "config.json", ({ rope_parameters: { rope_theta, ...rest }, ...config }) => ({
      ...config,
      rope_theta,
      rope_scaling: scaling ?? rest,
    }));
  expect(await worstError(older(), "fp32")).toBeLessThan(1e-4);
  await expect(worstError(older({ type: "dynamic", factor: 2 }), "fp32")).rejects.toThrow(/dynamic/);
});

test("an index cannot name a file outside the model's folder", async () => {
  const files = withJson(familyFiles("llama"), "model.safetensors.index.json", () => ({
    weight_map: { a: "../other.safetensors" },
  }));
  await expect(worstError(files, "fp32")).rejects.toThrow(/of its own folder/);
});

test("a tokenizer that adds a space at the start of a text adds none to a sentence", () => {
  const pieces = ["▁", "a", "b", "\n", "▁a", "▁b"];
  const replace = (from, content) => ({ type: "Replace", pattern: { String: from }, content });
  const sentencePiece = {
    normalizer: { type: "Sequence", normalizers: [{ type: "Prepend", prepend: "▁" }, replace(" ", "▁")] },
    pre_tokenizer: null,
    post_processor: null,
    decoder: {
      type: "Sequence",
      decoders: [replace("▁", " "), { type: "Fuse" }, { type: "Strip", content: " ", start: 1, stop: 0 }],
    },
    model: { type: "BPE", vocab: Object.fromEntries(pieces.map((piece, id) => [piece, id])), merges: ["▁ a", "▁ b"] },
  };
  const { encode, describe } = loadTokenizer(
    join(scratch({ "tokenizer.json": JSON.stringify(sentencePiece) }), "tokenizer.json"),
  );
  expect(describe(encode(" ba b"))).toEqual([
    { text: " b", start: 0, end: 2 },
    { text: "a", start: 2, end: 3 },
    { text: " b", start: 3, end: 5 },
  ]);
  expect(encode("\n")).toEqual([3]);
});
