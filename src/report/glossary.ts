import type { Table } from "./presentation.js";

export type Meanings = Record<string, string>;

/** The data dictionary's words. A column's `_low` and `_high` need no entry unless they are not a 95% interval. */
export interface Glossary {
  /** What a column means in any table that does not say otherwise. */
  columns: Meanings;
  /** For each table: what a row is, and the columns that are its own. */
  tables: Record<string, [row: string, columns?: Meanings]>;
}

export const joinGlossaries = (parts: readonly Glossary[]): Glossary => ({
  columns: Object.assign({}, ...parts.map(({ columns }) => columns)),
  tables: Object.assign({}, ...parts.map(({ tables }) => tables)),
});

/** The columns of the CSV files in `figures/`. */
export const FIGURE_COLUMNS: Meanings = {
  value: "The plotted number, as the column measure says. A rate or share is a fraction",
  low: "The lower end of the interval that is drawn",
  high: "The upper end of the interval that is drawn",
  count: "The occurrences that a share or rate rests on",
  measure: "What value is, and its unit",
  reference: "The number drawn as a hollow dot",
  reference_is: "What reference is",
  x: "The place across the figure",
  x_is: "What x is",
  y: "The place up the figure",
  nearest: "The speaker at the least distance",
  group: "The group that the value is measured against, or by",
  series: "The speaker or group whose periods the line joins",
  other: "The second speaker of a pair",
  side: "The side that the word leans to",
  topic: "The topic's number and name",
  topics: "The number of topics fitted",
  score: "Which score value is",
  signature: "The set of topics; empty for the tick of a single speech",
};

const BOUNDS: Meanings = { low: "lower", high: "upper" };

/** What a column means, given the meanings that are its table's own. */
export function meaningOf(column: string, { columns }: Glossary, own: Meanings = {}): string | undefined {
  const [, bounded, end] = /^(.+)_(low|high)$/.exec(column) ?? [];
  return own[column] ?? columns[column] ?? (bounded && `The ${BOUNDS[end]} end of the 95% interval of ${bounded}`);
}

/** What each column of each CSV file means. `figureTitles` marks the files that belong to figures. */
export function dictionaryTable(
  glossary: Glossary,
  files: ReadonlyMap<string, Table>,
  figureTitles: ReadonlyMap<string, string>,
): Table {
  const rows = [...files].flatMap(([file, { name, columns, meanings }]) => {
    const title = figureTitles.get(file);
    const [row, own] = title ? [`A mark of the figure: ${title}`, FIGURE_COLUMNS] : (glossary.tables[name] ?? []);
    return columns.map((column) => ({
      file,
      row,
      column,
      meaning: meaningOf(column, glossary, { ...own, ...meanings }),
    }));
  });
  return { name: "dictionary", columns: ["file", "row", "column", "meaning"], rows: () => rows };
}
