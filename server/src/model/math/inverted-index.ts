import { approximateTopK } from "./top-k.ts";
import { entriesAt, findSorted, transpose, type SparseVector } from "./sparse.ts";

/**
 * Sparse vectors as a model stores them: inverted, so that a text touches only the rows of its own
 * terms, and quantized to one byte per value.
 */
export type InvertedIndex = {
  /** Where each term's row starts. */
  readonly starts: Uint32Array;
  /** Which vectors have the term, in rising order. */
  readonly postings: Uint16Array | Uint32Array;
  readonly values: Int8Array;
  /** For each vector, what a value of 1 stands for. */
  readonly steps: Float32Array;
};

/** The quantization step that fits these values into a signed byte. */
export function stepOf(values: Float32Array): number {
  let max = 0;
  for (let at = 0; at < values.length; at++) max = Math.max(max, Math.abs(values[at]!));
  return max / 127 || 1;
}

export function invertedIndex(vectors: readonly SparseVector[], terms: number): InvertedIndex {
  const { starts, indexes, values } = transpose(vectors, terms);
  const steps = Float32Array.from(vectors, (vector) => stepOf(vector.values));
  const bytes = new Int8Array(values.length);
  for (let at = 0; at < bytes.length; at++)
    bytes[at] = Math.round(values[at]! / steps[indexes[at]!]!);
  const postings = vectors.length <= 2 ** 16 ? new Uint16Array(indexes) : indexes;
  return { starts, postings, values: bytes, steps };
}

/** About the `count` highest entries of a vector. */
export function pruned(vector: SparseVector, count: number): SparseVector {
  if (vector.indexes.length <= count) return vector;
  const { indexes, values } = entriesAt(vector.values, approximateTopK(vector.values, count));
  for (let at = 0; at < indexes.length; at++) indexes[at] = vector.indexes[indexes[at]!]!;
  return { indexes, values };
}

/** The dot product of a text with each of the indexed vectors. */
export function dotProducts(
  { starts, postings, values, steps }: InvertedIndex,
  text: SparseVector,
): Float32Array {
  const sums = new Float32Array(steps.length);
  for (let entry = 0; entry < text.indexes.length; entry++) {
    const term = text.indexes[entry]!;
    const weight = text.values[entry]!;
    for (let at = starts[term]!, end = starts[term + 1]!; at < end; at++) {
      sums[postings[at]!]! += weight * values[at]!;
    }
  }
  for (let vectorIndex = 0; vectorIndex < sums.length; vectorIndex++)
    sums[vectorIndex]! *= steps[vectorIndex]!;
  return sums;
}

/** What one vector has for one term. */
export function entryOf(
  { starts, postings, values, steps }: InvertedIndex,
  vectorIndex: number,
  term: number,
): number {
  const at = findSorted(postings, vectorIndex, starts[term]!, starts[term + 1]!);
  return at < 0 ? 0 : values[at]! * steps[vectorIndex]!;
}
