// The names that a study's settings and groups give to the figures of any measure.
import type { Corpus } from "../../corpus/corpus.js";
import { listed, quoted } from "../../phrases.js";
import type { Block, Figure, Presentation } from "../../report/presentation.js";
import { namedValues, splitAt, type NamedValues, type Options } from "../option.js";

export const FIGURE_OPTIONS = {
  figureTitle: {
    argument: "figure=title",
    description: "a title for the figure that has this name in figures/",
    isList: true,
    isCumulative: true,
    parse: namedValues("FIGURE=TITLE", (pair) => splitAt(pair, pair.indexOf("="))),
  },
} satisfies Options;

const isCalled = (key: string, { name }: Figure): boolean =>
  key.toLowerCase().replace(/^figures[\\/]|\.(?:svg|png|csv)$/g, "") === name;

/** A section with the user's titles, in whose time lines the periods of one speaker or group are joined. */
export function withFigureNames(
  presentation: Presentation,
  { speakers }: Corpus,
  titles: NamedValues = {},
): Presentation {
  const series = new Map(speakers.flatMap(({ name, series }) => (series === undefined ? [] : [[name, series]])));
  const named = (block: Block): Block => {
    if (block.kind !== "figure") return block;
    const { chart } = block;
    const title = Object.entries(titles).findLast(([key]) => isCalled(key, block))?.[1] ?? block.title;
    if (chart.type !== "overTime" || series.size === 0) return { ...block, title };
    const rows = chart.rows.map((row) => ({ ...row, series: series.get(row.speaker) })).sort((a, b) => a.year - b.year);
    return { ...block, title, chart: { ...chart, rows } };
  };
  return { ...presentation, blocks: presentation.blocks.map(named) };
}

/** A note on titles that no figure takes, which are most likely misspelt. */
export function unusedTitles(presentations: readonly Presentation[], titles: NamedValues = {}): string[] {
  const figures = presentations.flatMap(({ blocks }) => blocks.filter((block) => block.kind === "figure"));
  const unused = Object.keys(titles).filter((key) => !figures.some((figure) => isCalled(key, figure)));
  if (unused.length === 0) return [];
  return [`figure-title names ${listed(unused.map(quoted))}, and the study's figures/ has no file of that name.`];
}
