// Prints a sample's passages in context, with none of the program's answers. `--positions` prints its rows instead.
import { sample } from "simple-statistics";
import { range } from "../src/stats/arrays.js";
import { seededRandom } from "../src/stats/random.js";
import { digestOf, readSample, SAMPLES, type SampleName } from "./target-labels.js";

const CONTEXT = 5;

const name = process.argv[2] as SampleName;
const { passages, length } = SAMPLES[name];
const { sentences } = await readSample(name);
const blocks = sample(range(Math.floor(sentences.length / length)), passages, seededRandom(1)).sort((a, b) => a - b);

let row = 0;
for (const [passage, block] of blocks.entries()) {
  const start = block * length;
  const shown = sentences.slice(Math.max(0, start - CONTEXT), start + length);
  const isDrawn = ({ index, turn }: (typeof shown)[number]): boolean => index >= start && turn.compared;
  if (process.argv.includes("--positions")) {
    for (const each of shown.filter(isDrawn))
      console.log([each.turn.document, each.line, digestOf(each), passage].join());
    continue;
  }
  const { document, columns } = sentences[start].turn;
  const lines = shown.map((each, at) => {
    const { speaker, party } = each.turn;
    const label = speaker === shown[at - 1]?.turn.speaker ? "" : `\n${speaker}${party ? ` (${party})` : ""}: `;
    return `${label}${isDrawn(each) ? `[${++row}] ` : ""}${each.text}`;
  });
  console.log(`\n# ${document} ${columns.section ?? ""}${lines.join(" ")}`);
}
