import * as Plot from "@observablehq/plot";
import { rowLayout } from "../axes.js";
import { referenceRows, type ChartOf, type Drawing, type Frame, type SpeakerEstimate } from "../chart.js";
import { FAINT, INK, MUTED, referenceLegend } from "../colours.js";
import { textWidth } from "../text.js";

export interface BySpeakerChart extends ChartOf<SpeakerEstimate> {
  /** For a rate, which a bar from zero shows best. */
  bars?: boolean;
  /** How many speakers are left out from the middle of the order. */
  skipped?: number;
}

const MANY = 40;

/** Each speaker's value and interval in their party's colour, highest first. */
export function bySpeakerFigure(chart: BySpeakerChart, { width, colours, format, peers }: Frame): Drawing {
  const { rows, bars } = chart;
  const speakers = rows.toSorted((a, b) => b.value - a.value).map((row) => row.speaker);
  if (chart.skipped) speakers.splice(rows.length / 2, 0, `… ${chart.skipped} more …`);
  const colour = (row: SpeakerEstimate): string => colours.of(row.party);
  const rowHeight = rows.length > MANY ? 16 : rows.length > 4 ? 22 : 30;
  const layout = rowLayout(chart, speakers, width, rowHeight);
  const marginRight = 18 + Math.max(...rows.map(({ value }) => textWidth(format(value))));
  const numbers = [...rows, ...(peers as SpeakerEstimate[])].flatMap(({ value, low, high, reference }) =>
    [value, low, high, reference].filter((each) => each !== undefined),
  );
  const domain = [Math.min(0, ...numbers), Math.max(0, ...numbers) || 1];
  const y = "speaker";
  const inset = rowHeight * 0.18;
  const interval = { x1: "low", x2: "high", y };
  const hollow = referenceRows(chart);
  return {
    plot: {
      ...layout,
      marginRight,
      x: { ...layout.x, domain, insetLeft: domain[0] < 0 ? 6 : 0, insetRight: 6 },
      marks: [
        bars
          ? [
              Plot.barX(rows, { x1: 0, x2: "value", y, fill: colour, insetTop: inset, insetBottom: inset }),
              Plot.ruleY(rows, { ...interval, stroke: INK, strokeWidth: 1.25 }),
            ]
          : [
              Plot.gridY({ stroke: FAINT, strokeOpacity: 0.6, strokeDasharray: "1 3" }),
              Plot.ruleY(rows, { ...interval, stroke: colour, strokeWidth: 4, strokeOpacity: 0.35 }),
            ],
        Plot.ruleX([0], { stroke: MUTED }),
        Plot.dot(rows, { x: "reference", y, r: 3, stroke: bars ? INK : MUTED, strokeWidth: 1.25, fill: "white" }),
        bars ? null : Plot.dot(rows, { x: "value", y, r: 4.5, fill: colour }),
        Plot.text(rows, { y, text: ({ value }) => format(value), frameAnchor: "right", dx: marginRight - 2 }),
      ],
    },
    legend: [...colours.legend(rows), ...referenceLegend(chart)],
    targets: (options) => [
      Plot.cell(rows, { y, insetLeft: 1 - layout.marginLeft, insetRight: 1 - marginRight, ...options }),
      hollow.length > 0 ? Plot.dot([...rows, ...hollow], { x: "value", y, r: 7, ...options }) : null,
    ],
  };
}
