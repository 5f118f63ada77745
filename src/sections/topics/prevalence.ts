// Who talks about which topic, and when.
import { comparedAs, type Turn } from "../../corpus/corpus.js";
import { fieldsOf, type Field } from "../../corpus/selection/conditions.js";
import { UserError } from "../../errors.js";
import type { TopicEstimate } from "../../figures/charts/topic-shares.js";
import type { TopicPeriod } from "../../figures/charts/topic-trends.js";
import { byPeriod, periodFor, topicShares } from "../../measures/topics/prevalence.js";
import { STABLE } from "../../measures/topics/stability.js";
import { memoize } from "../../memoize.js";
import { percent, withInterval } from "../../report/format.js";
import { estimateCells, estimateColumns } from "../../report/presentation.js";
import type { Block, Figure, Finding, Part, Table } from "../../report/presentation.js";
import { groupBy, singleOut, sum } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import { isClearlyAbove } from "../../stats/order.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";
import { topicEvidence } from "../shared/speech-evidence.js";
import { EVERYONE, topicCells, topicLabel, type NamedTopics } from "./view.js";

/** How many groups a figure can show: as rows of a heat map, and as lines. The table has them all. */
const SHOWN = { rows: 40, lines: 4 };

const share = percent(0);

/** What shares are given by. Where text is grouped, `speaker` means the groups, as it does in every table. */
export interface Grouping {
  name: string;
  of: Field;
}

export function groupingBy(text: AnnotatedCorpus, typed: string): Grouping {
  const name = typed.trim().normalize().toLowerCase();
  const fields = fieldsOf(text).set("speaker", comparedAs);
  if (fields.has(name)) return { name, of: fields.get(name)! };
  throw new UserError(`Cannot give topics by "${typed}". The fields are ${[...fields.keys()].join(", ")}.`);
}

interface Group {
  by: string;
  name: string;
  party?: string;
  sentences: Sentence[];
}

const isColumn = (by: string): boolean => by !== "speaker" && by !== "all";

const wordsIn = (sentences: readonly Sentence[]): number => sum(sentences.map(({ wordCount }) => wordCount));

/** The largest first. Text with no value belongs to no group. */
function groupsOf(text: AnnotatedCorpus, compared: readonly Sentence[], { name: by, of }: Grouping): Group[] {
  const partyOf = fieldsOf(text).get("party")!;
  const valueOf = memoize((turn: Turn) => of(turn));
  const groups = [...groupBy(compared, ({ turn }) => valueOf(turn))].flatMap(([name, sentences]) => {
    const parties = new Set(sentences.map(({ turn }) => partyOf(turn)));
    return name ? { by, name, party: singleOut([...parties]), sentences, words: wordsIn(sentences) } : [];
  });
  return groups.sort((a, b) => b.words - a.words);
}

/** Each topic's share of a group's words, in all or in one period. */
interface Shares extends Omit<Group, "sentences"> {
  date?: string;
  words: number;
  estimates: Estimate[];
}

const plotted = (view: NamedTopics, { by, name, party, estimates }: Shares): TopicEstimate[] =>
  estimates.map((estimate, topic) => ({
    ...(by === "speaker" ? { speaker: name } : { group: name }),
    party,
    topic: topicLabel(view, topic),
    ...estimate,
    evidence: { ...topicEvidence(topic), ...(isColumn(by) && { group: name }) },
  }));

const AXIS = { axis: "Share of the words", digits: 0, percent: true };

function sharesFigure(name: string, title: string, rows: TopicEstimate[], remark = ""): Figure {
  const caption = `Each topic's share of what was said, with its 95% interval; a heat map leaves those to topic-shares.csv. The rest has no topic.${remark}`;
  return { kind: "figure", name, title, caption, chart: { type: "topicShares", rows, ...AXIS }, evidence: {} };
}

/**
 * Of the pairs whose order is clear, allowing for how many are looked through, the one that differs most. An unstable
 * topic is no headline.
 */
function widestGap<Row extends TopicEstimate>(view: NamedTopics, pairs: [Row, Row][]): [Row, Row] | undefined {
  const isSound = ({ evidence }: Row): boolean =>
    (view.analysis.topics[evidence!.topics![0] - 1].stability ?? 1) >= STABLE;
  // So many things have at least this many pairs.
  const things = Math.ceil(Math.sqrt(2 * pairs.length)) + 1;
  const gap = ([a, b]: [Row, Row]): number => Math.abs(a.value - b.value);
  return pairs
    .filter(([a, b]) => isSound(a) && (isClearlyAbove(a, b, things) || isClearlyAbove(b, a, things)))
    .sort((a, b) => gap(b) - gap(a))[0];
}

const whoIs = ({ speaker, group }: TopicEstimate): string => speaker ?? group!;
const nameOf = ({ names }: NamedTopics, { evidence }: TopicEstimate): string => names[evidence!.topics![0] - 1];

function changeFinding(view: NamedTopics, rows: TopicPeriod[]): Finding[] {
  const series = [...groupBy(rows, (row) => `${row.topic}\n${whoIs(row)}`).values()];
  const ends = series.flatMap((own): [TopicPeriod, TopicPeriod][] => (own.length > 1 ? [[own[0], own.at(-1)!]] : []));
  const [first, last] = widestGap(view, ends) ?? [];
  if (!first || !last) return [];
  const whose = last.group === EVERYONE ? "all that was said" : `the words of ${whoIs(last)}`;
  const change = `${last.value > first.value ? "rose" : "fell"} from ${share(first.value)} to ${share(last.value)}`;
  const higher = last.value > first.value ? last : first;
  return [
    {
      text: `“${nameOf(view, last)}” ${change} of ${whose} between ${first.date} and ${last.date}.`,
      detail: `${first.date}: ${withInterval(first, share)}. ${last.date}: ${withInterval(last, share)}. It is the largest clear change from a first period to a last.`,
      evidence: { speaker: higher.speaker, ...higher.evidence },
    },
  ];
}

