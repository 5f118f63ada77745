import { comparedAs } from "../../corpus/corpus.js";
import { estimator } from "../../measures/estimate.js";
import type { Quantity } from "../../measures/quantity.js";
import { turnPairs, turnQuantities, type TurnPair, type TurnQuantity } from "../../measures/turn-taking/rates.js";
import type { Conversation, SpeakingTurn, TurnTaking } from "../../measures/turn-taking/turn-taking.js";
import { counted, listed } from "../../phrases.js";
import { count, fixed, percent } from "../../report/format.js";
import {
  estimateCells,
  estimateColumns,
  speakerEstimateColumns,
  type Figure,
  type Finding,
  type Listing,
  type Mark,
  type Presentation,
  type Table,
} from "../../report/presentation.js";
import { groupBy, sum } from "../../stats/arrays.js";
import type { Estimate } from "../../stats/interval.js";
import type { AnnotatedCorpus } from "../../text/sentence.js";
import { speakerPoints, withEnough } from "../shared/speakers.js";

interface Row {
  speaker: string;
  party?: string;
  counts: Record<"turns" | "words" | "seconds" | "cut_ins" | "cut_offs" | "crosstalk", number | undefined>;
  estimates: Record<TurnQuantity, Estimate | undefined>;
}

const MAX_COLUMNS = 24;
const FEWEST_TURNS = 5;
/** Fewer cut-offs between two speakers make no headline. */
const MIN_CUT_OFFS = 10;

const INTRODUCTION =
  "Who holds the floor, for how long, and who cuts off whom. Cut-offs are those that the transcriber marked, and " +
  "transcribers differ, so compare speakers within the same transcripts.";

const METHOD =
  "A turn is one speaker's unbroken talk; a crowd's cries and recordings take none. The share of the floor is a " +
  "speaker's words over everyone's, moderators included, in the conversations that they take part in. A turn is cut " +
  "off by the next if it ends in a dash or an ellipsis, runs into crosstalk in mid-sentence, or by its times is " +
  "overlapped and outlasted. A speaker who only goes on with their own sentence cuts nobody off. A transcript with " +
  "none of these signs is left out of those rates.";

const showsCutOffs = ({ brokenOff, overlapping }: Conversation): boolean => brokenOff + overlapping > 0;
const crosstalkIn = (turns: readonly SpeakingTurn[]): number => turns.filter(({ hasCrosstalk }) => hasCrosstalk).length;

const comparedTurns = (text: AnnotatedCorpus, { conversations }: TurnTaking): SpeakingTurn[] =>
  conversations.flatMap(({ turns }) => turns).filter(({ sentence }) => text.sentences[sentence].turn.compared);

export const turnTakingQuantities = (text: AnnotatedCorpus, result: TurnTaking): Quantity[] =>
  comparedTurns(text, result).length > 0 ? Object.values(turnQuantities(result)) : [];

function rowsOf(text: AnnotatedCorpus, result: TurnTaking): Row[] {
  const estimators = Object.values(turnQuantities(result)).map(
    (each) => [each.name, estimator(text.sentences, each)] as const,
  );
  const spoken = comparedTurns(text, result);
  const marksCrosstalk = new Set(result.conversations.flatMap(({ turns }) => (crosstalkIn(turns) > 0 ? turns : [])));
  const bySpeaker = groupBy(spoken, ({ sentence }) => comparedAs(text.sentences[sentence].turn));
  return text.speakers.map(({ name, party }) => {
    const turns = bySpeaker.get(name) ?? [];
    const total = (some: SpeakingTurn[], value: (turn: SpeakingTurn) => unknown): number | undefined =>
      some.length > 0 ? sum(some.map((turn) => Number(value(turn)))) : undefined;
    const shown = turns.filter(({ cutsOff }) => cutsOff !== undefined);
    const counts = {
      turns: total(turns, () => 1),
      words: total(turns, ({ words }) => words),
      seconds: turns.every(({ seconds }) => seconds !== undefined) ? total(turns, ({ seconds }) => seconds) : undefined,
      cut_ins: total(shown, ({ cutsOff }) => cutsOff),
      cut_offs: total(shown, ({ isCutOff }) => isCutOff),
      crosstalk: total(
        turns.filter((turn) => marksCrosstalk.has(turn)),
        ({ hasCrosstalk }) => hasCrosstalk,
      ),
    };
    const openings = turns.map(({ sentence }) => text.sentences[sentence]);
    const estimates = Object.fromEntries(estimators.map(([quantity, of]) => [quantity, of(openings)]));
    return { speaker: name, party, counts, estimates: estimates as Row["estimates"] };
  });
}

