import type { ByteRows } from "./dense.ts";
import { normalise } from "./sparse.ts";
import type { Terms } from "./terms.ts";
import { weigh, type Vocabulary } from "./vocabulary.ts";

export const DIMENSIONS = 256;

/** A vector for each term, such that texts of like meaning have like sums. */
export type WordVectors = ByteRows & { readonly vocabulary: Vocabulary };

/** What a text is about, as a unit vector. */
export function embed({ vocabulary, values, steps }: WordVectors, terms: Terms): Float32Array {
  const text = weigh(vocabulary, terms);
  const sum = new Float32Array(DIMENSIONS);
  text.indexes.forEach((term, entry) => {
    const weight = text.values[entry]! * steps[term]!;
    for (let at = 0, from = term * DIMENSIONS; at < DIMENSIONS; at++, from++)
      sum[at]! += weight * values[from]!;
  });
  return normalise(sum);
}
