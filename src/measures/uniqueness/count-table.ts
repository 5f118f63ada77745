/**
 * Counts by key and column, in memory that grows with the uses and not with keys times columns: a common key has a
 * cell for every column, and a rare one a small hash table.
 */
export class CountTable {
  private readonly starts: Uint32Array;
  /** A rare key has pairs of column + 1 and count, with zeros in the places not yet taken. */
  private readonly cells: Int32Array;
  private readonly row: Int32Array;

  /** `uses` holds each key's total, and one use is counted in at most `columnsAUse` columns. */
  constructor(
    uses: Int32Array,
    columnsAUse: number,
    private readonly columns: number,
  ) {
    this.starts = new Uint32Array(uses.length + 1);
    uses.forEach(
      (total, key) => (this.starts[key + 1] = this.starts[key] + Math.min(columns, 2 * columnsAUse * total)),
    );
    this.cells = new Int32Array(this.starts[uses.length]);
    this.row = new Int32Array(columns);
  }

  add(key: number, column: number, step: number): void {
    const { cells } = this;
    const start = this.starts[key];
    const size = this.starts[key + 1] - start;
    if (size === this.columns) return void (cells[start + column] += step);
    let at = start + ((2 * column) % size);
    while (cells[at] !== column + 1 && cells[at] !== 0) at = at + 2 === start + size ? start : at + 2;
    cells[at] = column + 1;
    cells[at + 1] += step;
  }

  /** A key's count in every column. It holds until the next call. */
  rowOf(key: number): Int32Array {
    const { cells, row } = this;
    const start = this.starts[key];
    const end = this.starts[key + 1];
    if (end - start === this.columns) return cells.subarray(start, end);
    row.fill(0);
    for (let at = start; at < end; at += 2) if (cells[at] !== 0) row[cells[at] - 1] = cells[at + 1];
    return row;
  }
}
