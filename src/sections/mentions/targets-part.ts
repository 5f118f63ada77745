// Who mentions whom: the table, the matrix, and the same over time.
import type { Mentions } from "../../measures/mentions/mentions.js";
import { targetCounts, type TargetCount } from "../../measures/mentions/rates.js";
import { counted, listed } from "../../phrases.js";
import { count } from "../../report/format.js";
import type { Figure, Finding, Listing, Part, Table } from "../../report/presentation.js";
import { compareText, groupBy, sum } from "../../stats/arrays.js";
import { MIN_COUNT } from "../../stats/order.js";
import type { AnnotatedCorpus, Sentence } from "../../text/sentence.js";

const MAX_COLUMNS = 24;
const MAX_PAIRS = 30;
const MAX_LISTED = 15;
const AXIS = { axis: "Sentences that mention the target", digits: 0 };
const EVIDENCE = { marks: "targets" };
/** The lengths of a day, a month and a year in an ISO date. */
const PRECISIONS = [10, 7, 4];

const total = (counts: readonly TargetCount[]): number => sum(counts.map(({ sentences }) => sentences));
const mostFirst = (counts: readonly TargetCount[]): [string, TargetCount[]][] =>
  [...groupBy(counts, ({ target }) => target)].sort(([, a], [, b]) => total(b) - total(a));

function matrix(text: AnnotatedCorpus, counts: TargetCount[]): Figure {
  const targets = mostFirst(counts).map(([target]) => target);
  const shown = new Set(targets.slice(0, MAX_COLUMNS));
  // Speakers come first and in the order of the rows, so that two who answer each other mirror across the diagonal.
  const columns = [...new Set([...text.speakers.map(({ name }) => name).filter((name) => shown.has(name)), ...shown])];
  const rows = counts
    .filter(({ target }) => shown.has(target))
    .map(({ speaker, target, sentences }) => ({
      speaker,
      other: target,
      value: sentences,
      evidence: { label: target },
    }));
  const cut =
    targets.length > shown.size ? ` These are the ${shown.size} most mentioned of ${count(targets.length)}.` : "";
  return {
    kind: "figure",
    name: "mention-targets",
    title: "Who mentions whom",
    caption: `The sentences in which each row's speaker refers to a person or party, opponent or not.${cut}`,
    chart: { type: "heatMap", rows, columns, ...AXIS },
    evidence: EVIDENCE,
  };
}

/** Dates cut to the finest of days, months and years that all have, and that gives few enough columns. */
function periodsOf(sentences: readonly Sentence[]): Map<string, Sentence[]> {
  const dated = sentences.filter(({ turn }) => turn.date);
  const dates = [...new Set(dated.map(({ turn }) => turn.date!))];
  const fits = (length: number): boolean =>
    dates.every((date) => date.length >= length) &&
    new Set(dates.map((date) => date.slice(0, length))).size <= MAX_COLUMNS;
  const length = PRECISIONS.find(fits) ?? PRECISIONS.at(-1);
  return groupBy(dated, ({ turn }) => turn.date!.slice(0, length));
}

function overTime(text: AnnotatedCorpus, mentions: Mentions, counts: TargetCount[]): Figure[] {
  const mentioning = text.sentences.filter(({ index }) => mentions.targets.has(index));
  const periods = [...periodsOf(mentioning)].sort(([a], [b]) => compareText(a, b));
  if (periods.length < 2) return [];
  const commonest = new Set(counts.toSorted((a, b) => b.sentences - a.sentences).slice(0, MAX_PAIRS));
  const byPeriod = periods.flatMap(([date, own]) => targetCounts(own, mentions).map((each) => ({ ...each, date })));
  const cells = groupBy(byPeriod, ({ speaker, target }) => `${speaker}\n${target}`);
  const rows = counts
    .filter((pair) => commonest.has(pair))
    .flatMap(({ speaker, target }) => cells.get(`${speaker}\n${target}`) ?? [])
    .map(({ speaker, target, date, sentences }) => {
      return { speaker, other: target, date, value: sentences, evidence: { label: target, from: date, to: date } };
    });
  const cut =
    counts.length > commonest.size ? `, for the ${commonest.size} commonest of ${count(counts.length)} pairs` : "";
  const figure: Figure = {
    kind: "figure",
    name: "mention-targets-over-time",
    title: "Who mentions whom, over time",
    caption: `The sentences in which a speaker refers to a target${cut}. A cell is also empty where they did not speak.`,
    chart: { type: "heatMap", rows, columns: periods.map(([date]) => date), ...AXIS },
    evidence: EVIDENCE,
  };
  return rows.length > 0 ? [figure] : [];
}

function targetListing(counts: TargetCount[]): Listing {
  const shown = mostFirst(counts).slice(0, MAX_LISTED);
  return {
    kind: "listing",
    title: "The most mentioned",
    header: ["Target", "Sentences", "Certain", "Most often by"],
    rows: shown.map(([target, own]) => {
      const most = Math.max(...own.map(({ sentences }) => sentences));
      const leaders = own.filter(({ sentences }) => sentences === most).map(({ speaker }) => speaker);
      return [
        target,
        count(total(own)),
        count(sum(own.map(({ certain }) => certain))),
        `${listed(leaders)} (${count(most)})`,
      ];
    }),
    evidence: shown.map(([label]) => ({ ...EVIDENCE, label })),
  };
}

/** The most mentioned person, if they also lead by the certain mentions alone. */
function mostMentioned(counts: TargetCount[]): Finding[] {
  const people = mostFirst(counts.filter(({ kind }) => kind === "person")).map(([target, own]) => {
    return { target, sentences: total(own), certain: sum(own.map(({ certain }) => certain)) };
  });
  const [first, ...rest] = people;
  if (
    rest.length < 2 ||
    first.certain < MIN_COUNT ||
    rest.some(({ sentences, certain }) => sentences === first.sentences || certain >= first.certain)
  )
    return [];
  return [
    {
      text: `${first.target} is mentioned more than anyone else.`,
      detail:
        `${counted(first.sentences, "sentence")} refer to ${first.target}, ${count(first.certain)} of them for certain; ` +
        `${rest[0].target} follows with ${count(rest[0].sentences)}.`,
      evidence: { ...EVIDENCE, label: first.target },
    },
  ];
}

export function targetsPart(text: AnnotatedCorpus, mentions: Mentions): Part & { listing: Listing } {
  const counts = [...text.bySpeaker.values()].flatMap((own) => targetCounts(own, mentions));
  const table: Table = {
    name: "mention-targets",
    columns: ["speaker", "target", "kind", "sentences", "certain", "as_opponent"],
    rows: () => counts.map(({ asOpponent, ...row }) => ({ ...row, as_opponent: asOpponent })),
  };
  const listing = targetListing(counts);
  const blocks = counts.length > 0 ? [matrix(text, counts), ...overTime(text, mentions, counts), listing] : [];
  return { notes: [], blocks, tables: [table], findings: mostMentioned(counts), listing };
}