function listing(rows: Row[]): Listing {
  const share = ({ estimates }: Row): number => estimates.floor_share?.value ?? -1;
  return {
    kind: "listing",
    title: "Turn-taking",
    header: ["Speaker", "Share of the floor", "Turns", "Words a turn", "Cuts others off", "Is cut off"],
    rows: rows
      .toSorted((a, b) => share(b) - share(a))
      .map(({ speaker, counts, estimates }) => [
        speaker,
        percent(1)(estimates.floor_share?.value),
        count(counts.turns),
        fixed(1)(estimates.words_per_turn?.value),
        count(counts.cut_ins),
        count(counts.cut_offs),
      ]),
  };
}

/** A matrix of the compared speakers against whoever spoke before them. */
function matrix(
  { speakers }: AnnotatedCorpus,
  pairs: TurnPair[],
  turnsOf: (pair: TurnPair) => SpeakingTurn[],
  { axis, marks, ...figure }: Pick<Figure, "name" | "title" | "caption"> & { axis: string; marks: string },
): Figure {
  const own = groupBy(pairs, ({ speaker }) => speaker);
  const cells = speakers
    .flatMap(({ name }) => own.get(name) ?? [])
    .map((pair) => ({
      speaker: pair.speaker,
      other: pair.follows,
      value: turnsOf(pair).length,
      evidence: { label: pair.follows },
    }))
    .filter(({ value }) => value > 0);
  const totals = [...groupBy(cells, ({ other }) => other)].map(([name, some]) => ({
    name,
    total: sum(some.map(({ value }) => value)),
  }));
  const shown = new Set(
    totals
      .sort((a, b) => b.total - a.total)
      .slice(0, MAX_COLUMNS)
      .map(({ name }) => name),
  );
  const columns = [...new Set([...speakers.map(({ name }) => name).filter((name) => shown.has(name)), ...shown])];
  const cut =
    totals.length > shown.size ? ` The columns are the ${shown.size} commonest of ${count(totals.length)}.` : "";
  const chart = {
    type: "heatMap" as const,
    rows: cells.filter(({ other }) => shown.has(other)),
    columns,
    axis,
    digits: 0,
  };
  return { kind: "figure", ...figure, caption: figure.caption + cut, chart, evidence: { marks } };
}

function figures(text: AnnotatedCorpus, result: TurnTaking, rows: Row[], pairs: TurnPair[]): Figure[] {
  const quantities = turnQuantities(result);
  const shown = withEnough(rows, ({ counts }) => (counts.turns ?? 0) >= FEWEST_TURNS);
  const leftOut = shown.length < rows.length ? ` Speakers with under ${FEWEST_TURNS} turns are left out.` : "";
  const bySpeaker = (quantity: TurnQuantity, name: string, title: string, axis: string, caption: string): Figure => {
    const { digits, percent } = quantities[quantity];
    const points = speakerPoints(text, shown, ({ estimates }) => estimates[quantity]);
    return {
      kind: "figure",
      name,
      title,
      caption: caption + leftOut,
      chart: { type: "bySpeaker", rows: points, axis, digits, percent, bars: true },
    };
  };
  return [
    {
      ...bySpeaker(
        "floor_share",
        "floor-share",
        "Who holds the floor",
        "Share of all words spoken",
        "Of the conversations that each took part in, with 95% intervals. More speakers leave less for each.",
      ),
      evidence: {},
    },
    {
      ...bySpeaker(
        "words_per_turn",
        "turn-length",
        "How long each speaker's turns are",
        "Words a turn",
        "Means, with 95% intervals.",
      ),
      evidence: {},
    },
    {
      ...bySpeaker(
        "cut_in_rate",
        "cutting-in",
        "How often each speaker cuts someone off",
        "Turns that cut someone off",
        "Shares of turns, with 95% intervals, in the transcripts that can show it.",
      ),
      evidence: { marks: "cut-ins" },
    },
    matrix(text, pairs, ({ cutOffs = [] }) => cutOffs, {
      name: "cut-offs",
      title: "Who cuts off whom",
      caption: "How many times each row's speaker cuts off each column's.",
      axis: "Turns cut off",
      marks: "cut-ins",
    }),
    matrix(text, pairs, ({ turns }) => turns, {
      name: "turn-order",
      title: "Who follows whom",
      caption: "How many times each row's speaker takes the floor straight after each column's.",
      axis: "Turns",
      marks: "turns",
    }),
  ].filter(({ chart }) => chart.rows.length > 0);
}