function contrastFinding(view: NamedTopics, rows: TopicEstimate[]): Finding[] {
  const pairs = [...groupBy(rows, ({ topic }) => topic).values()].flatMap((own) =>
    own.flatMap((a, at) => own.slice(at + 1).map((b): [TopicEstimate, TopicEstimate] => [a, b])),
  );
  const [more, less] = widestGap(view, pairs)?.sort((a, b) => b.value - a.value) ?? [];
  if (!more || !less) return [];
  return [
    {
      text: `“${nameOf(view, more)}” takes ${share(more.value)} of the words of ${whoIs(more)}, and ${share(less.value)} of those of ${whoIs(less)}.`,
      detail: `${whoIs(more)}: ${withInterval(more, share)}. ${whoIs(less)}: ${withInterval(less, share)}. It is the largest clear difference between them.`,
      evidence: { speaker: more.speaker, ...more.evidence },
    },
  ];
}

/** `chosen` is the grouping that the user asked for, or else parties. */
export function prevalencePart(view: NamedTopics, chosen: Grouping): Part {
  const { text, analysis } = view;
  const compared = text.sentences.filter(({ turn }) => turn.compared);
  const sharesOf = topicShares(text, analysis);
  const measure = ({ by, name, party }: Group, sentences: Sentence[]): Shares => {
    return { by, name, party, words: wordsIn(sentences), estimates: sharesOf(sentences, isColumn(by)) };
  };
  // The figures, findings and tables ask for the same groups.
  const overall = memoize((group: Group) => measure(group, group.sentences));
  const rowsOf = (group: Group): TopicEstimate[] => plotted(view, overall(group));
  const groupsBy = memoize((name: string) => groupsOf(text, compared, groupingBy(text, name)));
  const everyone: Group = { by: "all", name: EVERYONE, sentences: compared };
  const speakers = groupsBy("speaker");
  const groups = chosen.name === "speaker" ? [] : groupsBy(chosen.name);
  const period = periodFor(compared);
  const periodsOf = memoize((group: Group) =>
    byPeriod(group.sentences, period.length).map(([date, sentences]) => ({ ...measure(group, sentences), date })),
  );

  // A few speakers say more than their parties would, unless a grouping was asked for.
  const bySpeaker = groups.length === 0 || chosen.name === "party" ? speakers.length <= SHOWN.lines : false;
  const lines = bySpeaker ? speakers : groups.length > 0 ? groups.slice(0, SHOWN.lines) : [everyone];
  const trend = lines
    .flatMap(periodsOf)
    .flatMap(({ date, ...shares }) =>
      plotted(view, shares).map((row) => ({ ...row, date, evidence: { ...row.evidence, from: date, to: date } })),
    );
  const largestOf = (shown: number): string =>
    groups.length > shown ? ` It shows the ${shown} of ${groups.length} groups with the most words.` : "";

  const blocks: Block[] = [sharesFigure("topics", "What they talk about", rowsOf(everyone))];
  if (new Set(trend.map(({ date }) => date)).size > 1) {
    blocks.push({
      kind: "figure",
      name: "topics-over-time",
      title: `Topics by ${period.name}`,
      caption: `Each topic's share of what was said in a ${period.name}, with its 95% interval, which is cut off at the top of a panel.${bySpeaker ? "" : largestOf(SHOWN.lines)}`,
      chart: { type: "topicTrends", rows: trend, ...AXIS },
      evidence: {},
    });
  }
  if (groups.length > 1 && !(bySpeaker && groups.length === speakers.length)) {
    const rows = groups.slice(0, SHOWN.rows).flatMap(rowsOf);
    blocks.push(sharesFigure("topics-by-group", `Topics by ${chosen.name}`, rows, largestOf(SHOWN.rows)));
  }
  if (speakers.length > 1)
    blocks.push(sharesFigure("topics-by-speaker", "Topics by speaker", speakers.flatMap(rowsOf)));

  const allGroups = (): Group[] => [everyone, ...[...new Set(["speaker", "party", chosen.name])].flatMap(groupsBy)];
  const cells = ({ by, name, date, words, estimates }: Shares): ReturnType<Table["rows"]> =>
    estimates.map((estimate, topic) => ({
      ...{ by, group: name, period: date, words },
      ...topicCells(view, topic),
      ...estimateCells("share", estimate),
    }));
  const columns = ["topic", "name", ...estimateColumns("share"), "words"];
  return {
    notes: [],
    blocks,
    findings: [...changeFinding(view, trend), ...contrastFinding(view, lines.flatMap(rowsOf))],
    tables: [
      {
        name: "topic-shares",
        columns: ["by", "group", ...columns],
        rows: () => allGroups().map(overall).flatMap(cells),
      },
      {
        name: "topic-trends",
        columns: ["by", "group", "period", ...columns],
        rows: () => allGroups().flatMap(periodsOf).flatMap(cells),
      },
    ],
  };
}
