import { findSorted, normalise, type SparseVector } from "../math/sparse.ts";
import { isBigram, type Terms } from "./terms.ts";

export type Vocabulary = {
  /** Sorted. A term's place here is its index in every vector. */
  readonly terms: Int32Array;
  /** Inverse document frequency, in steps of `IDF_STEP`. */
  readonly quantizedIdf: Uint8Array;
  /** The same for a word that was never seen. */
  readonly unseenIdf: number;
};

const IDF_STEP = 1 / 16;
/** Past this, the rarest terms are dropped: they cost memory and add no accuracy. */
const MAX_TERMS = 150_000;

/** Calls back once for each different value of a sorted array. */
function visitRuns(sorted: Int32Array, visit: (term: number, count: number) => void): void {
  for (let start = 0, end = 0; start < sorted.length; start = end) {
    while (end < sorted.length && sorted[end] === sorted[start]) end++;
    visit(sorted[start]!, end - start);
  }
}

/** The terms that occur in at least `min` of the `texts`, or in any of `required`. */
export function buildVocabulary(
  texts: readonly Terms[],
  min: { readonly word: number; readonly bigram: number },
  required: readonly Terms[] = [],
): Vocabulary {
  const all = [...texts, ...required];
  const occurrences = new Int32Array(all.reduce((sum, text) => sum + text.length, 0));
  let size = 0;
  for (const text of all) visitRuns(text, (term) => (occurrences[size++] = term));
  const sorted = occurrences.subarray(0, size).sort();
  const needed = new Set(required.flatMap((text) => [...text]));

  const idfOf = (count: number): number =>
    Math.round((1 + Math.log((1 + all.length) / (1 + count))) / IDF_STEP);
  for (let cutoffScale = 1; ; cutoffScale *= 1.25) {
    const terms: number[] = [];
    const quantizedIdf: number[] = [];
    visitRuns(sorted, (term, count) => {
      if (count < cutoffScale * (isBigram(term) ? min.bigram : min.word) && !needed.has(term))
        return;
      terms.push(term);
      quantizedIdf.push(idfOf(count));
    });
    if (terms.length <= MAX_TERMS + needed.size) {
      return {
        terms: new Int32Array(terms),
        quantizedIdf: new Uint8Array(quantizedIdf),
        unseenIdf: idfOf(0),
      };
    }
  }
}

/** The term's index, or -1. */
export function indexOf({ terms }: Vocabulary, term: number): number {
  return findSorted(terms, term, 0, terms.length);
}

/**
 * Sublinear tf-idf at unit length. Unknown words count towards the length, so that a text does not
 * get a confident prediction from the few of its words that are known.
 */
export function tfIdf(vocabulary: Vocabulary, text: Terms): SparseVector {
  const indexes: number[] = [];
  const values: number[] = [];
  let unknown = 0;
  visitRuns(text, (term, count) => {
    const index = indexOf(vocabulary, term);
    if (index >= 0) {
      indexes.push(index);
      values.push((1 + Math.log(count)) * vocabulary.quantizedIdf[index]!);
    } else if (!isBigram(term)) unknown += vocabulary.unseenIdf ** 2;
  });
  values.push(Math.sqrt(unknown));
  return {
    indexes: new Uint32Array(indexes),
    values: normalise(new Float32Array(values)).subarray(0, -1),
  };
}
