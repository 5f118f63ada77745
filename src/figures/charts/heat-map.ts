import * as Plot from "@observablehq/plot";
import type { ChartOf, ChartRow, Drawing, Frame } from "../chart.js";
import { INK, PURPLE } from "../colours.js";
import { seriesOf } from "../series-colours.js";
import { axisLabels } from "../text.js";

/** A cell's column is its word, its topic or, between speakers, the other one. With a date, that pair is its row. */
export type HeatCell = ChartRow & { group?: string; value: number } & (
    { word: string } | { topic: string } | { other: string; date?: string }
  );

export interface HeatMapChart extends ChartOf<HeatCell> {
  /** The order of the columns. One with no cell is left out. */
  columns: string[];
}

const CELL_WIDTH = { min: 22, max: 56 };

/** A table of shaded cells, darker where the value is higher. It grows wider rather than crowd its columns. */
export function heatMapFigure(chart: HeatMapChart, { width, format }: Frame): Drawing {
  const { rows } = chart;
  const x = (cell: HeatCell): string =>
    "word" in cell ? cell.word : "topic" in cell ? cell.topic : (cell.date ?? cell.other);
  const y = (cell: HeatCell): string =>
    "other" in cell && cell.date ? `${seriesOf(cell)} → ${cell.other}` : seriesOf(cell);
  const filled = new Set(rows.map(x));
  const speakers = [...new Set(rows.map(y))];
  const columns = chart.columns.filter((c) => filled.has(c));
  // A pair of names that is cut short loses the second, so its figure grows wider instead.
  const isOfPairs = rows.some((cell) => y(cell) !== seriesOf(cell));
  const left = axisLabels(speakers, isOfPairs ? 260 : Math.min(260, 0.4 * width));
  const top = axisLabels(columns, 140);
  // The columns' names slant, so they reach past the last column.
  const marginTop = 0.87 * top.margin + 8;
  const marginRight = 0.5 * top.margin;
  const room = (width - left.margin - marginRight) / columns.length;
  const cellWidth = Math.floor(Math.min(CELL_WIDTH.max, Math.max(CELL_WIDTH.min, room)));
  const values = rows.map(({ value }) => value);
  const lowest = Math.min(...values);
  const highest = Math.max(...values);
  const depth = ({ value }: HeatCell): number => (highest > lowest ? (value - lowest) / (highest - lowest) : 0.3);
  const at = { x, y };
  return {
    plot: {
      width: Math.floor(left.margin + cellWidth * columns.length + marginRight),
      height: marginTop + 22 * speakers.length + 2,
      marginLeft: left.margin,
      marginTop,
      marginRight,
      marginBottom: 2,
      padding: 0,
      x: {
        type: "band",
        axis: "top",
        label: null,
        domain: columns,
        tickRotate: -60,
        tickSize: 0,
        tickFormat: top.tickFormat,
      },
      y: { type: "band", label: null, domain: speakers, tickSize: 0, tickFormat: left.tickFormat },
      marks: [
        Plot.gridY({ strokeDasharray: "1 3", strokeOpacity: 0.25 }),
        Plot.cell(rows, { ...at, fill: "white" }),
        Plot.cell(rows, { ...at, fill: PURPLE, fillOpacity: (cell) => 0.12 + 0.88 * depth(cell), inset: 0.5 }),
        Plot.text(rows, {
          ...at,
          text: ({ value }) => format(value),
          fill: (cell) => (depth(cell) > 0.65 ? "white" : INK),
          fontSize: 10,
        }),
      ],
    },
    targets: (options) => Plot.cell(rows, { ...at, ...options }),
  };
}
