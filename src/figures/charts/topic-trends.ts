import * as Plot from "@observablehq/plot";
import { dateAxis, dateOf, valueScale } from "../axes.js";
import type { ChartOf, Drawing, Frame } from "../chart.js";
import { MUTED } from "../colours.js";
import { seriesColours, seriesOf } from "../series-colours.js";
import { fitted } from "../text.js";
import { topicsIn, type TopicEstimate } from "./topic-shares.js";

export interface TopicPeriod extends TopicEstimate {
  /** A year, a month or a day. */
  date: string;
}

const PANEL = { narrowest: 210, height: 130, title: 20 };

/** A panel for each topic, with each series' value and interval by period. All panels have one scale. */
export function topicTrendsFigure(chart: ChartOf<TopicPeriod>, frame: Frame): Drawing {
  const { rows } = chart;
  const topics = topicsIn(rows);
  const colours = seriesColours(rows, frame.colours);
  const lines = Math.ceil(topics.length / Math.max(1, Math.floor(frame.width / PANEL.narrowest)));
  const across = Math.ceil(topics.length / lines);
  const panelWidth = (0.9 * (frame.width - 40)) / across;
  const place = {
    fx: ({ topic }: { topic: string }) => topics.indexOf(topic) % across,
    fy: ({ topic }: { topic: string }) => Math.floor(topics.indexOf(topic) / across),
  };
  const panels = topics.map((topic) => ({ topic }));
  const at = { ...place, x: ({ date }: TopicPeriod) => dateOf(date) };
  // The intervals of periods with little text would flatten the rest, so they are cut off.
  const top = 1.15 * rows.reduce((most, { value }) => Math.max(most, value), 0.01);
  const high = (row: TopicPeriod): number => Math.min(top, row.high ?? NaN);
  const dates = [...new Set(rows.map(({ date }) => date))];
  const radius = dates.length > panelWidth / 10 ? 1.5 : 2.5;
  return {
    plot: {
      height: PANEL.height * lines + 40,
      marginLeft: 40,
      marginRight: 8,
      marginTop: 4,
      marginBottom: 36,
      fx: { axis: null, paddingInner: 0.1 },
      fy: { axis: null, paddingInner: 0.12 },
      // A panel is narrow, and one tick would not say how long it is.
      x: dateAxis(dates, 1.6 * panelWidth),
      y: { ...valueScale(chart), domain: [0, top], ticks: 3, insetTop: PANEL.title },
      marks: [
        Plot.ruleY(panels, { ...place, y: () => 0, stroke: MUTED }),
        Plot.ruleX(rows, { ...at, y1: "low", y2: high, stroke: colours.of, strokeOpacity: 0.22, strokeWidth: 3 }),
        Plot.line(rows, { ...at, y: "value", z: seriesOf, stroke: colours.of, strokeWidth: 1.5 }),
        Plot.dot(rows, { ...at, y: "value", r: radius, fill: colours.of }),
        Plot.text(panels, {
          ...place,
          frameAnchor: "top-left",
          dy: 2,
          text: ({ topic }) => fitted(topic, 0.92 * panelWidth),
          fontWeight: 700,
        }),
      ],
    },
    legend: colours.legend,
    targets: (options) => Plot.dot(rows, { ...at, y: "value", r: 7, ...options }),
  };
}
