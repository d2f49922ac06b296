import { normalise, sparseVector, type SparseVector } from "../math/sparse.ts";
import type { Sample } from "./samples.ts";

/** A term is a stem's place in `stems`. */
export type Vocabulary = {
  readonly stems: readonly string[];
  /** log(N / df) of each term. Without it, texts are vectors of plain counts. */
  readonly idf?: Float32Array;
};

export const indexesOf = <Item>(items: Iterable<Item>): Map<Item, number> =>
  new Map(Array.from(items, (item, index) => [item, index]));

/** The stems that occur at least `times` times, in at least `texts` of the samples. */
export function vocabularyOf(
  samples: readonly Sample[],
  min: { readonly times: number; readonly texts: number },
): Required<Vocabulary> {
  const seen = new Map<string, { times: number; texts: number; last?: Sample }>();
  for (const sample of samples) {
    for (const stem of sample.stems) {
      let frequency = seen.get(stem);
      if (!frequency) seen.set(stem, (frequency = { times: 0, texts: 0 }));
      frequency.times++;
      if (frequency.last !== sample) frequency.texts++;
      frequency.last = sample;
    }
  }
  const kept = [...seen].filter(([, { times, texts }]) => times >= min.times && texts >= min.texts);
  return {
    stems: kept.map(([stem]) => stem),
    idf: Float32Array.from(kept, ([, { texts }]) => Math.log(samples.length / texts)),
  };
}

/** Makes a text's vector over the whole vocabulary: tf × idf, or counts. */
export function vectorizer({ stems, idf }: Vocabulary): (text: readonly string[]) => SparseVector {
  const terms = indexesOf(stems);
  return (text) => {
    const weights = new Map<number, number>();
    for (const stem of text) {
      const term = terms.get(stem);
      if (term !== undefined) weights.set(term, (weights.get(term) ?? 0) + (idf?.[term] ?? 1));
    }
    return sparseVector(weights);
  };
}

/** Projects a vector onto some terms, and renumbers them. Weights, unlike counts, get unit length. */
export function projector(
  terms: Uint32Array,
  { idf }: Vocabulary,
): (vector: SparseVector) => SparseVector {
  const indexOf = indexesOf(terms);
  return ({ indexes, values }) => {
    const kept: number[] = [];
    const weights: number[] = [];
    for (let at = 0; at < indexes.length; at++) {
      const index = indexOf.get(indexes[at]!);
      if (index === undefined || values[at] === 0) continue;
      kept.push(index);
      weights.push(values[at]!);
    }
    const projected = { indexes: new Uint32Array(kept), values: new Float32Array(weights) };
    if (idf) normalise(projected.values);
    return projected;
  };
}
