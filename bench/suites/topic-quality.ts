// The default topics beside scikit-learn, BERTopic and clustered embeddings. HUSTINGS_ENCODER names a download of
// Xenova/all-MiniLM-L6-v2, and PYTHON needs bertopic.
// The settings were chosen on the first two corpora, the last and the Bundestag.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { mode, shuffle } from "simple-statistics";
import { annotate, findSignatures, findTopics, readCorpus, type TopicAnalysis } from "../../dist/index.js";
import { DEFAULT_TOPICS, TOP_WORDS } from "../../dist/measures/topics/defaults.js";
import { cutPassages } from "../../dist/measures/topics/passages/cut.js";
import { shortPassages } from "../../dist/measures/topics/passages/material.js";
import { speechesOf } from "../../dist/measures/topics/speeches.js";
import { STABLE } from "../../dist/measures/topics/stability.js";
import { packageFile } from "../../dist/package.js";
import { groupBy, range } from "../../dist/stats/arrays.js";
import { seededRandom } from "../../dist/stats/random.js";
import type { Sentence } from "../../dist/text/sentence.js";
import { embed, embeddedTopics } from "../embedded-topics.js";
import { data, peer, scratch, sheetRows, show } from "../harness.js";

const CORPORA = {
  debates: data("debates/turns.jsonl.gz"),
  "campaign-2016": data("campaign/campaign-2016.jsonl.gz"),
  "campaigns-2008-2020": data("campaign/campaign-2008-2020.jsonl.gz"),
  addresses: packageFile("dist/demo.jsonl.gz"),
  "united-nations": data("united-nations/general-debate.jsonl.gz"),
  commons: data("commons"),
};

/** Embedding is slow, so the methods that need it, and ours beside them, get the same sample of passages. */
const SAMPLE = 2000;

const encoder = process.env.HUSTINGS_ENCODER;
if (!encoder) throw new Error("Set HUSTINGS_ENCODER to a folder that holds Xenova/all-MiniLM-L6-v2.");

/** Top words, and the commonest topic among the sentences of each passage. */
function found({ topics, sentenceTopics }: TopicAnalysis, passages: readonly Sentence[][]): object {
  return {
    words: topics.map(({ words }) => words.slice(0, TOP_WORDS).map(({ spelling }) => spelling)),
    labels: passages.map((own) => (own.length > 0 ? mode(own.map(({ index }) => sentenceTopics[index])) : -1)),
  };
}

async function showOwnScores(name: string, analysis: TopicAnalysis): Promise<void> {
  const { coherence = NaN } = analysis.scores[0];
  show(`${name}: NPMI of terms`, coherence.toFixed(3), { text: "0.25", met: coherence >= 0.25 });
  const stable = analysis.topics.filter(({ stability = 0 }) => stability >= STABLE).length;
  show("  stable topics", `${stable} of ${DEFAULT_TOPICS}`, { text: "4 in 5", met: stable >= 0.8 * DEFAULT_TOPICS });
  const speakers = await findSignatures(analysis);
  for (const fewest of [2, 12]) {
    // Of tied pairs, the report leads with the most stable.
    const stabilities = speakers
      .filter(({ speeches }) => speeches.length >= fewest)
      .map(({ frontier }) => frontier.filter(({ topics }) => topics.length === 2))
      .flatMap((ties) => (ties.length > 0 ? Math.max(...ties.map(({ stability = 0 }) => stability)) : []));
    const holding = stabilities.filter((stability) => stability > 0.5).length;
    show(`  best pairs that hold in most refits, from ${fewest} speeches`, `${holding} of ${stabilities.length}`);
  }
}

for (const [name, path] of Object.entries(CORPORA)) {
  const text = await annotate(await readCorpus([path]));
  // The peers set no greetings aside.
  const analysis = await findTopics(text, { keepGreetings: true });
  await showOwnScores(name, analysis);

  const { sentences, passageStarts } = cutPassages(text, speechesOf(text, analysis.unit));
  const passages = passageStarts.slice(1).map((end, at) => sentences.slice(passageStarts[at], end));
  const texts = passages.map((own) => own.map((sentence) => sentence.text).join(" "));
  const sample = shuffle(range(texts.length), seededRandom(1)).slice(0, SAMPLE);
  const turns = sample.map((passage, at) => {
    const { turn } = passages[passage][0];
    return { ...turn, document: String(at), date: undefined, text: texts[passage], source: { file: name } };
  });
  const small = await annotate({ ...text, turns });
  const speeches = speechesOf(small, "document");
  const sampled = speeches.map(({ document }) => sample[Number(document)]);

  const began = performance.now();
  const sampleTexts = sampled.map((passage) => texts[passage]);
  const vectors = await embed(encoder, sampleTexts, join(scratch, `${name}.vectors`));
  show(
    `  embedding ${sampled.length} of ${texts.length} passages`,
    `${((performance.now() - began) / 1000).toFixed(1)} s`,
  );
  const material = shortPassages(small, speeches, { seeds: [], stopWords: [] });
  const onSample = await findTopics(small, { keepGreetings: true, speechUnit: "document", refits: 0 });
  const methods = {
    hustings: found(analysis, passages),
    "hustings, sample": found(
      onSample,
      speeches.map((speech) => speech.sentences),
    ),
    "embeddings, sample": embeddedTopics(vectors, material, DEFAULT_TOPICS, TOP_WORDS),
  };
  const headings = passages.map(([{ turn }]) => turn.columns.section ?? "");
  writeFileSync(join(scratch, `${name}.json`), JSON.stringify({ texts, sampled, headings, methods }));
}

console.log(peer("topic_quality.py", String(DEFAULT_TOPICS), ...Object.keys(CORPORA)).stdout);

// The recorded answers hold only for items that this run drew too, so a change of method shows as missing items.
const drawn = new Set(sheetRows(join(scratch, "intrusion.csv")).map(({ method, words }) => method + words));
const answered = sheetRows(fileURLToPath(new URL("../topic-intrusion.csv", import.meta.url)));
for (const [method, own] of groupBy(answered, (item) => item.method)) {
  const right = own.filter((item) => item.model_answer === item.intruder).length;
  const stale = own.filter(({ words }) => !drawn.has(method + words)).length;
  show(`Intruders found, model-labelled: ${method}`, `${right} of ${own.length}; ${stale} not drawn in this run`);
}
