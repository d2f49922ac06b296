export type SparseVector = {
  readonly indexes: Uint32Array;
  readonly values: Float32Array;
};

/** Compressed sparse rows: row `r` is the range from `starts[r]` to `starts[r + 1]`. */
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

/** A scaled copy. `map` would make a call for each value, which takes several times as long. */
export function scaled(values: Float32Array, scale: number): Float32Array {
  const result = new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) result[at] = scale * values[at]!;
  return result;
}

/** These places of a dense vector. */
export function entriesAt(dense: Float32Array, places: readonly number[]): SparseVector {
  const values = new Float32Array(places.length);
  for (let at = 0; at < values.length; at++) values[at] = dense[places[at]!]!;
  return { indexes: new Uint32Array(places), values };
}

/** This and `addScaled` are much of the time of training, and unrolling saves a quarter of it. */
export function dot({ indexes, values }: SparseVector, dense: ArrayLike<number>): number {
  let sum = 0;
  let at = 0;
  for (; at + 3 < indexes.length; at += 4) {
    sum +=
      values[at]! * dense[indexes[at]!]! +
      values[at + 1]! * dense[indexes[at + 1]!]! +
      values[at + 2]! * dense[indexes[at + 2]!]! +
      values[at + 3]! * dense[indexes[at + 3]!]!;
  }
  for (; at < indexes.length; at++) sum += values[at]! * dense[indexes[at]!]!;
  return sum;
}

export function addScaled(
  dense: Float32Array,
  { indexes, values }: SparseVector,
  scale: number,
): void {
  let at = 0;
  for (; at + 3 < indexes.length; at += 4) {
    dense[indexes[at]!]! += scale * values[at]!;
    dense[indexes[at + 1]!]! += scale * values[at + 1]!;
    dense[indexes[at + 2]!]! += scale * values[at + 2]!;
    dense[indexes[at + 3]!]! += scale * values[at + 3]!;
  }
  for (; at < indexes.length; at++) dense[indexes[at]!]! += scale * values[at]!;
}

/** The place of a value in a sorted range, or -1. */
export function findSorted(
  sorted: ArrayLike<number>,
  value: number,
  start: number,
  end: number,
): number {
  let low = start;
  // A branch here would be mispredicted half of the time.
  for (let size = end - start; size > 1; size -= size >> 1) {
    low += (size >> 1) & -Number(sorted[low + (size >> 1)]! <= value);
  }
  return low < end && sorted[low] === value ? low : -1;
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
