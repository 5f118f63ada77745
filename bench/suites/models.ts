// Each token's loss beside PyTorch's, on masked passages of the debates. `HUSTINGS_MODELS` lists the models.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { annotate, readCorpus } from "../../dist/index.js";
import { ENGLISH } from "../../dist/language/languages.js";
import { modelText } from "../../dist/measures/uniqueness/design/model-text.js";
import { fetchModel, identifyModel } from "../../dist/neural/models/model.js";
import { loadTokenizer } from "../../dist/neural/models/tokenizer.js";
import { range, sum } from "../../dist/stats/arrays.js";
import { tokenLosses } from "../../tests/support/token-losses.js";
import { data, peer, scratch, show } from "../harness.js";

const WINDOWS = 8;
const MODELS = process.env.HUSTINGS_MODELS ?? "openai-community/gpt2,HuggingFaceTB/SmolLM2-135M";

const { sentences } = await annotate(await readCorpus([data("debates/turns.jsonl.gz")]));
const passages = range(WINDOWS).map((index) => {
  const start = Math.floor((index * sentences.length) / WINDOWS);
  return sentences
    .slice(start, start + 40)
    .map((sentence) => ` ${modelText(sentence, ENGLISH.fillers).text}`)
    .join("");
});
writeFileSync(join(scratch, "texts.json"), JSON.stringify(passages));

for (const name of MODELS.split(",")) {
  const model = await fetchModel(await identifyModel(name));
  peer("token_losses.py", name, String(model.architecture.startToken), "texts.json", "losses.json");
  const answers: { text: string; ids: number[]; losses: number[] }[] = JSON.parse(
    readFileSync(join(scratch, "losses.json"), "utf8"),
  );
  const expected = answers.flatMap(({ losses }) => losses);
  const losses = (precision: string): Promise<number[]> =>
    tokenLosses(model, precision, answers, join(scratch, name, precision));

  const { encode } = loadTokenizer(model.tokenizerFile);
  const same = answers.every(({ text, ids }) => String(encode(text).slice(0, ids.length - 1)) === String(ids.slice(1)));
  show(`${name}: tokens`, String(expected.length), { text: "the same as transformers'", met: same });
  const worst = Math.max(...(await losses("fp32")).map((loss, at) => Math.abs(loss - expected[at])));
  show("  fp32: worst token loss", worst.toExponential(1), { text: "1e-3", met: worst < 1e-3 });
  const drift = sum(await losses("int8")) / sum(expected) - 1;
  show("  int8: mean loss", `${(100 * drift).toFixed(2)}%`, { text: "0.5%", met: Math.abs(drift) < 0.005 });
}
