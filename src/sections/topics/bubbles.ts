import { DAY_MILLISECONDS } from "../../dates.js";
import type { Block } from "../../report/presentation.js";
import { speakerPoints } from "../shared/speakers.js";
import { speechEvidence, topicEvidence } from "../shared/speech-evidence.js";
import { topicLabel, type NamedTopics } from "./view.js";

/** About how many bubbles fit side by side, and the share of them that may cover another. */
const LEGIBLE = { across: 100, covered: 0.4 };

/** Gautrais et al.'s Figure 2. Where its bubbles would hide each other, the figure of topics over time serves instead. */
export function bubbleFigure(view: NamedTopics): Block[] {
  const { topics, speeches, unit } = view.analysis;
  const mains = speeches.flatMap((speech) =>
    speech.date ? speech.mainTopics.map((topic) => ({ ...speech, topic })) : [],
  );
  if (mains.length === 0) return [];
  const rows = speakerPoints(view.text, mains, (main) => ({
    topic: topicLabel(view, main.topic),
    date: main.date!,
    document: main.document,
    value: main.shares[main.topic],
    evidence: { ...speechEvidence([main], unit), ...topicEvidence(main.topic) },
  }));
  const first = Date.parse(rows[0].date);
  const step = Math.max(DAY_MILLISECONDS, (Date.parse(rows[rows.length - 1].date) - first) / LEGIBLE.across);
  const spots = new Set(
    rows.map(({ topic, party, date }) => [topic, party, Math.round((Date.parse(date) - first) / step)].join()),
  );
  if (spots.size < (1 - LEGIBLE.covered) * rows.length) return [];
  const labels = topics.map((_, topic) => topicLabel(view, topic));
  return [
    {
      kind: "figure",
      name: "topics-by-date",
      title: "Main topics by date",
      caption: "A bubble for each main topic of each dated speech. Its area is the topic's share of the speech.",
      chart: { type: "topicsByDate", rows, topics: labels, axis: "Share of the speech", digits: 0, percent: true },
      evidence: {},
    },
  ];
}
