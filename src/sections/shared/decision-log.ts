import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { readCsv } from "../../readers/csv.js";
import { BYTE_ORDER_MARK, toCsv } from "../../report/csv.js";
import type { Cell } from "../../report/presentation.js";
import { appendAtomically, writeAtomically } from "../../work/files.js";
import { sha256 } from "../../work/hash.js";

type Row = Record<string, Cell>;

export const hasContent = (file: string): boolean => existsSync(file) && statSync(file).size > 0;

/** Adds rows at the end, so that a crash or a second reviewer at another terminal cannot cost an earlier answer. */
export function appendToLog(file: string, columns: string[], rows: Row[]): void {
  if (rows.length === 0) return;
  const header = `${columns.join(",")}\n`;
  const table = (all: Row[]): string => toCsv({ columns, rows: () => all });
  if (!hasContent(file)) return appendAtomically(file, BYTE_ORDER_MARK + table(rows));

  const bytes = readFileSync(file);
  const opening = new TextDecoder().decode(bytes.subarray(0, 2 * header.length)).replace("\r\n", "\n");
  if (opening.startsWith(header) && isUtf8(bytes)) {
    return appendAtomically(file, (bytes.at(-1) === 0x0a ? "" : "\n") + table(rows).slice(header.length));
  }
  // The file has another layout, an earlier release's or a spreadsheet's, perhaps with the user's columns, so it is kept.
  const saved = readCsv(file, { matches: (names) => names.includes("decision"), description: 'a "decision" column' });
  const earlier = saved.rows.map(({ cells }) => Object.fromEntries(saved.columns.map((name, at) => [name, cells[at]])));
  writeAtomically(file.replace(/\.csv$/, `.before-${sha256(bytes).slice(0, 8)}.csv`), bytes);
  writeAtomically(file, BYTE_ORDER_MARK + table([...earlier, ...rows]));
}
