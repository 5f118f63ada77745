import { createContext, type ComponentType } from "preact";
import { useContext } from "preact/hooks";
import type { Evidence } from "../../figures/evidence.js";
import type { Report, ReportCorpus } from "../content.js";
import type { ShownFigure } from "../view/shown-figure.js";
import { filtersOf, toHash, type View } from "../view/view.js";

export interface FigureProps {
  figure: ShownFigure;
  /** For a figure under a headline of its own. */
  untitled?: boolean;
}

/** Some sentences of one corpus. */
export interface EvidenceProps {
  corpus: ReportCorpus;
  evidence: Evidence;
}

/** The same components make the page in a browser and, once, its copy for readers who run no script. */
export interface Page {
  report: Report;
  view: View;
  Figure: ComponentType<FigureProps>;
  /** Quotes one of some sentences, where the text is at hand. */
  Example?: ComponentType<EvidenceProps>;
  isLive: boolean;
  isPrinting?: boolean;
}

export const PageContext = createContext<Page | undefined>(undefined);

export const usePage = (): Page => useContext(PageContext)!;

/** The address of another page under the same filters. */
export const pageLink = (view: View, page: string, who?: string[]): string => toHash({ ...filtersOf(view), page, who });

/** The address of the same page, with some sentences open beside it. */
export const readingLink = (view: View, { name }: ReportCorpus, evidence: Evidence): string =>
  toHash({ ...view, read: { corpus: name || undefined, ...evidence } });
