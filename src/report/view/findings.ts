import { median } from "d3-array";
import type { SpeakerEstimate } from "../../figures/chart.js";
import { listed } from "../../phrases.js";
import type { Estimate } from "../../stats/interval.js";
import { isClearlyAbove, isTied, isWellFounded, MIN_COUNT } from "../../stats/order.js";
import { fixed, formatOf, withInterval } from "../format.js";
import type { Figure, Finding, Ranking } from "../presentation.js";
import { isBounded, type DateRange } from "../reading/dates.js";
import { evidenceOf } from "./describe.js";

export interface RankingFinding extends Finding {
  /** How large the value is, beside the typical speaker's. */
  scale?: string;
}

/** A name goes into a headline only if it is clearly above half of the others, or above all but so many. */
const NAMED_RIVALS = 3;

export const rankedRows = ({ chart }: Figure): SpeakerEstimate[] =>
  (chart.rows as SpeakerEstimate[]).toSorted((a, b) => b.value - a.value);

/** The best and the worst place that the intervals allow. */
export function possiblePlaces(row: Estimate, rows: readonly Estimate[]): [number, number] {
  const above = rows.filter((other) => isClearlyAbove(other, row, rows.length)).length;
  return [above + 1, rows.length - rows.filter((other) => isClearlyAbove(row, other, rows.length)).length];
}

/** Why a speaker has no value in a ranking. */
export const whyMissing = ({ missing = {} }: Ranking, speaker: string, range: DateRange): string =>
  Object.hasOwn(missing, speaker) ? missing[speaker] : `too little text${isBounded(range) ? " in these dates" : ""}`;

/** "twice", "2.4 times", "12 times". */
function multiple(ratio: number): string {
  const times = fixed(ratio < 9.95 ? 1 : 0)(ratio).replace(/\.0$/, "");
  return times === "1" ? "about the same as" : times === "2" ? "twice" : `${times} times`;
}

/** A value beside the median speaker's or, of two speakers, the other's. */
function scaleOf(figure: Figure, row: SpeakerEstimate, rows: readonly SpeakerEstimate[]): string {
  const { hasOwnScale } = figure.chart;
  const format = formatOf(figure.chart);
  const basis = rows.length === 2 ? rows.filter((other) => other !== row) : rows;
  const whose = rows.length === 2 ? `${basis[0].speaker}'s` : "the typical speaker's";
  const typical = median(basis, ({ value }) => value)!;
  // A model's score means nothing by itself, and a multiple of one that may be zero means no more.
  if (hasOwnScale) {
    const isMeasurable = (basis[Math.floor(basis.length / 2)].low ?? 0) > 0;
    if (isMeasurable) return `a score ${multiple(row.value / typical)} ${whose}`;
    const isAboveZero = isClearlyAbove(row, { value: 0, low: 0, high: 0 }, rows.length);
    return isAboveZero ? `a score clearly above zero, unlike ${whose}` : "a score that is not clearly above zero";
  }
  const comparison = typical > 0 ? multiple(row.value / typical) : "against";
  return `${format(row.value)} ${figure.ranking!.unit}, ${comparison} ${whose} ${format(typical)}`;
}

function certaintyOf(rivals: readonly SpeakerEstimate[]): string {
  if (rivals.length === 0) return "That is clearly above every other speaker.";
  const names = rivals.map(({ speaker }) => speaker);
  return `That is not clearly above ${names.length > NAMED_RIVALS ? `${names.length} other speakers` : listed(names)}.`;
}

/** The top of a ranking in plain sentences. It claims no order that the intervals leave open. */
export function rankingFinding(figure: Figure): RankingFinding {
  const { highest, lowest, unit, label, statistic } = figure.ranking!;
  const rows = rankedRows(figure);
  const format = formatOf(figure.chart);
  const sized = (row: SpeakerEstimate): string => `${row.speaker} is at ${withInterval(row, format, unit)}.`;
  const last = rows.at(-1)!;
  if (rows.length === 1) {
    const scale = `${format(last.value)} ${unit}.`;
    return { text: `${label} of ${last.speaker}`, scale, detail: sized(last), evidence: evidenceOf(figure, last) };
  }
  const unnamed = `No one speaker clearly ${highest}`;
  if (isTied(rows[0], last)) return { text: unnamed, scale: `Every speaker is at ${format(last.value)} ${unit}.` };
  if (statistic === "uniqueness" && rows.every(({ low = 0 }) => low <= 0)) {
    return { text: "No speaker can be clearly told from the others", scale: "No interval lies above zero." };
  }
  const leader = rows.find(isWellFounded);
  if (!leader) {
    const detail = `A speaker is named only with an interval and, for a rate, ${MIN_COUNT} occurrences or more.`;
    return { text: unnamed, scale: "There is too little to go on for any of them.", detail };
  }

  const rivals = rows.filter((row) => row !== leader && !isClearlyAbove(leader, row, rows.length));
  const isTop = leader === rows[0];
  const isNamed = isTop && rivals.length <= Math.max(NAMED_RIVALS, (rows.length - 1) / 2) && !isTied(leader, rows[1]);
  const level = rows.filter((row) => isTied(leader, row)).map(({ speaker }) => speaker);
  const scale = scaleOf(figure, leader, rows);
  const first = `${listed(level)} ${level.length > 1 ? "come" : "comes"} first${isTop ? "" : " of those with enough to go on"}`;
  const detail = [
    sized(leader),
    certaintyOf(rivals),
    rows.length > 2 && `The typical speaker is the median of these ${rows.length}.`,
    rows.length > 2 && possiblePlaces(last, rows)[0] === rows.length && `${last.speaker} ${lowest}.`,
  ];
  return {
    text: isNamed ? `${leader.speaker} ${highest}${rivals.length > 0 ? ", but the order is unsettled" : ""}` : unnamed,
    scale: isNamed ? `${scale[0].toUpperCase()}${scale.slice(1)}.` : `${first}, with ${scale}.`,
    detail: detail.filter(Boolean).join(" "),
    evidence: evidenceOf(figure, leader),
  };
}
