// Sentences' topics against model-labelled ones. The sentences were drawn by their words, and a label is the first word
// of one of the default topics, so the labels must be made again when those change.
import { annotate, findTopics, readCorpus } from "../../dist/index.js";
import { packageFile } from "../../dist/package.js";
import { data, sheetRows, show } from "../harness.js";

const CORPORA = {
  addresses: packageFile("dist/demo.jsonl.gz"),
  "united-nations": data("united-nations/general-debate.jsonl.gz"),
};

const labels = sheetRows(packageFile("bench/topic-sentences.csv"));

const pairs: { found: string; labelled: string }[] = [];
for (const [name, path] of Object.entries(CORPORA)) {
  const { topics, sentenceTopics } = await findTopics(await annotate(await readCorpus([path])), { refits: 0 });
  const firstWords = topics.map(({ words }) => words[0].spelling);
  for (const { sentence, model_answer: labelled } of labels.filter(({ corpus }) => corpus === name)) {
    if (labelled && !firstWords.includes(labelled)) throw new Error(`No topic of ${name} now opens with ${labelled}.`);
    pairs.push({ found: firstWords[sentenceTopics[Number(sentence)]] ?? "", labelled });
  }
}
const count = (isSo: (pair: (typeof pairs)[number]) => unknown): string =>
  `${pairs.filter(isSo).length} of ${pairs.length}`;
show(
  "The same topic, or both none",
  count(({ found, labelled }) => found === labelled),
);
show(
  "Another topic",
  count(({ found, labelled }) => found && labelled && found !== labelled),
);
show(
  "A topic, where the label has none",
  count(({ found, labelled }) => found && !labelled),
);
show(
  "None, where the label has a topic",
  count(({ found, labelled }) => !found && labelled),
);
