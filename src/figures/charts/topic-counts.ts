import * as Plot from "@observablehq/plot";
import { valueScale, wholeTicks } from "../axes.js";
import type { ChartOf, ChartRow, Drawing } from "../chart.js";
import { OCHRE, PURPLE } from "../colours.js";

export interface TopicCountPoint extends ChartRow {
  topics: number;
  score: string;
  value: number;
}

/** Mean coherence and stability against the number of topics. */
export function topicCountsFigure(chart: ChartOf<TopicCountPoint>): Drawing {
  const scores = [...new Set(chart.rows.map(({ score }) => score))];
  const colour = (score: string): string => [PURPLE, OCHRE][scores.indexOf(score)];
  return {
    plot: {
      height: 280,
      marginBottom: 40,
      x: { label: "Topics", labelAnchor: "center", labelArrow: false, tickFormat: wholeTicks, tickSize: 0, inset: 12 },
      y: { ...valueScale(chart), zero: true, nice: true },
      // Plot numbers a line's markers across all drawings, so with those the SVG would depend on what was drawn before.
      marks: [
        Plot.line(chart.rows, { x: "topics", y: "value", z: "score", stroke: (row) => colour(row.score) }),
        Plot.dot(chart.rows, { x: "topics", y: "value", fill: (row) => colour(row.score) }),
      ],
    },
    legend: scores.map((label) => ({ label, colour: colour(label) })),
  };
}
