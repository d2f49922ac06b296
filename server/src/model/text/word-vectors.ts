import { addQuantizedRow, type QuantizedRows } from "../math/dense.ts";
import { normalise } from "../math/sparse.ts";
import type { Terms } from "./terms.ts";
import { tfIdf, type Vocabulary } from "./vocabulary.ts";

export const DIMENSIONS = 256;

/** A vector for each term, such that similar texts have similar sums. */
export type WordVectors = QuantizedRows & { readonly vocabulary: Vocabulary };

/** A text's embedding: the tf-idf weighted sum of its word vectors, at unit length. */
export function embed(vectors: WordVectors, terms: Terms): Float32Array {
  const { indexes, values } = tfIdf(vectors.vocabulary, terms);
  const sum = new Float32Array(DIMENSIONS);
  for (let at = 0; at < indexes.length; at++)
    addQuantizedRow(sum, vectors, indexes[at]!, values[at]!);
  return normalise(sum);
}
