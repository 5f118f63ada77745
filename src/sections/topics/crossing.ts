// The other measures, within the sentences on each topic.
import type { TopicEstimate } from "../../figures/charts/topic-shares.js";
import type { Evidence } from "../../figures/evidence.js";
import { estimator } from "../../measures/estimate.js";
import type { Quantity } from "../../measures/quantity.js";
import { memoize } from "../../memoize.js";
import { estimateCells, estimateColumns, type Block, type Part } from "../../report/presentation.js";
import { groupBy, sum } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { Sentence } from "../../text/sentence.js";
import { topicEvidence } from "../shared/speech-evidence.js";
import { EVERYONE, topicCells, topicLabel, type NamedTopics } from "./view.js";

/** With fewer words on a topic, a speaker has no figure for it: one sentence could decide it. */
const MIN_WORDS = 300;

/** The quantities that get a figure, and which of a topic's sentences a click shows. */
const FIGURES: Record<string, { name: string; title: string; evidence: Evidence }> = {
  divisive_rate: {
    name: "topics-divisive",
    title: "On which topics they are divisive",
    evidence: { marks: "divisive" },
  },
  mention_rate: {
    name: "topics-mentions",
    title: "On which topics they turn to the opponent",
    evidence: { mention: "yes" },
  },
};

/** One speaker's sentences on one topic, or everyone's. */
interface Slice {
  speaker?: string;
  party?: string;
  topic: number;
  sentences: Sentence[];
  words: number;
}

function slicesOf({ text, analysis: { topics, sentenceTopics } }: NamedTopics): Slice[] {
  const cut = (all: readonly Sentence[], speaker?: string, party?: string): Slice[] => {
    const byTopic = groupBy(all, ({ index }) => sentenceTopics[index]);
    return topics.flatMap((_, topic) => {
      const sentences = byTopic.get(topic) ?? [];
      const words = sum(sentences.map(({ wordCount }) => wordCount));
      return words >= MIN_WORDS ? { speaker, party, topic, sentences, words } : [];
    });
  };
  const own = text.speakers.flatMap(({ name, party }) => cut(text.bySpeaker.get(name) ?? [], name, party));
  return text.speakers.length > 1 ? [...own, ...cut(text.sentences)] : own;
}

export function crossingPart(view: NamedTopics, quantities: readonly Quantity[]): Part {
  const slices = slicesOf(view);
  const measured = memoize((quantity: Quantity): [Slice, Estimate][] => {
    const of = estimator(view.text.sentences, quantity);
    return slices.flatMap((slice) => {
      const estimate = of(slice.sentences);
      return estimate ? [[slice, estimate]] : [];
    });
  });
  const figure = (quantity: Quantity): Block[] => {
    const rows = measured(quantity).map(([{ speaker, party, topic }, estimate]): TopicEstimate => {
      const who = speaker === undefined ? { group: EVERYONE } : { speaker, party };
      return { ...who, topic: topicLabel(view, topic), ...estimate, evidence: topicEvidence(topic) };
    });
    const { label, unit, digits, percent } = quantity;
    const caption = `Within the sentences on each topic, with 95% intervals; a heat map leaves those to topic-measures.csv. A speaker needs ${MIN_WORDS} words on a topic.`;
    const chart = { type: "topicShares" as const, rows, axis: `${label}, ${unit}`, digits, percent };
    return rows.length > 0 ? [{ kind: "figure", ...FIGURES[quantity.name], caption, chart }] : [];
  };
  const rows = (): ReturnType<Part["tables"][number]["rows"]> =>
    quantities.flatMap((quantity) =>
      measured(quantity).map(([{ speaker, topic, words }, estimate]) => ({
        ...{ speaker, measure: quantity.name, words },
        ...topicCells(view, topic),
        ...estimateCells("value", estimate),
      })),
    );
  const columns = ["speaker", "topic", "name", "measure", ...estimateColumns("value"), "words"];
  return {
    notes: [],
    blocks: quantities.filter(({ name }) => Object.hasOwn(FIGURES, name)).flatMap(figure),
    tables: [{ name: "topic-measures", columns, rows }],
  };
}
