import type { Quantity } from "../../measures/quantity.js";
import type { TopicAnalysis } from "../../measures/topics/analysis.js";
import { topicRatios } from "../../measures/topics/prevalence.js";
import { REFIT_SHARE, STABLE } from "../../measures/topics/stability.js";
import { counted } from "../../phrases.js";
import { count, fixed, percent } from "../../report/format.js";
import type { Block, Finding, Listing, Presentation } from "../../report/presentation.js";
import { sum } from "../../stats/arrays.js";
import { topicEvidence } from "../shared/speech-evidence.js";
import { bubbleFigure } from "./bubbles.js";
import { crossingPart } from "./crossing.js";
import { prevalencePart, type Grouping } from "./prevalence.js";
import { mainCounts, passageRows, topicTables, topWords } from "./tables.js";
import { topicLabel, type NamedTopics } from "./view.js";

const OF_SPEECHES =
  "Following Gautrais et al. (2017), topics are found in the nouns and adjectives of each whole speech, by";
const METHODS: Record<TopicAnalysis["method"], string> = {
  passages:
    "Topics are found by clustering passages of about 120 words on their weighted nouns, adjectives and phrases, starting from the themes that explain most. Each sentence takes the topic closest to it and its neighbours, or none.",
  nmf: `${OF_SPEECHES} non-negative matrix factorisation.`,
  lda: `${OF_SPEECHES} latent Dirichlet allocation.`,
  given: "The topics and their weights in each speech were given.",
};

const share = percent(0);
const score = fixed(2);

function scoreListing({ scores }: TopicAnalysis): Listing {
  return {
    kind: "listing",
    title: "Numbers of topics compared",
    header: ["Topics", "Mean coherence", "Mean stability", "Words covered", "Suggested"],
    rows: scores.map(({ topics, coherence, stability, coverage, suggested }) => [
      count(topics),
      fixed(3)(coherence),
      share(stability),
      share(coverage),
      suggested ? "yes" : "",
    ]),
  };
}

function comparison(analysis: TopicAnalysis): Block[] {
  const caption =
    "The suggested number has the highest product of these two and the share of words covered. Read its topics before you settle on it.";
  const rows = (["coherence", "stability"] as const).flatMap((name) =>
    analysis.scores.flatMap(({ topics, [name]: value }) =>
      value === undefined ? [] : { topics, score: `Mean ${name}`, value },
    ),
  );
  const chart = { type: "topicCounts" as const, rows, axis: "Mean over the topics", digits: 3 };
  return [
    { kind: "figure", name: "topic-counts", title: "Choosing the number of topics", caption, chart },
    scoreListing(analysis),
  ];
}

function largestTopic({ analysis: { topics, refits, sampled }, names }: NamedTopics): Finding[] {
  if (topics.length < 2) return [];
  const top = topics.reduce((a, b) => (b.share > a.share ? b : a));
  const detail =
    top.stability === undefined
      ? "Its stability was not tested."
      : `It comes back in ${share(top.stability)} of ${counted(refits.length, "refit")} to samples of the ${sampled}.`;
  const text = `The largest of ${topics.length} topics is “${names[topics.indexOf(top)]}”, with ${share(top.share)} of what was said.`;
  return [{ text, detail, evidence: topicEvidence(topics.indexOf(top)) }];
}

