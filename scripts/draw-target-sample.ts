// Prints a sample's passages in context, with none of the program's answers. Its rows go to standard error.
import { sample } from "simple-statistics";
import { range } from "../src/stats/arrays.js";
import { seededRandom } from "../src/stats/random.js";
import { digestOf, readSample, readTargetLabels, SAMPLES, type SampleName } from "./target-labels.js";

const CONTEXT = 5;

const name = process.argv[2] as SampleName;
const design = SAMPLES[name];
const { passages, length } = design;
const text = await readSample(name);
const { sentences } = text;
const earlier = "after" in design ? readTargetLabels(design.after, text) : [];
const taken = new Set(earlier.map(({ sentence }) => sentence && Math.floor(sentence.index / length)));
const free = range(Math.floor(sentences.length / length)).filter((block) => !taken.has(block));
const blocks = sample(free, passages, seededRandom(1)).sort((a, b) => a - b);

const positions: string[] = [];
let row = 0;
for (const [passage, block] of blocks.entries()) {
  const start = block * length;
  const shown = sentences.slice(Math.max(0, start - CONTEXT), start + length);
  const isDrawn = ({ index, turn }: (typeof shown)[number]): boolean => index >= start && turn.compared;
  for (const each of shown.filter(isDrawn))
    positions.push([each.turn.document, each.line, digestOf(each), passage].join());
  const { document, columns } = sentences[start].turn;
  const lines = shown.map((each, at) => {
    const { speaker, party } = each.turn;
    const label = speaker === shown[at - 1]?.turn.speaker ? "" : `\n${speaker}${party ? ` (${party})` : ""}: `;
    return `${label}${isDrawn(each) ? `[${++row}] ` : ""}${each.text}`;
  });
  console.log(`\n# ${document} ${columns.section ?? ""}${lines.join(" ")}`);
}
console.error(positions.join("\n"));
