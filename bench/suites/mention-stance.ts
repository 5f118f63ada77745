// Whether any small model tells attack from praise well enough to publish. No measure uses them.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { findMentions } from "../../src/measures/mentions/mentions.js";
import type { Mention } from "../../src/measures/mentions/targets.js";
import { session } from "../../src/neural/onnx/runtime.js";
import type { AnnotatedCorpus, Sentence } from "../../src/text/sentence.js";
import { readStanceLabels, readStanceSource, STANCE_SOURCES } from "../../scripts/stance-labels.js";
import { readSample, readTargetLabels, type SampleName, type TargetLabel } from "../../scripts/target-labels.js";
import { peer, scratch } from "../harness.js";

const TARGET = "Smith";
const OTHER = "Jones";
const HYPOTHESES = [`The speaker criticizes ${TARGET}.`, `The speaker praises or agrees with ${TARGET}.`];
const PRONOUNS: Record<string, string> = { she: "he", her: "his", him: "his", hers: "his", herself: "himself" };
const MAX_WORDS = 160;

/** The sentence with no name, party or gender left, so that swapping them cannot change its label. */
function masked({ text, tokens }: Sentence, { start, end }: Mention): string {
  let result = "";
  let at = 0;
  for (const token of tokens) {
    const from = text.indexOf(token.text, at);
    const lower = token.text.toLowerCase();
    const name = from >= start && from < end ? TARGET : token.entity && token.tag === "PROPN" && OTHER;
    const word = name ? name + (/^(?:his|your|their)$/.test(lower) ? "'s" : "") : (PRONOUNS[lower] ?? token.text);
    if (!name || !result.endsWith(name)) result += text.slice(at, from) + word;
    at = from + token.text.length;
  }
  return result;
}

/** The labelled sentences whose target the program finds, since it could label no others. */
function examplesOf(sample: string, isHeldOut: boolean, text: AnnotatedCorpus, labels: TargetLabel[]) {
  const { targets } = findMentions(text);
  return labels.flatMap(({ sentence, passage, stance, targets: [first] }) => {
    const mention = sentence && targets.get(sentence.index)?.find(({ kind, target }) => [kind, target].includes(first));
    if (!sentence || !mention || !stance) return [];
    const pair = [sample, passage, sentence.turn.speaker, first].join();
    return { sample, isHeldOut, passage: `${sample} ${passage}`, pair, stance, text: masked(sentence, mention) };
  });
}

/** A model's outputs for each text. A kept scratch folder saves them under `name`. */
async function outputsOf(name: string, model: string, texts: string[], second?: string): Promise<number[][]> {
  const file = join(scratch, `${name}.json`);
  const saved = new Map<string, number[]>(
    Object.entries(existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {}),
  );
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(scratch, model, "tokenizer.json"), "utf8")), {});
  const run = await session("stance", model, () => join(scratch, model, "model.onnx"));
  for (const text of texts.filter((each) => !saved.has(each))) {
    const { ids } = tokenizer.encode(text.split(" ").slice(0, MAX_WORDS).join(" "), { text_pair: second });
    const { output } = await run({ ids: { shape: [1, ids.length], data: BigInt64Array.from(ids, BigInt) } });
    saved.set(text, [...output]);
  }
  writeFileSync(file, JSON.stringify(Object.fromEntries(saved)));
  return texts.map((text) => saved.get(text)!);
}

const examples: ReturnType<typeof examplesOf> = [];
for (const name of Object.keys(STANCE_SOURCES) as (keyof typeof STANCE_SOURCES)[]) {
  const text = await readStanceSource(name);
  examples.push(...examplesOf(name, false, text, readStanceLabels(name, text)));
}
for (const name of Object.keys(STANCE_SOURCES) as SampleName[]) {
  const text = await readSample(name);
  examples.push(...examplesOf(name, true, text, readTargetLabels(name, text)));
}

peer("stance_export.py");
const texts = examples.map(({ text }) => text);
const features = {
  sentiment: await outputsOf("sentiment", "sentiment", texts),
  embedding: await outputsOf("embedding", "embedding", texts),
  attack: await outputsOf("attack", "inference", texts, HYPOTHESES[0]),
  praise: await outputsOf("praise", "inference", texts, HYPOTHESES[1]),
};
writeFileSync(join(scratch, "stance.json"), JSON.stringify({ examples, features }));
console.log(peer("stance_sklearn.py", "stance.json").stdout);
