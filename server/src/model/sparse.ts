export type SparseVector = {
  readonly indexes: Uint32Array;
  readonly values: Float32Array;
};

/** Sparse vectors end to end: row `r` is the stretch from `starts[r]` to `starts[r + 1]`. */
export type SparseRows = SparseVector & { readonly starts: Uint32Array };

export function sparseVector(entries: ReadonlyMap<number, number>): SparseVector {
  return {
    indexes: new Uint32Array([...entries.keys()]),
    values: new Float32Array([...entries.values()]),
  };
}

/** Scales the values, in place, to unit length. Zeros stay zeros. */
export function normalise(values: Float32Array): Float32Array {
  let squares = 0;
  for (let at = 0; at < values.length; at++) squares += values[at]! ** 2;
  const scale = 1 / (Math.sqrt(squares) || 1);
  for (let at = 0; at < values.length; at++) values[at]! *= scale;
  return values;
}

export function dot({ indexes, values }: SparseVector, dense: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < indexes.length; at++) sum += values[at]! * dense[indexes[at]!]!;
  return sum;
}

export function addScaled(
  dense: Float32Array,
  { indexes, values }: SparseVector,
  scale: number,
): void {
  for (let at = 0; at < indexes.length; at++) dense[indexes[at]!]! += scale * values[at]!;
}

export function rowsOf(vectors: readonly SparseVector[]): SparseRows {
  const starts = new Uint32Array(vectors.length + 1);
  vectors.forEach(({ indexes }, row) => (starts[row + 1] = starts[row]! + indexes.length));
  const size = starts[vectors.length]!;
  const rows = { starts, indexes: new Uint32Array(size), values: new Float32Array(size) };
  vectors.forEach(({ indexes, values }, row) => {
    rows.indexes.set(indexes, starts[row]);
    rows.values.set(values, starts[row]);
  });
  return rows;
}

export function rowAt({ starts, indexes, values }: SparseRows, row: number): SparseVector {
  const [start, end] = [starts[row], starts[row + 1]];
  return { indexes: indexes.subarray(start, end), values: values.subarray(start, end) };
}

/** An inverted index: a row for each of the `width` columns, which lists the vectors that have it. */
export function transpose(vectors: readonly SparseVector[], width: number): SparseRows {
  const starts = new Uint32Array(width + 1);
  for (const { indexes } of vectors)
    for (let at = 0; at < indexes.length; at++) starts[indexes[at]! + 1]!++;
  for (let column = 0; column < width; column++) starts[column + 1]! += starts[column]!;
  const size = starts[width]!;
  const columns = { starts, indexes: new Uint32Array(size), values: new Float32Array(size) };
  const next = starts.slice();
  vectors.forEach(({ indexes, values }, row) => {
    for (let at = 0; at < indexes.length; at++) {
      const place = next[indexes[at]!]!++;
      columns.indexes[place] = row;
      columns.values[place] = values[at]!;
    }
  });
  return columns;
}

/** `vector` times `rows`. With an inverted index, that is its dot product with each of `width` vectors. */
export function multiply(vector: SparseVector, rows: SparseRows, width: number): Float32Array {
  const { starts, indexes, values } = rows;
  const product = new Float32Array(width);
  for (let term = 0; term < vector.indexes.length; term++) {
    const row = vector.indexes[term]!;
    const scale = vector.values[term]!;
    for (let at = starts[row]!, end = starts[row + 1]!; at < end; at++) {
      product[indexes[at]!]! += scale * values[at]!;
    }
  }
  return product;
}
