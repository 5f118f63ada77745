// The default topics and their signatures, beside scikit-learn, and on a corpus and a tenth of it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { median } from "simple-statistics";
import { annotate, readCorpus } from "../../dist/index.js";
import { DEFAULT_REFITS, DEFAULT_TOPICS } from "../../dist/measures/topics/defaults.js";
import { fitTopics } from "../../dist/measures/topics/models/fit.js";
import { shortPassages } from "../../dist/measures/topics/passages/material.js";
import { speechesOf } from "../../dist/measures/topics/speeches.js";
import { range } from "../../dist/stats/arrays.js";
import { cost, data, hustings, peer, scratch, show, type Timing } from "../harness.js";

const signatures = (input: string, study: string): Timing => hustings("signatures", input, "--out", study, "--quiet");

const debates = data("debates/turns.jsonl.gz");
const ours = signatures(debates, "passages-debates");
show("The debates to signatures, with refits", cost(ours), { text: "10 s", met: ours.seconds < 10 });
const theirs = peer("topics_passages.py", debates, String(DEFAULT_TOPICS), String(DEFAULT_REFITS));
show("  scikit-learn's fit and refits alone", cost(theirs));

const text = await annotate(await readCorpus([debates]));
const material = shortPassages(text, speechesOf(text, "document"), { seeds: [], stopWords: [] });
const seconds = range(5).map((seed) => {
  const began = performance.now();
  fitTopics({ data: material.data, topics: DEFAULT_TOPICS, seed });
  return (performance.now() - began) / 1000;
});
const [ourFit, theirFit] = [seconds, JSON.parse(theirs.stdout).slice(1)].map(median);
show("One refit, median", `${ourFit.toFixed(2)} s against ${theirFit.toFixed(2)} s`, {
  text: "2x",
  met: theirFit >= 2 * ourFit,
});

const campaigns = data("campaign/campaign-2008-2020.jsonl.gz");
const rows = gunzipSync(readFileSync(campaigns)).toString().trim().split("\n");
const tenth = join(scratch, "tenth.jsonl");
writeFileSync(tenth, rows.filter((_, row) => row % 10 === 0).join("\n"));
const small = signatures(tenth, "passages-tenth");
const large = signatures(campaigns, "passages-whole");
show("A tenth of the campaigns of 2008-2020", cost(small));
show(`All ${rows.length} speeches`, cost(large), {
  text: "ten times that",
  met: large.seconds <= 10 * small.seconds && large.megabytes <= 10 * small.megabytes,
});
