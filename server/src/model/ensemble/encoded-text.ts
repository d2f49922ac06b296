import type { SparseVector } from "../math/sparse.ts";
import { isBigram, type PaperTerms } from "../text/terms.ts";
import { tfIdf, type Vocabulary } from "../text/vocabulary.ts";
import { embed, type WordVectors } from "../text/word-vectors.ts";

/** A text as the base models read it. */
export interface EncodedText {
  readonly whole: SparseVector;
  /** The title and keywords alone. */
  readonly head: SparseVector;
  /** Absent in a language that has no word vectors. */
  readonly embedding: Float32Array | undefined;
  readonly words: number;
  /** How many different words it has, and their mean IDF. */
  readonly distinctWords: number;
  readonly meanIdf: number;
}

export function encodeText(
  terms: PaperTerms,
  vocabulary: Vocabulary,
  vectors?: WordVectors,
): EncodedText {
  const whole = tfIdf(vocabulary, terms.whole);
  const words = terms.whole.filter((term) => !isBigram(term));
  const distinctWords = new Set(words).size;
  let totalIdf = distinctWords * vocabulary.unseenIdf;
  for (let at = 0; at < whole.indexes.length; at++) {
    const term = whole.indexes[at]!;
    if (!isBigram(vocabulary.terms[term]!))
      totalIdf += vocabulary.quantizedIdf[term]! - vocabulary.unseenIdf;
  }
  return {
    whole,
    head: tfIdf(vocabulary, terms.head),
    embedding: vectors && embed(vectors, terms.whole),
    words: words.length,
    distinctWords,
    meanIdf: totalIdf / (distinctWords || 1),
  };
}
