import { createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ChartRow } from "../../figures/chart.js";
import { usePage, type FigureProps } from "../page/context.js";
import { drawFigure, drawStandalone } from "../view/draw.js";
import { describeFilters } from "../view/filter.js";
import { captionOf, describeRow, evidenceOf, plottedTable } from "../view/describe.js";
import { endsOf } from "../view/shown-figure.js";
import { fromHash, type Filters } from "../view/view.js";
import { fileName, saveCsv, savePng, saveSvg } from "./download.js";
import { navigate } from "./navigate.js";
import { drawSoon } from "./queue.js";
import { activate, type Target } from "./targets.js";

/** The filters that the figures inside were drawn under, for their downloads to state. */
export const DrawnUnder = createContext<Filters>({});

/** Wider than a page, so that two figures fit on one once they are scaled down. */
const PAPER_WIDTH = 900;
const RESIZE_PAUSE = 120;

export function LiveFigure({ figure: whole, untitled }: FigureProps): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const ends = useMemo(() => whole.map((panel) => endsOf(panel, untitled ? 12 : 20)), [whole]);
  const figure = isWhole ? whole : ends;
  const { report, isPrinting } = usePage();
  const filters = useContext(DrawnUnder);
  const holder = useRef<HTMLDivElement>(null);
  const tooltip = useRef<HTMLDivElement>(null);
  const menu = useRef<HTMLDivElement>(null);
  const [resizes, setResizes] = useState(0);
  const [{ name, title, evidence }] = figure;

  useLayoutEffect(() => {
    const container = holder.current!;
    let width: number | undefined;
    const draw = (): void => {
      width = container.clientWidth;
      const targets = new Map<ChartRow, Target>();
      const svg = drawFigure(report, figure, {
        document,
        width: isPrinting ? PAPER_WIDTH : Math.max(280, width),
        onTarget(element, row, at) {
          const panel = figure[at];
          const read = { corpus: panel.corpus.name || undefined, ...evidenceOf(panel, row) };
          const open = (): void => navigate({ ...fromHash(location.hash), read });
          if (!targets.has(row)) targets.set(row, { elements: [], lines: describeRow(panel.chart, row), open });
          targets.get(row)!.elements.push(element as SVGElement);
        },
      });
      container.replaceChildren(svg);
      if (evidence && !isPrinting) activate(svg, [...targets.values()], tooltip.current!, menu.current!);
      container.removeAttribute("aria-busy");
    };
    container.setAttribute("aria-busy", "true");
    const cancel = drawSoon(draw);
    let settling: number | undefined;
    const redrawIfResized = (): void => {
      if (!isPrinting && width !== undefined && width !== container.clientWidth) setResizes((count) => count + 1);
    };
    const observer = new ResizeObserver(() => {
      clearTimeout(settling);
      settling = window.setTimeout(redrawIfResized, RESIZE_PAUSE);
    });
    observer.observe(container);
    return () => {
      cancel();
      clearTimeout(settling);
      observer.disconnect();
    };
  }, [figure, resizes, isPrinting]);

  const standalone = (): SVGElement => drawStandalone(report, figure, document, describeFilters(filters));
  const file = fileName(name, describeFilters(filters));
  const downloads = {
    SVG: () => saveSvg(file, standalone()),
    PNG: () => savePng(file, standalone()),
    CSV: () => saveCsv({ ...plottedTable(figure), name: file }),
  };
  return (
    <figure data-name={name} onFocusOut={() => tooltip.current?.toggleAttribute("hidden", true)}>
      {!untitled && <h3>{title}</h3>}
      <div ref={holder} class="drawing" role="group" aria-label={title} />
      <div ref={tooltip} class="tooltip" aria-hidden="true" hidden />
      <div
        ref={menu}
        class="menu"
        role="group"
        aria-label="The marks in this place"
        hidden
        onFocusOut={({ currentTarget, relatedTarget }) =>
          (currentTarget.hidden = !currentTarget.contains(relatedTarget as Node))
        }
      />
      <figcaption>
        <p>{captionOf(figure)}</p>
        <div class="tools unprinted">
          {evidence && <span>Click a mark to read its sentences.</span>}
          {ends.some((panel, at) => panel !== whole[at]) && (
            <button type="button" onClick={() => setWhole(!isWhole)}>
              {isWhole ? "Show the ends only" : "Show every speaker"}
            </button>
          )}
          {Object.entries(downloads).map(([type, save]) => (
            <button type="button" aria-label={`Download ${type}: ${title}`} onClick={save}>
              {type}
            </button>
          ))}
        </div>
      </figcaption>
    </figure>
  );
}
