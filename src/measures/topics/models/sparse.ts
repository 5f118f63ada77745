/** A sparse matrix by rows. Row `r` has the entries from `starts[r]` up to `starts[r + 1]`, in column order. */
export interface SparseMatrix {
  rows: number;
  columns: number;
  starts: Int32Array;
  indices: Int32Array;
  values: Float64Array;
}

/** `multiply` works on this many columns at once, so dense rows are padded to a multiple of it. */
const BLOCK = 8;

export const paddedWidth = (columns: number): number => Math.ceil(columns / BLOCK) * BLOCK;

/** Builds a matrix of counts, a row at a time. */
export class SparseRows {
  /** How many columns of the open row have been counted. */
  entries = 0;
  private readonly used: Int32Array;
  private readonly counts: Int32Array;
  private readonly starts = [0];
  private readonly indices: number[] = [];
  private readonly values: number[] = [];

  constructor(private readonly columns: number) {
    this.used = new Int32Array(columns);
    this.counts = new Int32Array(columns);
  }

  count(column: number): void {
    if (this.counts[column]++ === 0) this.used[this.entries++] = column;
  }

  endRow(): void {
    for (let entry = 0; entry < this.entries; entry++) {
      const column = this.used[entry];
      this.indices.push(column);
      this.values.push(this.counts[column]);
      this.counts[column] = 0;
    }
    this.starts.push(this.indices.length);
    this.entries = 0;
  }

  /** Transposing twice puts each row in column order. */
  matrix(): SparseMatrix {
    const starts = new Int32Array(this.starts);
    const indices = new Int32Array(this.indices);
    const rows = starts.length - 1;
    const columns = this.columns;
    return transpose(transpose({ rows, columns, starts, indices, values: new Float64Array(this.values) }));
  }
}

export const columnsIn = ({ starts, indices }: SparseMatrix, row: number): Int32Array =>
  indices.subarray(starts[row], starts[row + 1]);

export function transpose({ rows, columns, starts, indices, values }: SparseMatrix): SparseMatrix {
  const newStarts = new Int32Array(columns + 1);
  for (let at = 0; at < indices.length; at++) newStarts[indices[at] + 1]++;
  for (let column = 0; column < columns; column++) newStarts[column + 1] += newStarts[column];
  const free = newStarts.slice();
  const newIndices = new Int32Array(indices.length);
  const newValues = new Float64Array(indices.length);
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      const to = free[indices[at]]++;
      newIndices[to] = row;
      newValues[to] = values[at];
    }
  }
  return { rows: columns, columns: rows, starts: newStarts, indices: newIndices, values: newValues };
}

export function selectRows(matrix: SparseMatrix, rows: readonly number[]): SparseMatrix {
  const starts = new Int32Array(rows.length + 1);
  rows.forEach((row, to) => (starts[to + 1] = starts[to] + matrix.starts[row + 1] - matrix.starts[row]));
  const indices = new Int32Array(starts[rows.length]);
  const values = new Float64Array(indices.length);
  rows.forEach((row, to) => {
    indices.set(columnsIn(matrix, row), starts[to]);
    values.set(matrix.values.subarray(matrix.starts[row], matrix.starts[row + 1]), starts[to]);
  });
  return { rows: rows.length, columns: matrix.columns, starts, indices, values };
}

export function rowSquares({ rows, starts, values }: SparseMatrix): Float64Array {
  const squares = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) squares[row] += values[at] * values[at];
  }
  return squares;
}

export function columnMeans({ rows, columns, indices, values }: SparseMatrix): Float64Array {
  const means = new Float64Array(columns);
  for (let at = 0; at < values.length; at++) means[indices[at]] += values[at] / rows;
  return means;
}

/** Writes one row of `matrix` times `dense`, whose rows are `width` long, into `product` at `offset`. */
export function multiplyRow(
  { starts, indices, values }: SparseMatrix,
  row: number,
  dense: Float64Array,
  width: number,
  product: Float64Array,
  offset: number,
): void {
  const end = starts[row + 1];
  for (let block = 0; block < width; block += BLOCK) {
    // Sums held in variables stay in registers, which more than halves the time of a fit.
    // prettier-ignore
    let s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
    for (let at = starts[row]; at < end; at++) {
      const value = values[at];
      const from = (Math.imul(indices[at], width) + block) | 0;
      s0 += value * dense[from];
      s1 += value * dense[(from + 1) | 0];
      s2 += value * dense[(from + 2) | 0];
      s3 += value * dense[(from + 3) | 0];
      s4 += value * dense[(from + 4) | 0];
      s5 += value * dense[(from + 5) | 0];
      s6 += value * dense[(from + 6) | 0];
      s7 += value * dense[(from + 7) | 0];
    }
    const to = offset + block;
    product[to] = s0;
    product[to + 1] = s1;
    product[to + 2] = s2;
    product[to + 3] = s3;
    product[to + 4] = s4;
    product[to + 5] = s5;
    product[to + 6] = s6;
    product[to + 7] = s7;
  }
}

/** `matrix` times `dense`, whose rows are `width` long, as are the product's. */
export function multiply(matrix: SparseMatrix, dense: Float64Array, width: number): Float64Array {
  const product = new Float64Array(matrix.rows * width);
  for (let row = 0; row < matrix.rows; row++) multiplyRow(matrix, row, dense, width, product, row * width);
  return product;
}
