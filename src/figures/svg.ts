import * as Plot from "@observablehq/plot";
import type { ChartRow, Drawing, Frame } from "./chart.js";
import { drawChart, type Chart } from "./charts/charts.js";
import { INK, MUTED, type LegendEntry, type PartyColours } from "./colours.js";
import { fitted, FONT_FAMILY, FONT_SIZE, svgElement, textWidth, wrapped } from "./text.js";

export interface Panel {
  /** The corpus, where a figure shows several. */
  heading?: string;
  chart: Chart;
}

export interface Canvas {
  document: Document;
  width: number;
  colours: PartyColours;
  formatOf(chart: Chart): Frame["format"];
  /** Called with the unseen element over each row. Without it there are none. */
  onTarget?(element: Element, row: ChartRow, panel: number): void;
  /** What a figure needs in order to stand alone. */
  title?: string;
  footnote?: string;
}

const GUTTER = 28;
const MIN_PANEL_WIDTH = 290;
const FILE_MARGIN = 20;

/** The charts that stay legible in a third of a page. The panels of others are stacked. */
const NARROW_CHARTS: Chart["type"][] = ["bySpeaker", "byGroup", "speakerMap"];

/** Content laid down from the top of an SVG group. */
class Stack {
  readonly group: SVGElement;
  height = 0;

  constructor(
    private readonly document: Document,
    public width: number,
  ) {
    this.group = svgElement(document, "g", {});
  }

  add(tag: string, attributes: Record<string, string | number>, text?: string): void {
    this.group.append(svgElement(this.document, tag, attributes, text));
  }

  write(text: string | undefined, size: number, style: { fill: string } | { "font-weight": number }): void {
    if (!text) return;
    for (const line of wrapped(text, this.width * ("fill" in style ? 1 : 0.92), size)) {
      this.add("text", { y: this.height + size, "font-size": size, ...style }, line);
      this.height += Math.round(1.3 * size);
    }
    this.height += 5;
  }

  /** Plot's own legends are HTML, which an SVG file cannot hold. */
  legend(entries: readonly LegendEntry[]): void {
    let x = Infinity;
    for (const { label, colour, hollow } of entries) {
      const text = fitted(label, Math.min(260, this.width - 14));
      if (x + 14 + textWidth(text) > this.width) {
        x = 0;
        this.height = this.height + 18;
      }
      const dot = { r: hollow ? 3 : 4, stroke: colour, "stroke-width": 1.25, fill: hollow ? "white" : colour };
      this.add("circle", { cx: x + 5, cy: this.height - 10, ...dot });
      this.add("text", { x: x + 14, y: this.height - 6 }, text);
      x += textWidth(text) + 28;
    }
    this.height += 4;
  }

  /** Sets these side by side. */
  place(parts: readonly Pick<Stack, "group" | "width" | "height">[]): void {
    let x = 0;
    for (const { group, width } of parts) {
      group.setAttribute("transform", `translate(${x},${this.height})`);
      this.group.append(group);
      x += width + GUTTER;
    }
    this.width = Math.max(this.width, x - GUTTER);
    this.height += Math.max(...parts.map(({ height }) => height));
  }
}

function plotGroup(
  { plot, targets }: Drawing,
  { document, width, onTarget }: Canvas,
  panel: number,
): Pick<Stack, "group" | "width" | "height"> {
  const render: Plot.RenderFunction = function (
    this: { data: ChartRow[] },
    index,
    scales,
    values,
    size,
    context,
    next,
  ) {
    const group = next!(index, scales, values, size, context)!;
    [...group.children].forEach((element, at) => onTarget!(element, this.data[index[at]], panel));
    return group;
  };
  const marks = [plot.marks, onTarget && targets?.({ fill: "transparent", render })];
  const svg = Plot.plot({ document, width, color: { type: "identity" }, ...plot, marks });
  svg.querySelector("style")!.remove();
  // Plot labels its marks by their kind, which tells a screen reader nothing.
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  const group = svgElement(document, "g", { "text-anchor": "middle" });
  group.append(...svg.children);
  return { group, width: Number(svg.getAttribute("width")), height: Number(svg.getAttribute("height")) };
}

/** A figure's panels as one SVG element. It is wider than the canvas only if a chart cannot be narrower. */
export function figureSvg(panels: readonly Panel[], canvas: Canvas): SVGElement {
  const { document, colours, title, footnote } = canvas;
  const margin = title ? FILE_MARGIN : 0;
  const page = new Stack(document, canvas.width - 2 * margin);
  const fitting = Math.floor((page.width + GUTTER) / (MIN_PANEL_WIDTH + GUTTER));
  const across = NARROW_CHARTS.includes(panels[0].chart.type) ? Math.max(1, Math.min(panels.length, fitting)) : 1;
  const width = Math.floor((page.width - GUTTER * (across - 1)) / across);
  const subtitles = panels.map(({ chart }) => chart.subtitle ?? chart.axis);
  const hasOneAxis = new Set(subtitles).size === 1;
  const peers = hasOneAxis && !panels[0].chart.hasOwnScale ? panels.flatMap(({ chart }): ChartRow[] => chart.rows) : [];
  const drawings = panels.map(({ chart }) =>
    drawChart(chart, { width, colours, peers, format: canvas.formatOf(chart) }),
  );

  page.write(title, 18, { "font-weight": 700 });
  if (hasOneAxis) page.write(subtitles[0], 13, { fill: MUTED });
  if (across > 1) page.legend([...new Map(drawings.flatMap((d) => d.legend ?? []).map((e) => [e.label, e])).values()]);
  const columns = panels.map(({ heading }, at) => {
    const column = new Stack(document, width);
    if (heading) column.height += 10;
    column.write(heading, 14, { "font-weight": 700 });
    if (!hasOneAxis) column.write(subtitles[at], 13, { fill: MUTED });
    if (across === 1) column.legend(drawings[at].legend ?? []);
    column.place([plotGroup(drawings[at], { ...canvas, width }, at)]);
    return column;
  });
  for (let at = 0; at < columns.length; at += across) page.place(columns.slice(at, at + across));
  if (footnote) page.height += 10;
  page.write(footnote, 11, { fill: MUTED });

  const [w, h] = [page.width, page.height].map((pixels) => Math.ceil(pixels + 2 * margin));
  const type = { "font-family": FONT_FAMILY, "font-size": FONT_SIZE, color: INK, fill: "currentColor" };
  const svg = svgElement(document, "svg", { width: w, height: h, viewBox: `0 0 ${w} ${h}`, ...type });
  if (title) svg.append(svgElement(document, "rect", { width: w, height: h, fill: "white" }));
  page.group.setAttribute("transform", `translate(${margin},${margin})`);
  svg.append(page.group);
  return svg;
}
