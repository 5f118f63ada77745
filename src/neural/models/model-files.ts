import { readFileSync } from "node:fs";
import { errorAt } from "../../errors.js";

export function readJson(file: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(readFileSync(file, "utf8")) };
  } catch (error) {
    throw errorAt({ file }, `is not JSON (${(error as Error).message}).`);
  }
}

export const CONFIG = "config.json";
export const TOKENIZER = "tokenizer.json";
export const SENTENCEPIECE = "spiece.model";
export const WEIGHTS = "model.safetensors";

/** The name of the file that a model's tokenizer is read from, given which files it has. */
export const tokenizerAmong = (has: (name: string) => unknown): string =>
  !has(TOKENIZER) && has(SENTENCEPIECE) ? SENTENCEPIECE : TOKENIZER;

/** Lists the files of a model whose weights are in several. */
export const SHARD_INDEX = "model.safetensors.index.json";

export function shardsIn(indexFile: string): string[] {
  const names = [...new Set(Object.values(readJson(indexFile).weight_map ?? {}))].map(String).sort();
  // The names become paths on this machine.
  if (names.length === 0 || !names.every((name) => /^\w[\w.-]*\.safetensors$/.test(name))) {
    throw errorAt({ file: indexFile }, "does not list safetensors files of its own folder under weight_map.");
  }
  return names;
}
