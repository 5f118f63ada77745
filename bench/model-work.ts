// The model, with the debates as its tokens.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { annotate, readCorpus } from "../dist/index.js";
import { ENGLISH } from "../dist/language/languages.js";
import { modelText } from "../dist/measures/uniqueness/design/model-text.js";
import { fetchModel, identifyModel } from "../dist/neural/models/model.js";
import { loadTokenizer } from "../dist/neural/models/tokenizer.js";
import { range } from "../dist/stats/arrays.js";
import { data, modelName, scratch } from "./harness.js";

export const model = await fetchModel(await identifyModel(modelName));

const { fillers } = ENGLISH;
const { encode } = loadTokenizer(model.tokenizerFile);
const { sentences } = await annotate(await readCorpus([data("debates/turns.jsonl.gz")]));
export const ids = sentences.flatMap((sentence) => encode(` ${modelText(sentence, fillers).text}`));

export const blocks = (tokens: number[], count: number, length: number): number[][] =>
  range(count).map((block) => tokens.slice(block * length, (block + 1) * length + 1));

export function asFile(name: string, value: unknown): string {
  writeFileSync(join(scratch, name), JSON.stringify(value));
  return name;
}
