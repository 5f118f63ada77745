// The build replaces this module with a bundle: loading D3's hundreds of files takes longer than drawing.
import { parseHTML } from "linkedom";
import type { Report } from "../content.js";
import { drawStandalone } from "../view/draw.js";
import type { ShownFigure } from "../view/shown-figure.js";

export function svgFile(report: Report, figure: ShownFigure): string {
  const svg = drawStandalone(report, figure, parseHTML("<!doctype html><html></html>").document);
  svg.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  // Plot writes coordinates in full, which is a tenth of a file. Text is outside the tags, and so is left alone.
  return svg.outerHTML.replace(/<[^>]+>/g, (tag) => tag.replace(/(?<=\d\.\d{3})\d+/g, ""));
}
