import type * as Plot from "@observablehq/plot";
import type { Estimate } from "../stats/interval.js";
import type { LegendEntry, PartyColours } from "./colours.js";
import type { Evidence } from "./evidence.js";

/** One mark of a chart, and one line of its CSV file. Every field but `evidence` is a string or a number. */
export interface ChartRow {
  speaker?: string;
  party?: string;
  /** Narrows the figure's evidence to this mark. Its speaker and year need no repeating. */
  evidence?: Evidence;
}

export interface SpeakerEstimate extends ChartRow, Estimate {
  speaker: string;
  /** A second value to set beside the first, drawn hollow. */
  reference?: number;
}

/** A chart is plain data, so that the same code draws it into a file and, filtered or narrower, in a browser. */
export interface ChartOf<Own extends ChartRow = ChartRow> {
  rows: Own[];
  /** What `value` is, with its unit. */
  axis: string;
  /** Printed above the chart, where `axis` would not say what it shows. */
  subtitle?: string;
  /** The decimals of a printed value. */
  digits: number;
  percent?: boolean;
  /** Whether values from different corpora cannot be compared, so that their panels must not share a scale. */
  hasOwnScale?: boolean;
  /** What `reference` is. */
  reference?: string;
  /** How the sentences behind `reference` differ from those behind `value`, if they do. */
  referenceEvidence?: Evidence;
}

/** The hollow dots as rows of their own, where they have sentences of their own. */
export function referenceRows<Own extends SpeakerEstimate>(chart: ChartOf<Own>): Own[] {
  const { rows, reference: group, referenceEvidence } = chart;
  if (!referenceEvidence) return [];
  return rows.flatMap(({ reference: value, evidence, ...row }) => {
    const own = { group, value, evidence: { ...evidence, ...referenceEvidence } };
    const bare = { ...row, low: undefined, high: undefined, count: undefined };
    return value === undefined ? [] : ({ ...bare, ...own } as unknown as Own);
  });
}

/** Where a chart is drawn. */
export interface Frame {
  width: number;
  /** The same in every figure of a report, whatever is filtered out. */
  colours: PartyColours;
  format(value: number): string;
  /** The rows of the panels beside this one, whose scale it shares. */
  peers: ChartRow[];
}

export interface Drawing {
  /** @internal Plot's types need d3's, which a user of the library does not have. */
  plot: Plot.PlotOptions;
  legend?: LegendEntry[];
  /**
   * Unseen marks, centred on the drawn ones, by which a reader picks a row. They take `options` among their own. A dot
   * lies above any other shape, and a row's first mark is the one that a keyboard reaches. @internal
   */
  targets?(options: Plot.MarkOptions): Plot.Markish;
}
