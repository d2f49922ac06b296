import { normalise, sparseVector, type SparseVector } from "../math/sparse.ts";
import type { Sample } from "./samples.ts";

/** A term is a stem's place in `stems`. */
export type Vocabulary = {
  readonly stems: readonly string[];
  /** log(N / df) of each term. Without it, texts are vectors of plain counts. */
  readonly idf?: Float32Array;
};

export const placesOf = <Item>(items: Iterable<Item>): Map<Item, number> =>
  new Map(Array.from(items, (item, place) => [item, place]));

/** The stems that occur at least `times` times, in at least `texts` of the samples. */
export function vocabularyOf(
  samples: readonly Sample[],
  fewest: { readonly times: number; readonly texts: number },
): Required<Vocabulary> {
  const seen = new Map<string, { times: number; texts: number; last?: Sample }>();
  for (const sample of samples) {
    for (const stem of sample.stems) {
      let uses = seen.get(stem);
      if (!uses) seen.set(stem, (uses = { times: 0, texts: 0 }));
      uses.times++;
      if (uses.last !== sample) uses.texts++;
      uses.last = sample;
    }
  }
  const kept = [...seen].filter(
    ([, uses]) => uses.times >= fewest.times && uses.texts >= fewest.texts,
  );
  return {
    stems: kept.map(([stem]) => stem),
    idf: Float32Array.from(kept, ([, { texts }]) => Math.log(samples.length / texts)),
  };
}

/** Makes a text's vector over the whole vocabulary: tf × idf, or counts. */
export function weigher({ stems, idf }: Vocabulary): (text: readonly string[]) => SparseVector {
  const terms = placesOf(stems);
  return (text) => {
    const weights = new Map<number, number>();
    for (const stem of text) {
      const term = terms.get(stem);
      if (term !== undefined) weights.set(term, (weights.get(term) ?? 0) + (idf?.[term] ?? 1));
    }
    return sparseVector(weights);
  };
}

/** Narrows a vector to some terms, numbered by their place. Weights, unlike counts, get unit length. */
export function narrower(
  terms: Uint32Array,
  { idf }: Vocabulary,
): (vector: SparseVector) => SparseVector {
  const places = placesOf(terms);
  return ({ indexes, values }) => {
    const kept: number[] = [];
    const weights: number[] = [];
    for (let at = 0; at < indexes.length; at++) {
      const place = places.get(indexes[at]!);
      if (place === undefined || values[at] === 0) continue;
      kept.push(place);
      weights.push(values[at]!);
    }
    const narrowed = { indexes: new Uint32Array(kept), values: new Float32Array(weights) };
    if (idf) normalise(narrowed.values);
    return narrowed;
  };
}
