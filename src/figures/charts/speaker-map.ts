import * as Plot from "@observablehq/plot";
import type { ChartOf, ChartRow, Drawing, Frame } from "../chart.js";
import { FAINT, MUTED } from "../colours.js";
import { pointLabels } from "../point-labels.js";

export interface MapPoint extends ChartRow {
  speaker: string;
  x: number;
  y: number;
  nearest: string;
}

const PADDING = 36;
const MAX_NAMED = 40;

/** Speakers as points, on one scale in both directions. Of many, only the outermost are named. */
export function speakerMapFigure({ rows }: ChartOf<MapPoint>, { width, colours }: Frame): Drawing {
  const [across, down] = (["x", "y"] as const).map((axis) => {
    const values = rows.map((row) => row[axis]);
    const min = Math.min(...values);
    const max = Math.max(...values);
    return { middle: (min + max) / 2, span: max - min };
  });
  const perPixel = Math.max(across.span / (width - 2 * PADDING), down.span / (620 - 2 * PADDING)) || 1;
  const height = Math.max(180, Math.round(down.span / perPixel) + 2 * PADDING);
  const scale = (middle: number, pixels: number): Plot.ScaleOptions => ({
    axis: null,
    domain: [middle - (perPixel * pixels) / 2, middle + (perPixel * pixels) / 2],
  });
  const outermost = rows.toSorted((a, b) => Math.hypot(b.x, b.y) - Math.hypot(a.x, a.y));
  const places = new Map(rows.map((row) => [row.speaker, row]));
  const nearest = (axis: "x" | "y") => (row: MapPoint) => places.get(row.nearest)?.[axis];
  const at = { x: "x", y: "y" };
  return {
    plot: {
      height,
      margin: 0,
      x: scale(across.middle, width),
      y: scale(down.middle, height),
      marks: [
        Plot.frame({ fill: MUTED, fillOpacity: 0.05 }),
        Plot.link(rows, {
          x1: "x",
          y1: "y",
          x2: nearest("x"),
          y2: nearest("y"),
          stroke: FAINT,
          strokeDasharray: "2 3",
        }),
        pointLabels(
          outermost.map(({ x, y, speaker, party }, at) => ({
            points: [{ x, y }],
            label: at < MAX_NAMED ? speaker : undefined,
            colour: colours.of(party),
          })),
        ),
        Plot.dot(rows, { ...at, r: rows.length > 60 ? 3.5 : 5, fill: ({ party }) => colours.of(party) }),
      ],
    },
    legend: colours.legend(rows),
    targets: (options) => Plot.dot(rows, { ...at, r: 9, ...options }),
  };
}
