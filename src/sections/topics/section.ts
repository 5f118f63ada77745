import type { TopicAnalysis } from "../../measures/topics/find-topics.js";
import { REFIT_SHARE, STABLE } from "../../measures/topics/stability.js";
import { counted } from "../../phrases.js";
import { count, fixed, percent } from "../../report/format.js";
import type { Block, Finding, Listing, Presentation } from "../../report/presentation.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { speakerPoints } from "../shared/speakers.js";
import { speechEvidence, topicEvidence } from "../shared/speech-evidence.js";
import { mainPassages, spellings } from "./annotations.js";
import { mainCounts, passageRows, topicTables, topWords } from "./tables.js";

const METHODS = { nmf: "non-negative matrix factorisation", lda: "latent Dirichlet allocation" };

const share = percent(0);
const score = fixed(2);

/** Topics are numbered from 1 wherever people see them. */
const topicLabel = (topic: number, names: readonly string[]): string => `${topic + 1} ${names[topic]}`;

function scoreListing({ scores }: TopicAnalysis): Listing {
  return {
    kind: "listing",
    title: "Numbers of topics compared",
    header: ["Topics", "Relative error", "Mean coherence", "Mean stability"],
    rows: scores.map(({ topics, error, coherence, stability }) => [
      count(topics),
      fixed(3)(error),
      fixed(3)(coherence),
      share(stability),
    ]),
  };
}

function comparison(analysis: TopicAnalysis): Block[] {
  const caption =
    "Look for a number of topics past which coherence stops rising or stability falls away, then read its topics.";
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

function byShare({ topics }: TopicAnalysis, names: readonly string[]): Block {
  const rows = topics.map(({ share }, topic) => {
    return { topic: topicLabel(topic, names), value: share, evidence: topicEvidence(topic) };
  });
  return {
    kind: "figure",
    name: "topics",
    title: "What they talk about",
    caption: "Shares of one fit, with no interval. The table below says how stable each topic is.",
    chart: { type: "topicBars", rows, axis: "Share of all the speeches' weight", digits: 0, percent: true },
    evidence: {},
  };
}

function byDate(text: AnnotatedCorpus, { topics, speeches, unit }: TopicAnalysis, names: readonly string[]): Block[] {
  const labels = topics.map((_, topic) => topicLabel(topic, names));
  const mains = speeches.flatMap((speech) =>
    speech.date ? speech.mainTopics.map((topic) => ({ ...speech, topic })) : [],
  );
  const rows = speakerPoints(text, mains, (main) => ({
    topic: labels[main.topic],
    date: main.date!,
    document: main.document,
    value: main.shares[main.topic],
    evidence: { ...speechEvidence([main], unit), ...topicEvidence(main.topic) },
  }));
  const figure: Block = {
    kind: "figure",
    name: "topics-by-date",
    title: "Main topics by date",
    caption: "A bubble for each main topic of each dated speech. Its area is the topic's share of the speech.",
    chart: { type: "topicsByDate", rows, topics: labels, axis: "Share of the speech", digits: 0, percent: true },
    evidence: {},
  };
  return rows.length > 0 ? [figure] : [];
}

function largestTopic({ topics, refits }: TopicAnalysis, names: readonly string[]): Finding[] {
  if (topics.length < 2) return [];
  const top = topics.reduce((a, b) => (b.share > a.share ? b : a));
  const certainty =
    top.stability === undefined
      ? "Its stability was not tested."
      : `It comes back in ${share(top.stability)} of ${counted(refits.length, "refit")} to samples of the speeches.`;
  const name = names[topics.indexOf(top)];
  const text = `The largest of ${topics.length} topics is “${name}”, with ${share(top.share)} of the weight.`;
  return [{ text, detail: certainty, evidence: topicEvidence(topics.indexOf(top)) }];
}

function account({ method, speeches, topics, lemmas, refits }: TopicAnalysis): string {
  const source = method === "given" ? "from the weights given" : `by ${METHODS[method]} of ${counted(lemmas, "lemma")}`;
  const fit = `${counted(topics.length, "topic")} in ${count(speeches.length)} speeches, ${source}.`;
  if (refits.length === 0) return fit;
  const stable = topics.filter(({ stability = 0 }) => stability >= STABLE).length;
  return `${fit} Stability is the share of ${counted(refits.length, "refit")}, each to ${share(REFIT_SHARE)} of the speeches, in which a topic comes back with nearly the same words. Stable topics, at ${share(STABLE)} or more: ${stable} of ${topics.length}.`;
}

/** Gautrais et al.'s Table 1 and Figure 2, with each topic's stability. */
export function topicsSection(
  text: AnnotatedCorpus,
  analysis: TopicAnalysis,
  names: readonly string[],
  nameNotes: readonly string[],
): Presentation {
  const { topics, scores, unit } = analysis;
  const counts = mainCounts(analysis);
  const listing: Listing = {
    kind: "listing",
    title: "Topics",
    header: ["", "Name", "Top words", "Share", "Main in", "Coherence", "Stability"],
    rows: topics.map((topic, at) => [
      count(at + 1),
      names[at],
      topWords(topic).join(", "),
      share(topic.share),
      count(counts[at]),
      score(topic.coherence),
      share(topic.stability),
    ]),
    evidence: topics.map((_, topic) => topicEvidence(topic)),
  };
  const passages = passageRows(text, analysis, names);
  const passageListing: Listing = {
    kind: "listing",
    title: "Representative passages",
    folded: true,
    header: ["Topic", "Speaker", "Date", "Passage"],
    rows: passages.map(({ topic, speaker, date, document, text }) => [
      topicLabel(topic - 1, names),
      speaker,
      date ?? document,
      text,
    ]),
    evidence: passages.map(({ sentence }) => ({ sentence })),
  };
  const isCompared = scores.some((each) => each.topics !== topics.length);
  const fitted: Block[] =
    topics.length === 0
      ? []
      : [
          { kind: "paragraph", text: account(analysis) },
          byShare(analysis, names),
          listing,
          ...byDate(text, analysis, names),
          passageListing,
        ];
  const grouping =
    unit === "document"
      ? []
      : [`In topics and signatures, a speech is all that one speaker said in one ${unit}. --speech-unit changes this.`];
  return {
    title: "Topics",
    group: "Subjects",
    introduction:
      "A topic is a group of nouns and adjectives that tend to come in the same speeches. It can reflect a manner of speaking or an occasion as well as a subject, so read its passages before naming it in topic-names.csv.",
    notes: [...grouping, ...analysis.notes, ...nameNotes],
    summary: isCompared ? scoreListing(analysis) : topics.length > 0 ? listing : undefined,
    blocks: [...fitted, ...(isCompared ? comparison(analysis) : [])],
    findings: largestTopic(analysis, names),
    method: {
      text: `Following Gautrais et al. (2017), topics are found in the nouns and adjectives of each speech, and a speech's main topics are the heavier of two groups of its weights. ${account(analysis)}`,
      facts: [["A speech", `all that one speaker said in one ${unit}`]],
    },
    annotations() {
      const passages = mainPassages(text, analysis);
      return {
        topics: spellings(text, analysis).map((words, at) => ({ name: names[at], words, passages: passages[at] })),
      };
    },
    tables: topicTables(analysis, names, passages),
  };
}
