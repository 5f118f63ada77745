import type { ChartRow, SpeakerEstimate } from "../../figures/chart.js";
import type { Chart } from "../../figures/charts/charts.js";
import type { Evidence } from "../../figures/evidence.js";
import { groupBy } from "../../stats/arrays.js";
import { formatOf, interval } from "../format.js";
import type { Cell, Figure, Table } from "../presentation.js";
import type { AnyRow, ShownFigure, ShownPanel } from "./shown-figure.js";

const OWN_SCALES = "Each corpus has its own model, so compare speakers within a panel and not across.";

/** The warning that a value needs wherever another corpus's may stand beside it. */
export const ownScaleRemark = ({ chart, ranking, corpus }: ShownPanel): string[] =>
  chart.hasOwnScale && corpus.name
    ? [`${ranking!.label} has its own model in each corpus, so these values compare only within ${corpus.name}.`]
    : [];

/** The caption, or where the panels' differ, each one's. */
export function captionOf(figure: ShownFigure): string {
  const captions = groupBy(figure, ({ caption, remarks }) => [caption, ...remarks].join(" "));
  const named = ([caption, own]: [string, ShownFigure]): string =>
    captions.size > 1 ? `${own.map(({ corpus }) => corpus.name).join(", ")}: ${caption}` : caption;
  const scales = figure.length > 1 && figure[0].chart.hasOwnScale ? [OWN_SCALES] : [];
  return [...[...captions].map(named), ...scales].join(" ");
}

/** Exactly what a figure plots. */
export function plottedTable(figure: ShownFigure): Table {
  const rows = figure.flatMap(({ corpus, chart }) =>
    (chart.rows as ChartRow[] as AnyRow[]).map((row): Record<string, Cell> => {
      const labels = { measure: chart.axis, x_is: "across" in chart ? chart.across : undefined };
      return {
        corpus: corpus.name || undefined,
        ...row,
        evidence: undefined,
        ...labels,
        reference_is: chart.reference,
      };
    }),
  );
  const columns = new Set(rows.flatMap((row) => Object.keys(row).filter((column) => row[column] !== undefined)));
  return { name: figure[0].name, columns: [...columns], rows: () => rows };
}

export function evidenceOf({ evidence }: Figure, row: ChartRow): Evidence {
  const year = (row as AnyRow).year?.toString();
  return { speaker: row.speaker, from: year, to: year, ...evidence, ...row.evidence };
}

const NAMING_FIELDS = ["speaker", "other", "group", "topic", "signature", "word", "side", "year", "date"];

/** A mark in words, for a tooltip or a screen reader: what it is, then its numbers. */
export function describeRow(chart: Chart, plotted: ChartRow): [name: string, ...numbers: string[]] {
  const row = plotted as AnyRow & SpeakerEstimate;
  const format = formatOf(chart);
  const name = NAMING_FIELDS.flatMap((field) => row[field] ?? []).join(", ");
  // A hollow dot's row is not among the chart's, and never has an interval.
  const rows = chart.rows as SpeakerEstimate[];
  const lacksInterval = (): boolean => rows.some(({ low }) => low !== undefined) && rows.includes(row);
  const bounds = interval(row, format) || (lacksInterval() ? "too little text for an interval" : "");
  const lines = [
    "across" in chart && `${chart.across}: ${row.x}`,
    row.nearest && `Nearest: ${row.nearest}`,
    row.first_date && [...new Set([row.first_date, row.last_date])].join(" to "),
    row.value !== undefined && `${chart.axis}: ${format(row.value)}${bounds && ` (${bounds})`}`,
    row.reference !== undefined && `${chart.reference}: ${format(row.reference)}`,
  ];
  return [name, ...lines.filter((line): line is string => Boolean(line))];
}
