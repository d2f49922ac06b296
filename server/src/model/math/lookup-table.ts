import { roughlyBest } from "./best.ts";
import { entriesAt, findSorted, transpose, type SparseVector } from "./sparse.ts";

/**
 * Sparse vectors as a model stores them: inverted, so that a text touches only the rows of its own
 * terms, and with one byte a value.
 */
export type LookupTable = {
  /** Where each term's row starts. */
  readonly starts: Uint32Array;
  /** Which vectors have the term, in rising order. */
  readonly owners: Uint16Array | Uint32Array;
  readonly values: Int8Array;
  /** For each vector, what a value of 1 stands for. */
  readonly steps: Float32Array;
};

/** The step that spreads these values over a signed byte. */
export function stepOf(values: Float32Array): number {
  let most = 0;
  for (let at = 0; at < values.length; at++) most = Math.max(most, Math.abs(values[at]!));
  return most / 127 || 1;
}

export function lookupTable(vectors: readonly SparseVector[], terms: number): LookupTable {
  const { starts, indexes, values } = transpose(vectors, terms);
  const steps = Float32Array.from(vectors, (vector) => stepOf(vector.values));
  const bytes = new Int8Array(values.length);
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = Math.round(values[at]! / steps[indexes[at]!]!);
  const owners = vectors.length <= 2 ** 16 ? new Uint16Array(indexes) : indexes;
  return { starts, owners, values: bytes, steps };
}

/** About the `count` highest entries of a vector. */
export function pruned(vector: SparseVector, count: number): SparseVector {
  if (vector.indexes.length <= count) return vector;
  const { indexes, values } = entriesAt(vector.values, roughlyBest(vector.values, count));
  for (let at = 0; at < indexes.length; at++) indexes[at] = vector.indexes[indexes[at]!]!;
  return { indexes, values };
}

/** The dot product of a text with each of the table's vectors. */
export function products(
  { starts, owners, values, steps }: LookupTable,
  text: SparseVector,
): Float32Array {
  const sums = new Float32Array(steps.length);
  for (let entry = 0; entry < text.indexes.length; entry++) {
    const term = text.indexes[entry]!;
    const weight = text.values[entry]!;
    for (let at = starts[term]!, end = starts[term + 1]!; at < end; at++) {
      sums[owners[at]!]! += weight * values[at]!;
    }
  }
  for (let owner = 0; owner < sums.length; owner++) sums[owner]! *= steps[owner]!;
  return sums;
}

/** What one vector has for one term. */
export function entryOf(
  { starts, owners, values, steps }: LookupTable,
  owner: number,
  term: number,
): number {
  const at = findSorted(owners, owner, starts[term]!, starts[term + 1]!);
  return at < 0 ? 0 : values[at]! * steps[owner]!;
}
