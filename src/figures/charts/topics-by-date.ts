import * as Plot from "@observablehq/plot";
import { groupBy } from "../../stats/arrays.js";
import { dateAxis, dateOf, rowLayout } from "../axes.js";
import type { ChartOf, ChartRow, Drawing, Frame } from "../chart.js";
import { seriesColours } from "../series-colours.js";

export interface TopicBubble extends ChartRow {
  topic: string;
  date: string;
  speaker: string;
  /** The topic's share of the speech. */
  value: number;
}

export interface TopicsByDateChart extends ChartOf<TopicBubble> {
  /** The order of the topics. One with no bubble is left out. */
  topics: string[];
}

/** Colours sit a little apart within a topic's row, or those who speak on one day would hide each other. */
const SPREAD = 18;

/** Gautrais et al.'s Figure 2: a bubble for each main topic of each speech. */
export function topicsByDateFigure(chart: TopicsByDateChart, frame: Frame): Drawing {
  const { rows } = chart;
  const colours = seriesColours(rows, frame.colours);
  const layers = [...groupBy(rows, colours.of)];
  const drawn = new Set(rows.map(({ topic }) => topic));
  const topics = chart.topics.filter((topic) => drawn.has(topic));
  const layout = rowLayout(chart, topics, frame.width, 32);
  const dots = (optionsOf: (fill: string) => Plot.DotOptions): Plot.Markish =>
    layers.map(([fill, own], at) => {
      const dy = SPREAD * ((at + 0.5) / layers.length - 0.5);
      return Plot.dot(own, { x: ({ date }) => dateOf(date), y: "topic", dy, ...optionsOf(fill) });
    });
  const dates = rows.map(({ date }) => date);
  return {
    plot: {
      ...layout,
      height: layout.height! + 16,
      marginBottom: 38,
      x: dateAxis(dates, frame.width - layout.marginLeft),
      y: { ...layout.y, grid: true },
      r: { domain: [0, 1], range: [0, frame.width < 500 ? 6 : 9] },
      marks: [dots((fill) => ({ r: "value", fill, fillOpacity: 0.55 }))],
    },
    legend: colours.legend,
    targets: (options) => dots(() => ({ r: 6, ...options })),
  };
}
