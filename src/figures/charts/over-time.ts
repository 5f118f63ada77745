import * as Plot from "@observablehq/plot";
import { quantile } from "simple-statistics";
import { groupBy } from "../../stats/arrays.js";
import { valueScale, wholeTicks } from "../axes.js";
import type { ChartOf, Drawing, Frame, SpeakerEstimate } from "../chart.js";
import { MUTED } from "../colours.js";
import { pointLabels } from "../point-labels.js";

export interface YearEstimate extends SpeakerEstimate {
  year: number;
  /** What the row's speaker is a period of, where text is grouped so. */
  series?: string;
}

/** The name of the line that a row lies on. */
export const lineOf = ({ series, speaker }: { series?: string; speaker?: string }): string | undefined =>
  series ?? speaker;

const CUT = "The widest intervals go on past the edge";

/** The scale holds every value, but not the few intervals that are so wide that they would flatten the rest. */
function valueRange(rows: readonly YearEstimate[]): [number, number] {
  const values = [0, ...rows.map(({ value }) => value)];
  const reach = (side: 1 | -1, ends: number[]): number => {
    const outward = ends.map((end) => side * end);
    const usual = Math.max(quantile(outward, 0.75), ...values.map((value) => side * value));
    return side * Math.max(usual, Math.min(Math.max(...outward), 1.3 * usual));
  };
  const [lows, highs] = (["low", "high"] as const).map((end) => rows.map((row) => row[end] ?? row.value));
  return [reach(-1, lows), reach(1, highs) || 1e-4];
}

/** Each speaker's value and interval by year, joined by a line. */
export function overTimeFigure(chart: ChartOf<YearEstimate>, { width, colours }: Frame): Drawing {
  const { rows } = chart;
  const colour = (row: YearEstimate): string => colours.of(row.party);
  const years = groupBy(rows, (row) => row.year);
  const sorted = [...years.keys()].sort((a, b) => a - b);
  const first = sorted[0];
  const last = sorted[sorted.length - 1];
  // Speakers of one year are set side by side, so that their intervals do not hide each other.
  const gap = Math.min(...sorted.slice(1).map((year, index) => year - sorted[index]), 4);
  const step = Math.max(0.1, (last - first) / 90);
  const x = (row: YearEstimate): number => {
    const peers = years.get(row.year)!;
    return row.year + Math.min(step, (0.7 * gap) / peers.length) * (peers.indexOf(row) - (peers.length - 1) / 2);
  };
  const bySpeaker = groupBy(rows, (row) => lineOf(row)!);
  const peak = (own: YearEstimate[]): number => Math.max(...own.map(({ value }) => value));
  const lines = [...bySpeaker]
    .sort(([, a], [, b]) => peak(b) - peak(a))
    .map(([label, own]) => ({
      label,
      colour: colour(own[0]),
      points: own.map((row) => ({ x: x(row), y: row.value })),
    }));
  const [min, max] = valueRange(rows);
  const isCut = rows.some(({ value, low = value, high = value }) => low < min || high > max);
  const within = (end = NaN): number => Math.max(min, Math.min(max, end));
  const interval = { x, y1: (row: YearEstimate) => within(row.low), y2: (row: YearEstimate) => within(row.high) };
  return {
    plot: {
      height: bySpeaker.size > 4 ? 440 : 260,
      marginLeft: 46,
      marginRight: 12,
      marginTop: 8,
      marginBottom: 24,
      x: {
        label: null,
        domain: [first - gap / 2, last + gap / 2],
        ticks: sorted.length <= width / 110 ? sorted : width / 90,
        tickFormat: wholeTicks,
        tickSize: 0,
        tickPadding: 8,
        inset: 12,
      },
      y: { ...valueScale(chart), domain: [min, max], ticks: 6, insetTop: 18 },
      marks: [
        Plot.ruleY([0], { stroke: MUTED }),
        Plot.ruleX(rows, { ...interval, stroke: colour, strokeOpacity: 0.22, strokeWidth: 3 }),
        Plot.line(rows, { x, y: "value", z: lineOf, stroke: colour, strokeWidth: 1.5 }),
        Plot.text(isCut ? [CUT] : [], { frameAnchor: "top-right", fill: MUTED, fontSize: 11 }),
        pointLabels(lines),
        Plot.dot(rows, { x, y: "value", r: 3.5, fill: colour }),
      ],
    },
    legend: colours.legend(rows),
    targets: (options) => Plot.dot(rows, { x, y: "value", r: 8, ...options }),
  };
}
