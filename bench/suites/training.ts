// The losses of 20 steps of training all of GPT-2, beside PyTorch's. About two minutes.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { trainingLosses } from "../../tests/support/training.js";
import { device, peer, scratch, show, modelName } from "../harness.js";
import { asFile, blocks, ids, model } from "../model-work.js";

const steps = {
  schedule: { learningRate: 5e-5, warmUp: 4, clip: 1, weightDecay: 0.01 },
  batches: blocks(ids, 20, 64).map((block) => [block]),
};
peer("training_losses.py", modelName, asFile("steps.json", steps), "losses.json");
const expected: number[] = JSON.parse(readFileSync(join(scratch, "losses.json"), "utf8"));
for (const precision of device === "cpu" ? ["fp32", "int8"] : ["fp32"]) {
  const placement = { device, threads: availableParallelism() };
  const losses = await trainingLosses(model, steps, join(scratch, precision), { precision, placement });
  const worst = Math.max(...losses.map((loss, step) => Math.abs(loss - expected[step])));
  show(
    `20 steps in ${precision} on ${device}: worst gap from PyTorch's loss`,
    worst.toExponential(1),
    precision === "fp32" && device !== "cuda" ? { text: "1e-3", met: worst < 1e-3 } : undefined,
  );
}
