import { addByteRow, type ByteRows } from "../math/dense.ts";
import { normalise } from "../math/sparse.ts";
import type { Terms } from "./terms.ts";
import { weigh, type Vocabulary } from "./vocabulary.ts";

export const DIMENSIONS = 256;

/** A vector for each term, such that texts of like meaning have like sums. */
export type WordVectors = ByteRows & { readonly vocabulary: Vocabulary };

/** What a text is about, as a unit vector. */
export function embed(vectors: WordVectors, terms: Terms): Float32Array {
  const { indexes, values } = weigh(vectors.vocabulary, terms);
  const sum = new Float32Array(DIMENSIONS);
  for (let at = 0; at < indexes.length; at++) addByteRow(sum, vectors, indexes[at]!, values[at]!);
  return normalise(sum);
}
