import { multiply, row } from "../../src/neural/matrix.js";
import { readOutputLayer } from "../../src/neural/output-layer.js";
import { modelArithmetic } from "../../src/neural/compile.js";
import { compileTrunk, runTrunk } from "../../src/neural/trunk.js";
import { range } from "../../src/stats/arrays.js";

/** The loss in nats of each token after the first of each answer, over the whole vocabulary. `folder` is scratch space. */
export async function tokenLosses(model, precision, answers, folder) {
  compileTrunk(model, await modelArithmetic(model, precision), folder);
  const { embedding, bias } = readOutputLayer(
    model.weightFiles,
    model.architecture.embedding,
    range(answers[0].vocabulary),
  );
  const losses = [];
  for (const { ids } of answers) {
    const products = await multiply(
      await runTrunk(folder, { ids: Int32Array.from(ids.slice(0, -1)), kept: Int32Array.from(range(ids.length - 1)) }),
      embedding,
      {
        transposeB: true,
      },
    );
    for (const [at, id] of ids.slice(1).entries()) {
      const logits = row(products, at).map((product, token) => product + bias[token]);
      losses.push(Math.log(logits.reduce((total, logit) => total + Math.exp(logit - logits[id]), 0)));
    }
  }
  return losses;
}