/** The two compared speakers with most cut-offs between them, each way. */
function mostCutOff({ speakers }: AnnotatedCorpus, pairs: TurnPair[]): Finding[] {
  const compared = new Set(speakers.map(({ name }) => name));
  const times = (pair?: TurnPair): number => pair?.cutOffs?.length ?? 0;
  const between = pairs.filter(
    ({ speaker, follows }) => speaker !== follows && compared.has(speaker) && compared.has(follows),
  );
  const [first] = between.sort((a, b) => times(b) - times(a));
  if (times(first) < MIN_CUT_OFFS) return [];
  const { speaker, follows } = first;
  const back = between.find((pair) => pair.speaker === follows && pair.follows === speaker);
  return [
    {
      text: `${speaker} cuts off ${follows} ${counted(times(first), "time")}, and ${follows} cuts off ${speaker} ${counted(times(back), "time")}.`,
      detail: "No pair has more. These are the cut-offs that the transcribers marked, and some mark more than others.",
      evidence: { speaker, marks: "cut-ins", label: follows },
    },
  ];
}

function notesOn({ conversations }: TurnTaking): string[] {
  if (conversations.length === 0) return ["No document has speakers who take turns, so turn-taking is empty."];
  const unmarked = conversations.filter((each) => !showsCutOffs(each)).map(({ document }) => document);
  if (unmarked.length === 0) return [];
  const outcome =
    unmarked.length === conversations.length
      ? "Cut-offs are therefore empty."
      : "Cut-offs are counted in the others alone.";
  return [
    `No turn is broken off or overlapped in ${listed(unmarked)}, so the transcript cannot show who interrupts. ${outcome}`,
  ];
}

function tables({ conversations }: TurnTaking, rows: Row[], pairs: TurnPair[]): Table[] {
  const { counts, estimates } = rows[0];
  const cellsOf = (row: Row): object[] =>
    Object.entries(row.estimates).map(([name, each]) => estimateCells(name, each));
  return [
    {
      name: "turn-taking",
      columns: ["speaker", "party", ...Object.keys(counts), ...Object.keys(estimates).flatMap(estimateColumns)],
      rows: () =>
        rows.map((row) => Object.assign({ speaker: row.speaker, party: row.party }, row.counts, ...cellsOf(row))),
    },
    {
      name: "turn-pairs",
      columns: ["speaker", "follows", "turns", "cut_ins"],
      rows: () =>
        pairs.map(({ speaker, follows, turns, cutOffs }) => ({
          speaker,
          follows,
          turns: turns.length,
          cut_ins: cutOffs?.length,
        })),
    },
    {
      name: "turn-marks",
      columns: ["document", "turns", "broken_off", "overlapping", "crosstalk"],
      rows: () =>
        conversations.map(({ document, turns, brokenOff, overlapping }) => ({
          document,
          turns: turns.length,
          broken_off: brokenOff,
          overlapping: turns[0].seconds === undefined ? undefined : overlapping,
          crosstalk: crosstalkIn(turns),
        })),
    },
  ];
}

export function turnTakingSection(text: AnnotatedCorpus, result: TurnTaking): Presentation {
  const rows = rowsOf(text, result);
  const pairs = turnPairs(text, result);
  const summary = listing(rows);
  const hasTurns = rows.some(({ counts }) => counts.turns);
  const openings = (turnsOf: (pair: TurnPair) => SpeakingTurn[]): Mark[] =>
    pairs.flatMap((pair) => turnsOf(pair).map(({ sentence }) => ({ sentence, start: 0, end: 0, label: pair.follows })));
  const shares = new Map(rows.map(({ speaker, estimates }) => [speaker, estimates.floor_share]));
  return {
    title: "Turn-taking",
    group: "Interaction",
    introduction: INTRODUCTION,
    notes: notesOn(result),
    summary: hasTurns ? summary : undefined,
    blocks: hasTurns ? [...figures(text, result, rows, pairs), { ...summary, title: "The counts", folded: true }] : [],
    findings: mostCutOff(text, pairs),
    method: hasTurns ? { text: METHOD, facts: [["Conversations", count(result.conversations.length)]] } : undefined,
    annotations: () => ({
      marks: { turns: openings(({ turns }) => turns), "cut-ins": openings(({ cutOffs = [] }) => cutOffs) },
    }),
    quantities: () => turnTakingQuantities(text, result),
    tables: tables(result, rows, pairs),
    speakerColumns: hasTurns ? speakerEstimateColumns("floor_share", (speaker) => shares.get(speaker)) : undefined,
  };
}
