// The paper recipe on the debates. On the GPU that `HUSTINGS_DEVICE` names it has its own settings, and takes ten minutes.
// On a processor it has one epoch of the candidates' text and one swap, and takes about half an hour.
import { sum } from "../../dist/stats/arrays.js";
import { cost, data, device, hustings, show } from "../harness.js";
import { showSpeakers } from "../studies.js";

// One epoch has about 150 steps, so the warm-up is cut to a tenth, as the epochs are.
const SHORT = "--epochs 1 --warm-up 50 --train-on compared --swaps 1 --overlap 96 --no-held-out".split(" ");
const common = ["analyze", data("debates/turns.jsonl.gz"), "--out", "debates", "--only", "uniqueness"];
const run = hustings(...common, "--recipe", "paper", ...(device === "cpu" ? SHORT : ["--device", device]));
show(`analyze --recipe paper on ${device}`, cost(run));
const steps: { loss: number }[] = JSON.parse(
  hustings("uniqueness", "debates", "--table", "uniqueness-training", "--json").stdout,
);
const meanLoss = (some: typeof steps): string => (sum(some.map(({ loss }) => loss)) / some.length).toFixed(2);
show(
  `  bits a token in the first and last 10 of ${steps.length} steps`,
  `${meanLoss(steps.slice(0, 10))}, ${meanLoss(steps.slice(-10))}`,
);
showSpeakers("debates");
