import type { ChartRow, SpeakerEstimate } from "../../figures/chart.js";
import type { Chart } from "../../figures/charts/charts.js";
import { lineOf } from "../../figures/charts/over-time.js";
import { groupBy, sum, topWithWholeTies } from "../../stats/arrays.js";
import type { Report, ReportCorpus } from "../content.js";
import type { Cell, Figure } from "../presentation.js";
import { isBounded, meets } from "../reading/dates.js";
import { recount } from "../reading/recount.js";
import { choosesSpeakers, chosenCorpora, chosenSpeakers } from "./filter.js";
import type { Filters } from "./view.js";

/** One corpus's figure, with just the rows that are drawn. */
export interface ShownPanel extends Figure {
  corpus: ReportCorpus;
  /** What was left out, and which filters do not apply. */
  remarks: string[];
}

/** A figure's panels: one for each corpus that has rows to show. */
export type ShownFigure = ShownPanel[];

export type AnyRow = ChartRow & Record<string, Cell>;

/** Past so many speakers these charts cannot be read, so they show those with the most text. */
const MAX_SPEAKERS: Partial<Record<Chart["type"], number>> = {
  byGroup: 24,
  curves: 24,
  heatMap: 40,
  keywordBars: 24,
  overTime: 24,
  topicShares: 40,
  topicsByDate: 24,
};

/** Fewer speakers are shown if their marks would overlap. This is the limit on lines in one year. */
const IS_CROWDED: Partial<Record<Chart["type"], (rows: AnyRow[]) => boolean>> = {
  overTime: (rows) => [...groupBy(rows, ({ year }) => year).values()].some(({ length }) => length > 8),
};

/** With more panels of keywords than this, each holds fewer words a side. */
const KEYWORDS = { panels: 4, words: 5 };

const spanOf = ({ year, date, first_date, last_date }: AnyRow): (string | undefined)[] =>
  [year ?? date ?? first_date, year ?? date ?? last_date].map((each) => each?.toString());

function inDates(panel: ShownPanel, rows: AnyRow[], filters: Filters): AnyRow[] {
  const { corpus, ranking, remarks } = panel;
  const again =
    ranking && corpus.reading && recount(corpus.reading, ranking, rows as ChartRow[] as SpeakerEstimate[], filters);
  if (again) {
    panel.chart = { ...panel.chart, reference: undefined };
    panel.caption = `Recounted over the sentences of the chosen dates, with 95% intervals.${ranking.note ? ` ${ranking.note}` : ""}`;
    return again as ChartRow[] as AnyRow[];
  }
  if (spanOf(rows[0])[0] === undefined) {
    remarks.push("The values cover all dates, not just the chosen ones.");
    return rows;
  }
  if ("year" in rows[0] && [filters.from, filters.to].some((date) => date?.includes("-"))) {
    remarks.push("Each value covers its whole year.");
  }
  return rows.filter((row) => meets(filters, ...(spanOf(row) as [string, string])));
}

function legible({ chart, corpus, remarks }: ShownPanel, rows: AnyRow[]): AnyRow[] {
  const lines = new Map(rows.map((row) => [row.speaker, lineOf(row)]));
  const drawn = corpus.speakers.filter(({ name }) => lines.has(name));
  const present = groupBy(drawn, ({ name }) => lines.get(name));
  const sizeOf = (own: typeof drawn): number => sum(own.map(({ sentences }) => sentences));
  const largest = [...present.values()].sort((a, b) => sizeOf(b) - sizeOf(a));
  const ofLargest = (count: number): AnyRow[] => {
    const kept = new Set<Cell>(
      largest
        .slice(0, count)
        .flat()
        .map(({ name }) => name),
    );
    return rows.filter(({ speaker }) => kept.has(speaker));
  };
  let max = Math.min(present.size, MAX_SPEAKERS[chart.type] ?? Infinity);
  while (max > 2 && IS_CROWDED[chart.type]?.(ofLargest(max))) max--;
  if (max < present.size) {
    remarks.push(`It shows the ${max} of ${present.size} speakers who have the most sentences.`);
    rows = ofLargest(max);
  }
  if (chart.type !== "keywordBars" || present.size <= KEYWORDS.panels) return rows;
  const lists = groupBy(rows, ({ speaker, side }) => JSON.stringify([speaker, side]));
  return [...lists.values()].flatMap((own) => topWithWholeTies(own, KEYWORDS.words, ({ value }) => value));
}

function shownPanel(figure: Figure, corpus: ReportCorpus, filters: Filters): ShownPanel[] {
  const panel: ShownPanel = { ...figure, corpus, remarks: [] };
  const chosen = new Set(chosenSpeakers(corpus, filters).map(({ name }) => name));
  let rows = (figure.chart.rows as ChartRow[] as AnyRow[]).filter(
    ({ speaker }) => speaker === undefined || chosen.has(speaker),
  );
  if (rows.length === 0) return [];
  if (rows.every(({ speaker }) => speaker === undefined) && choosesSpeakers(filters)) {
    panel.remarks.push("The choice of speakers does not change it.");
  }
  if (isBounded(filters)) rows = inDates(panel, rows, filters);
  return rows.length > 0 ? [withRows(panel, legible(panel, rows))] : [];
}

const withRows = (panel: ShownPanel, rows: ChartRow[]): ShownPanel => ({
  ...panel,
  chart: { ...panel.chart, rows } as Chart,
});

/** A long ranking cut to so many speakers at each end. Any other panel is returned as it is. */
export function endsOf(panel: ShownPanel, each: number): ShownPanel {
  const { chart, remarks } = panel;
  const skipped = chart.rows.length - 2 * each;
  if (chart.type !== "bySpeaker" || skipped < 3) return panel;
  const ranked = chart.rows.toSorted((a, b) => b.value - a.value);
  return {
    ...panel,
    chart: { ...chart, rows: ranked.toSpliced(each, skipped), skipped },
    remarks: [...remarks, `It shows the ${each} highest and lowest of ${ranked.length} speakers.`],
  };
}

/** The figures that pass `wanted`, as the filters leave them, by name. */
export function shownFigures(
  report: Report,
  filters: Filters,
  wanted: (figure: Figure, section: string) => unknown = () => true,
): Map<string, ShownFigure> {
  const panels = chosenCorpora(report, filters).flatMap((corpus) =>
    corpus.sections.flatMap(({ id, blocks }) =>
      blocks.flatMap((block) =>
        block.kind === "figure" && wanted(block, id) ? shownPanel(block, corpus, filters) : [],
      ),
    ),
  );
  return groupBy(panels, ({ name }) => name);
}

/** These lead the front page, and any others follow. */
const LEADING: unknown[] = ["uniqueness", "divisive", "mentions"];

function placeOf({ ranking }: Figure): number {
  const place = LEADING.indexOf(ranking!.statistic);
  return place < 0 ? LEADING.length : place;
}

/** The figures that rank the speakers, as the filters leave them. */
export const headlineFigures = (report: Report, filters: Filters): ShownFigure[] =>
  [...shownFigures(report, filters, ({ ranking }) => ranking).values()].sort(([a], [b]) => placeOf(a) - placeOf(b));

/** Each of one corpus's rankings, even one in which the filters leave no row. */
export function rankingsOf(corpus: ReportCorpus, filters: Filters): ShownPanel[] {
  return corpus.sections
    .flatMap(({ blocks }) => blocks.flatMap((block) => (block.kind === "figure" && block.ranking ? block : [])))
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((figure) => shownPanel(figure, corpus, filters)[0] ?? withRows({ ...figure, corpus, remarks: [] }, []));
}