function account({ speeches, topics, fitted, lemmas, refits, sampled }: TopicAnalysis): string {
  const kept = topics.flatMap(({ parts }) => parts).length;
  const rest = 1 - sum(topics.map((topic) => topic.share));
  const stable = topics.filter(({ stability = 0 }) => stability >= STABLE).length;
  return [
    `There are ${counted(topics.length, "topic")} in ${count(speeches.length)} speeches, over ${counted(lemmas, "term")}.`,
    fitted.length > topics.length &&
      `Of ${fitted.length} that were fitted, ${fitted.length - kept} were set aside and ${kept - topics.length} merged into others.`,
    rest >= 0.005 && `${share(rest)} of the words are on none of them, such as greetings, fillers and minor subjects.`,
    refits.length > 0 &&
      `Stability is the share of ${counted(refits.length, "refit")}, each to ${share(REFIT_SHARE)} of the ${sampled}, in which a topic comes back with nearly the same words. Stable topics, at ${share(STABLE)} or more: ${stable} of ${topics.length}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function topicListing({ analysis, names }: NamedTopics): Listing {
  const counts = mainCounts(analysis);
  return {
    kind: "listing",
    title: "Topics",
    header: ["", "Name", "Top words", "Share", "Main in", "Coherence", "Stability"],
    rows: analysis.topics.map((topic, at) => [
      count(at + 1),
      names[at],
      topWords(topic)
        .map(({ spelling }) => spelling)
        .join(", "),
      share(topic.share),
      count(counts[at]),
      score(topic.coherence),
      share(topic.stability),
    ]),
    evidence: analysis.topics.map((_, topic) => topicEvidence(topic)),
  };
}

function passageListing(view: NamedTopics): Listing {
  const passages = passageRows(view);
  return {
    kind: "listing",
    title: "Each topic's most typical passages",
    folded: true,
    header: ["Topic", "Speaker", "Date", "Passage"],
    rows: passages.map(({ topic, speaker, date, document, text }) => [
      topicLabel(view, topic - 1),
      speaker,
      date ?? document,
      text,
    ]),
    evidence: passages.map(({ sentence }) => ({ sentence })),
  };
}

export const topicQuantities = ({ text, analysis, names }: NamedTopics): Quantity[] =>
  topicRatios(text, analysis).map((ratio, topic) => ({
    ...{ name: `topic_${topic + 1}`, label: names[topic], family: "Topics" },
    ...{ unit: "of words", digits: 1, percent: true },
    ...ratio,
  }));

/** `quantities` are those of the other measures, which are crossed with the topics. */
export function topicsSection(
  view: NamedTopics,
  grouping: Grouping,
  quantities: readonly Quantity[],
  nameNotes: readonly string[],
): Presentation {
  const { analysis, names } = view;
  const { topics, fitted, scores, unit, sentenceTopics } = analysis;
  const listing = topicListing(view);
  const isCompared = scores.some((each) => each.topics !== fitted.length);
  const prevalence = prevalencePart(view, grouping);
  const crossing = crossingPart(view, quantities);
  const [overall, ...shares] = prevalence.blocks;
  const described: Block[] = [{ kind: "paragraph", text: account(analysis) }, overall, listing, passageListing(view)];
  const blocks = topics.length > 0 ? [...described, ...shares, ...bubbleFigure(view), ...crossing.blocks] : [];
  const unitNotes =
    unit === "document"
      ? []
      : [`In topics and signatures, a speech is all that one speaker said in one ${unit}. --speech-unit changes this.`];
  return {
    title: "Topics",
    group: "Subjects",
    introduction:
      "A topic is a group of words and phrases that tend to come together. It can reflect a manner of speaking or an occasion as well as an issue, so read its passages before naming it in topic-names.csv.",
    notes: [...unitNotes, ...analysis.notes, ...nameNotes],
    summary: isCompared ? scoreListing(analysis) : topics.length > 0 ? listing : undefined,
    blocks: [...blocks, ...(isCompared ? comparison(analysis) : [])],
    findings: [...prevalence.findings!, ...largestTopic(view)].slice(0, 2),
    method: {
      text: `${METHODS[analysis.method]} A speech's main topics are the heavier of two groups of its shares. ${account(analysis)}`,
      facts: [["A speech", `all that one speaker said in one ${unit}`]],
    },
    annotations: () => ({
      topics: {
        named: topics.map((topic, at) => ({
          name: names[at],
          words: topWords(topic).flatMap((each) => each.spellings),
        })),
        ofSentence: sentenceTopics,
        groupOf: grouping.of,
      },
    }),
    quantities: () => topicQuantities(view),
    sentenceColumns: {
      topic: ({ index }) => sentenceTopics[index] + 1 || undefined,
      topic_name: ({ index }) => names[sentenceTopics[index]],
    },
    tables: [...topicTables(view), ...prevalence.tables, ...crossing.tables],
  };
}
