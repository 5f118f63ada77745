import type { Cell, Table } from "./presentation.js";

const SIGNIFICANT_DIGITS = 8;

/** Without this mark, Excel reads UTF-8 in the system's older encoding. R and pandas skip it. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** Papa's own pattern misses a formula that spans lines. */
export const FORMULA = /^[=+\-@\t\r]/;

const NEEDS_QUOTES = /[",\r\n\uFEFF]|^ | $/;

const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** A cell as Papa Parse would write it. Papa searches every number for quotes and separators, which is slow. */
function written(cell: Cell): string {
  if (typeof cell === "number") {
    if (Number.isInteger(cell)) return String(cell);
    return Number.isFinite(cell) ? String(Number(cell.toPrecision(SIGNIFICANT_DIGITS))) : "";
  }
  const text = String(cell ?? "");
  if (FORMULA.test(text)) return quoted(`'${text}`);
  return NEEDS_QUOTES.test(text) ? quoted(text) : text;
}

/** A large table is encoded in pieces, so that it is never held as text and as bytes at once. */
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
  const line = (cells: Cell[]): string => `${cells.map(written).join(",")}\n`;
  let lines = [line(table.columns)];
  for (const cells of table.cells?.() ?? cellsOf(table)) {
    if (lines.length === ROWS_PER_PIECE) {
      yield lines.join("");
      lines = [];
    }
    lines.push(line(cells));
  }
  yield lines.join("");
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
