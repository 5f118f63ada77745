import * as Plot from "@observablehq/plot";
import { valueScale } from "../axes.js";
import type { ChartOf, ChartRow, Drawing, Frame } from "../chart.js";
import { MUTED, OCHRE, PURPLE } from "../colours.js";
import { speakerPanels } from "../speaker-panels.js";
import { fitted } from "../text.js";

export interface KeywordBar extends ChartRow {
  word: string;
  side: string;
  /** From 1, within the speaker and side. */
  rank: number;
  value: number;
}

export interface KeywordChart extends ChartOf<KeywordBar> {
  sides: [string, string];
}

/** Words by their z-score, in a panel for each speaker. Those of the first side point right. */
export function keywordBarsFigure(chart: KeywordChart, { width }: Frame): Drawing {
  const { rows, sides } = chart;
  const { panels, lines, panelWidth, place, scales, titles } = speakerPanels(rows, width, width < 500 ? 160 : 200);
  const [first, second] = [1, -1].map((sign) => rows.filter(({ value }) => Math.sign(value) === sign));
  const depth = (own: KeywordBar[]): number => Math.max(0, ...own.map(({ rank }) => rank));
  const count = depth(first) + depth(second);
  const at = { ...place, y: ({ value, rank }: KeywordBar) => (value > 0 ? rank : count + 1 - rank) };
  const reach = Math.max(...rows.map(({ value }) => Math.abs(value)));
  const word = { ...at, x: 0, text: (row: KeywordBar) => fitted(row.word, panelWidth / 2 - 4) };
  const insetTop = panels[0].speaker === undefined ? 0 : 20;
  return {
    plot: {
      height: 24 + lines * (insetTop + 17 * count) * (lines > 1 ? 1.1 : 1),
      margin: 2,
      marginBottom: 22,
      ...scales,
      x: { ...valueScale(chart), grid: false, domain: [-reach, reach], inset: 4, ticks: Math.min(8, panelWidth / 50) },
      y: { type: "band", axis: null, domain: Array.from({ length: count }, (_, row) => row + 1), insetTop, padding: 0 },
      marks: [
        Plot.barX(rows, {
          ...at,
          x1: 0,
          x2: "value",
          fill: ({ value }) => (value > 0 ? PURPLE : OCHRE),
          insetTop: 2,
          insetBottom: 2,
        }),
        Plot.ruleX(panels, { ...place, x: () => 0, stroke: MUTED, insetTop }),
        Plot.text(first, { ...word, textAnchor: "end", dx: -5 }),
        Plot.text(second, { ...word, textAnchor: "start", dx: 5 }),
        titles,
      ],
    },
    legend: sides.map((label, side) => ({ label, colour: [PURPLE, OCHRE][side] })),
    targets: (options) => Plot.cell(rows, { ...at, ...options }),
  };
}
