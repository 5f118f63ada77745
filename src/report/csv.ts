import Papa from "papaparse";
import type { Cell, Table } from "./presentation.js";

const SIGNIFICANT_DIGITS = 8;

/** Without this mark, Excel reads UTF-8 in the system's older encoding. R and pandas skip it. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Papa's own pattern misses a formula that spans lines. */
export const FORMULA = /^[=+\-@\t\r]/;

function stored(cell: Cell): Cell {
  if (typeof cell !== "number" || Number.isInteger(cell)) return cell;
  return Number.isFinite(cell) ? Number(cell.toPrecision(SIGNIFICANT_DIGITS)) : undefined;
}

/** Papa builds its text a cell at a time, which for a whole large table takes many times the file's size in memory. */
const ROWS_PER_PIECE = 1000;

/** A long table, from its rows in the order of `columns`. */
export function tableOfCells(name: string, columns: string[], cells: () => Iterable<Cell[]>): Table {
  const named = (row: Cell[]): Record<string, Cell> => Object.fromEntries(columns.map((each, at) => [each, row[at]]));
  return { name, columns, cells, rows: () => Array.from(cells(), named) };
}

type Written = Omit<Table, "name">;

function* cellsOf({ columns, rows }: Written): Generator<Cell[]> {
  for (const row of rows()) yield columns.map((column) => row[column]);
}

function* pieces(table: Written): Generator<string> {
  const lines = (cells: Cell[][]): string => `${Papa.unparse(cells, { escapeFormulae: FORMULA, newline: "\n" })}\n`;
  let batch: Cell[][] = [table.columns];
  for (const cells of table.cells?.() ?? cellsOf(table)) {
    if (batch.length === ROWS_PER_PIECE) {
      yield lines(batch);
      batch = [];
    }
    batch.push(cells.map(stored));
  }
  yield lines(batch);
}

/** A table as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export const toCsv = (table: Written): string => [...pieces(table)].join("");

/** The same as the bytes of a file, in pieces. Plain ASCII needs no byte order mark. */
export function csvBytes(table: Written): Uint8Array<ArrayBuffer>[] {
  const encoder = new TextEncoder();
  let isPlain = true;
  const encoded = Array.from(pieces(table), (piece) => {
    const bytes = encoder.encode(piece);
    isPlain &&= bytes.length === piece.length;
    return bytes;
  });
  return isPlain ? encoded : [encoder.encode(BYTE_ORDER_MARK), ...encoded];
}
