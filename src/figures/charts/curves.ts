import * as Plot from "@observablehq/plot";
import { median } from "simple-statistics";
import { valueScale, wholeTicks } from "../axes.js";
import { referenceRows, type ChartOf, type Drawing, type Frame, type SpeakerEstimate } from "../chart.js";
import { MUTED, referenceLegend } from "../colours.js";
import { speakerPanels } from "../speaker-panels.js";

export interface CurvePoint extends SpeakerEstimate {
  x: number | string;
}

export interface CurvesChart extends ChartOf<CurvePoint> {
  /** What `x` is. */
  across: string;
  /** The order of `x`, where it is not a number. */
  bands?: string[];
  /**
   * Makes the scale linear up to the typical value and compressed beyond, for a chart in which a few values are many
   * times the rest.
   */
  compressed?: boolean;
}

/** As a share of the axis. */
const MIN_TICK_GAP = 0.14;

function compressedScale(rows: readonly CurvePoint[]): Plot.ScaleOptions {
  const typical = median(rows.map((row) => Math.abs(row.value))) || 1;
  const step = Number(typical.toPrecision(1));
  const ends = rows.flatMap(({ value, low = value, high = value }) => [low, high]);
  const min = Math.min(0, ...ends);
  const max = Math.max(0, ...ends);
  // Where long intervals squeeze the ticks beside zero against it, those are left out.
  const span = Math.log1p(max / typical) + Math.log1p(-min / typical);
  const multiples = Math.LN2 / span < MIN_TICK_GAP ? [-5, 0, 5, 25] : [-5, -1, 0, 1, 5, 25];
  const ticks = multiples.map((times) => Number((times * step).toPrecision(2)));
  return {
    type: "symlog",
    constant: typical,
    tickFormat: String,
    ticks: ticks.filter((tick) => tick >= min && tick <= max),
  };
}

/** A small panel for each speaker, in the order given, with a curve of their values and intervals. */
export function curvesFigure(chart: CurvesChart, { width, colours }: Frame): Drawing {
  const { rows, bands } = chart;
  const marginLeft = chart.compressed ? 46 : 30;
  const { panels, lines, panelWidth, place, scales, titles } = speakerPanels(rows, width - marginLeft, 140);
  const colour = (row: CurvePoint): string => colours.of(row.party);
  const isSlanted = bands !== undefined && panelWidth < 45 * bands.length;
  const marginBottom = isSlanted ? 60 : 40;
  const x: Plot.ScaleOptions = bands
    ? { type: "point", domain: bands, tickRotate: isSlanted ? -45 : 0 }
    : { tickFormat: wholeTicks, ticks: panelWidth / 40, inset: 8 };
  const at = { ...place, x: "x", z: "speaker" };
  const r = rows.length > 12 * panels.length ? 1.5 : 2.5;
  return {
    plot: {
      height: marginBottom + lines * (lines > 1 ? 135 : 220),
      marginLeft,
      marginRight: 4,
      marginTop: 2,
      marginBottom,
      ...scales,
      x: { label: chart.across, labelAnchor: "center", labelArrow: false, tickSize: 0, ...x },
      y: {
        ...valueScale(chart),
        ticks: lines > 1 ? 3 : 5,
        insetTop: 24,
        ...(chart.compressed && compressedScale(rows)),
      },
      marks: [
        Plot.ruleY(panels, { ...place, y: () => 0, stroke: MUTED }),
        Plot.ruleX(rows, { ...at, y1: "low", y2: "high", stroke: colour, strokeWidth: 3, strokeOpacity: 0.3 }),
        Plot.line(rows, { ...at, y: "reference", stroke: MUTED, strokeWidth: 1 }),
        Plot.dot(rows, { ...at, y: "reference", r, stroke: MUTED, strokeWidth: 1, fill: "white" }),
        Plot.line(rows, { ...at, y: "value", stroke: colour }),
        Plot.dot(rows, { ...at, y: "value", r, fill: colour }),
        titles,
      ],
    },
    legend: [...colours.legend(rows), ...referenceLegend(chart)],
    targets: (options) => Plot.dot([...rows, ...referenceRows(chart)], { ...at, y: "value", r: 3 * r, ...options }),
  };
}
