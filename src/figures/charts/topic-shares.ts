import * as Plot from "@observablehq/plot";
import type { Estimate } from "../../stats/interval.js";
import { rowLayout } from "../axes.js";
import type { ChartOf, ChartRow, Drawing, Frame } from "../chart.js";
import { MUTED } from "../colours.js";
import { seriesColours, seriesOf } from "../series-colours.js";
import { heatMapFigure } from "./heat-map.js";

/** Of a speaker, or else of a group. */
export interface TopicEstimate extends ChartRow, Estimate {
  /** Its number and name. */
  topic: string;
  group?: string;
}

/** More dots than this in a topic's row cannot be told apart. */
const MAX_SERIES = 5;
const SERIES_HEIGHT = 8;

/** The topics of some rows, by their numbers. */
export const topicsIn = (rows: readonly { topic: string }[]): string[] =>
  [...new Set(rows.map(({ topic }) => topic))].sort((a, b) => parseInt(a) - parseInt(b));

/** A row for each topic, with a value and interval for each of a few speakers or groups. Many become a heat map. */
export function topicSharesFigure(chart: ChartOf<TopicEstimate>, frame: Frame): Drawing {
  const { rows } = chart;
  const topics = topicsIn(rows);
  const series = [...new Set(rows.map(seriesOf))];
  if (series.length > MAX_SERIES) return heatMapFigure({ ...chart, columns: topics }, frame);
  const colours = seriesColours(rows, frame.colours);
  const layout = rowLayout(chart, topics, frame.width, 14 + SERIES_HEIGHT * series.length);
  const at = { fy: "topic", y: seriesOf };
  return {
    plot: {
      ...layout,
      x: { ...layout.x, inset: 6 },
      y: { type: "band", axis: null, domain: series, inset: 3, padding: 0 },
      fy: { axis: "left", label: null, domain: topics, tickFormat: layout.y!.tickFormat, padding: 0.12 },
      marks: [
        Plot.frame({ fill: MUTED, fillOpacity: 0.06 }),
        Plot.ruleX([0], { stroke: MUTED }),
        Plot.ruleY(rows, { ...at, x1: "low", x2: "high", stroke: colours.of, strokeWidth: 3, strokeOpacity: 0.35 }),
        Plot.dot(rows, { ...at, x: "value", r: 3.5, fill: colours.of }),
      ],
    },
    legend: colours.legend,
    targets: (options) => Plot.cell(rows, { ...at, ...options }),
  };
}
