// Random groups of countries should not be said to differ on a topic.
import { annotate, findTopics, readCorpus } from "../../dist/index.js";
import { prevalencePart, groupingBy } from "../../dist/sections/topics/prevalence.js";
import { range } from "../../dist/stats/arrays.js";
import { seededRandom } from "../../dist/stats/random.js";
import { data, show } from "../harness.js";

const DEALS = 40;
/** Of the countries, in the smaller group. */
const SHARE = 0.2;

const text = await annotate(await readCorpus([data("united-nations/general-debate.jsonl.gz")]));
// Without refits no topic is passed over as unstable, which is the harder test.
const analysis = await findTopics(text, { refits: 0 });
const view = { text, analysis, names: analysis.topics.map((_, topic) => String(topic + 1)) };
const random = seededRandom(1);
const wrong = range(DEALS).filter(() => {
  const sides = new Map(text.speakers.map(({ name }) => [name, random() < SHARE ? "few" : "many"]));
  for (const turn of text.turns) turn.columns = { ...turn.columns, side: sides.get(turn.speaker) ?? "" };
  const { findings = [] } = prevalencePart(view, groupingBy(text, "side"));
  return findings.some(({ detail }) => detail?.includes("largest clear difference"));
});
show("Random groups with a clear difference on some topic", `${wrong.length} of ${DEALS}`, {
  text: "5%, or 10% by chance",
  met: wrong.length <= 0.1 * DEALS,
});
