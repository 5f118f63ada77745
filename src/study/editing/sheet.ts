import { existsSync } from "node:fs";
import Papa from "papaparse";
import { placeOf, unguarded } from "../../readers/cells.js";
import { headerNames, readCsv } from "../../readers/csv.js";
import { readTextFile } from "../../readers/text-file.js";
import { BYTE_ORDER_MARK, FORMULA } from "../../report/csv.js";
import { writeAtomically } from "../../work/files.js";

export type SheetRow = string[];

/**
 * A CSV file of the user's, changed cell by cell: its separator, title, other columns and other rows stay as they are.
 * Open, change and save it with no pause between, so that it cannot overwrite what another program has saved.
 */
export class Sheet<Column extends string> {
  private readonly lines: SheetRow[];
  private readonly header: SheetRow;
  private readonly format = { delimiter: ",", newline: "\n" };

  /** `columns` gives the names that each column may have. The first column marks the header. */
  constructor(
    private readonly file: string,
    private readonly columns: Record<Column, readonly string[]>,
  ) {
    const names = Object.keys(columns) as Column[];
    const matches = (cells: string[]): boolean => placeOf(cells, columns[names[0]]) >= 0;
    const text = existsSync(file) ? readTextFile(file) : names.join();
    const { delimiter } = readCsv(file, { matches, description: `the column "${names[0]}"` }, text);
    this.format = { delimiter, newline: /\r\n?|\n/.exec(text)?.[0] ?? "\n" };
    const plain = text.replace(/\r\n?/g, "\n").replace(/\n+$/, "");
    this.lines = Papa.parse<string[]>(plain, { delimiter, newline: "\n" }).data;
    this.header = this.lines.find((cells) => matches(headerNames(cells)))!;
  }

  get rows(): SheetRow[] {
    return this.lines.slice(this.lines.indexOf(this.header) + 1).filter((row) => row.some((cell) => cell.trim()));
  }

  private placeOf(column: Column): number {
    return placeOf(headerNames(this.header), this.columns[column]);
  }

  has(column: Column): boolean {
    return this.placeOf(column) >= 0;
  }

  get(row: SheetRow, column: Column): string {
    return unguarded((row[this.placeOf(column)] ?? "").trim());
  }

  /** Every cell of a row, under its column's name in lower case. */
  fieldsOf(row: SheetRow): [string, string][] {
    return headerNames(this.header).map((name, at) => [name, row[at]?.trim() ?? ""]);
  }

  set(row: SheetRow, cells: Partial<Record<Column, string>>): SheetRow {
    for (const [column, value] of Object.entries(cells) as [Column, string | undefined][]) {
      if (value && !this.has(column)) this.header.push(column);
      if (value !== undefined && this.has(column))
        row[this.placeOf(column)] = FORMULA.test(value) ? `'${value}` : value;
    }
    return row;
  }

  add(cells: Partial<Record<Column, string>>): SheetRow {
    this.lines.push(this.set([], cells));
    return this.lines.at(-1)!;
  }

  remove(row: SheetRow): void {
    this.lines.splice(this.lines.indexOf(row), 1);
  }

  save(): void {
    const start = this.lines.indexOf(this.header);
    const whole = (row: SheetRow): SheetRow =>
      Array.from({ length: Math.max(row.length, this.header.length) }, (_, at) => row[at] ?? "");
    const lines = this.lines.map((row, at) => (at < start ? row : whole(row)));
    writeAtomically(this.file, BYTE_ORDER_MARK + Papa.unparse(lines, this.format) + this.format.newline);
  }
}
