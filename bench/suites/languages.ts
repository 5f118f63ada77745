// Sentence boundaries outside English, and the Bundestag's topics beside BERTopic's. PYTHON needs bertopic.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mean } from "simple-statistics";
import { annotate, findTopics, readCorpus } from "../../dist/index.js";
import { DEFAULT_TOPICS, NO_TOPIC } from "../../dist/measures/topics/defaults.js";
import { data, peer, scratch, show } from "../harness.js";
import { CORPORA, scoreBoundaries } from "../sentence-ends.js";

for await (const { language, boundaries, f1, unicodeF1 } of scoreBoundaries()) {
  const target = { text: "0.95", met: f1 >= 0.95 };
  show(`${language}: F1 of ${boundaries} sentence boundaries`, f1.toFixed(3), target);
  show("  by Intl.Segmenter alone", unicodeF1.toFixed(3));
}

type Scores = Record<string, { agreement: number[]; topics: number[] }>;

const BUNDESTAG = data(CORPORA.de);
const score = (file: string): Scores => JSON.parse(peer("agenda_bertopic.py", "score", BUNDESTAG, file).stdout).methods;

if (!existsSync(join(scratch, "bertopic.json"))) peer("agenda_bertopic.py", "fit", BUNDESTAG, "bertopic.json");
const theirs = score("bertopic.json");

const text = await annotate(await readCorpus([BUNDESTAG]));

/** Each speech's largest topic. Those with none are a class of their own. */
async function labels(topics: number): Promise<Record<string, number>> {
  const { speeches } = await findTopics(text, { topics, speechUnit: "document", refits: 0 });
  return Object.fromEntries(
    speeches.map(({ document, shares }) => [
      document,
      shares.some(Boolean) ? shares.indexOf(Math.max(...shares)) : NO_TOPIC,
    ]),
  );
}

// More topics agree better with so many items, so each rival is met with as many topics as it has.
const countOf = ({ topics }: Scores[string]): number => Math.round(mean(topics));
const counts = new Set([DEFAULT_TOPICS, ...Object.values(theirs).map(countOf)]);
const runs: Record<number, Record<string, number>[]> = {};
for (const count of counts) runs[count] = [await labels(count)];
writeFileSync(join(scratch, "hustings.json"), JSON.stringify(runs));
const ours = score("hustings.json");

for (const [method, scores] of Object.entries(theirs)) {
  const rival = mean(scores.agreement);
  const count = countOf(scores);
  const [own] = ours[count].agreement;
  show(method, `AMI ${rival.toFixed(3)} (${scores.agreement.map((each) => each.toFixed(3)).join(", ")})`);
  show(`  hustings, ${count} topics`, `AMI ${own.toFixed(3)}`, { text: "BERTopic's", met: own >= rival });
}
