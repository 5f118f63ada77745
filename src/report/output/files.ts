import { VERSION } from "../../package.js";
import { groupBy } from "../../stats/arrays.js";
import { contentKey } from "../../work/hash.js";
import { reportOf, type Report, type StudyContent } from "../content.js";
import { csvBytes } from "../csv.js";
import { dictionaryTable } from "../glossary.js";
import type { Table } from "../presentation.js";
import { plottedTable } from "../view/describe.js";
import { endsOf, shownFigures, type ShownFigure, type ShownPanel } from "../view/shown-figure.js";
import { encodePayload, renderDocument } from "./document.js";
import { pngFile } from "./png-file.js";
import { svgFile } from "./svg-file.js";

export type Files = Map<string, string | Buffer>;

/** One study's tables, or those of several, one under another after a column that names the corpus. */
function stackedTables(studies: readonly StudyContent[]): Table[] {
  if (studies[0].name === undefined) return studies[0].tables;
  const all = studies.flatMap(({ name, tables }) => tables.map((table) => ({ corpus: name, table })));
  return [...groupBy(all, ({ table }) => table.name)].map(([name, parts]) => ({
    name,
    columns: [...new Set(["corpus", ...parts.flatMap(({ table }) => table.columns)])],
    meanings: Object.assign({}, ...parts.map(({ table }) => table.meanings)),
    rows: () => parts.flatMap(({ corpus, table }) => table.rows().map((row) => ({ ...row, corpus }))),
  }));
}

/** A file ranks a whole legislature. Past that, no page or image viewer could show it, so it has the two ends. */
const RANKED = { whole: 700, atEachEnd: 40 };

const fitted = (panel: ShownPanel): ShownPanel =>
  panel.chart.rows.length > RANKED.whole ? endsOf(panel, RANKED.atEachEnd) : panel;

/** The SVGs of the last report. A long run writes several reports, and most figures are the same in each. */
let lastDrawn = new Map<string, string>();

/** A drawing follows from its panels, and from everyone's parties, which settle the colours. */
const drawingKey = ({ corpora }: Report, figure: ShownFigure): string =>
  contentKey([
    figure.map((panel) => ({ ...panel, corpus: panel.corpus.name })),
    corpora.map(({ speakers }) => speakers.map(({ party }) => party)),
  ]);

/** The tables and figures by their paths, and the page. `keptPng` gives a figure's old PNG if its SVG is unchanged. */
export async function reportFiles(
  studies: readonly StudyContent[],
  keptPng: (name: string, svg: string) => Buffer | undefined,
): Promise<{ files: Files; page: string }> {
  const report = reportOf(studies, VERSION);
  const figures = shownFigures(report, {});
  for (const [name, figure] of figures) figures.set(name, figure.map(fitted));
  // The PNGs and the payload are started first, since other threads finish them while this one writes CSV.
  const drawings = new Map<string, string>();
  const earlier = lastDrawn;
  lastDrawn = new Map();
  const pictures = [...figures].map(async ([name, figure]) => {
    const key = drawingKey(report, figure);
    const svg = earlier.get(key) ?? svgFile(report, figure);
    lastDrawn.set(key, svg);
    drawings.set(name, svg);
    return [`figures/${name}.png`, keptPng(name, svg) ?? (await pngFile(svg))] as const;
  });
  const payload = encodePayload(report, studies);

  const tables = new Map([
    ...stackedTables(studies).map((table) => [`tables/${table.name}.csv`, table] as const),
    ...[...figures].map(([name, figure]) => [`figures/${name}.csv`, plottedTable(figure)] as const),
  ]);
  const titles = new Map([...figures].map(([name, [{ title }]]) => [`figures/${name}.csv`, title]));
  tables.set("tables/dictionary.csv", dictionaryTable(studies[0].glossary, tables, titles));
  const files: Files = new Map([...tables].map(([path, table]) => [path, Buffer.concat(csvBytes(table))]));
  for (const [name, svg] of drawings) files.set(`figures/${name}.svg`, svg);
  for (const [path, png] of await Promise.all(pictures)) if (png) files.set(path, png);
  return { files, page: renderDocument(report, drawings, await payload) };
}
