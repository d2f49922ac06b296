import type { SparseVector } from "../math/sparse.ts";
import { isBigram, type PaperTerms, type Terms } from "../text/terms.ts";
import { tfIdf, type Vocabulary } from "../text/vocabulary.ts";
import { embed, type WordVectors } from "../text/word-vectors.ts";

/** A text in the forms that the signals take. */
export interface EncodedText {
  readonly whole: SparseVector;
  /** The title and keywords alone. */
  readonly head: SparseVector;
  /** Absent in a language that has no word vectors. */
  readonly embedding: Float32Array | undefined;
  readonly words: number;
  /** How many different words it has, and their mean rarity in the corpus. */
  readonly distinctWords: number;
  readonly meanIdf: number;
}

function countWords(sorted: Terms): Pick<EncodedText, "words" | "distinctWords"> {
  const counts = { words: 0, distinctWords: 0 };
  for (let at = 0; at < sorted.length; at++) {
    if (isBigram(sorted[at]!)) continue;
    counts.words++;
    if (at === 0 || sorted[at] !== sorted[at - 1]) counts.distinctWords++;
  }
  return counts;
}

export function encodeText(
  terms: PaperTerms,
  vocabulary: Vocabulary,
  vectors?: WordVectors,
): EncodedText {
  const whole = tfIdf(vocabulary, terms.whole);
  const { words, distinctWords } = countWords(terms.whole);
  let meanIdf = distinctWords * vocabulary.unseenIdf;
  for (let at = 0; at < whole.indexes.length; at++) {
    const term = whole.indexes[at]!;
    if (!isBigram(vocabulary.terms[term]!))
      meanIdf += vocabulary.quantizedIdf[term]! - vocabulary.unseenIdf;
  }
  return {
    whole,
    head: tfIdf(vocabulary, terms.head),
    embedding: vectors && embed(vectors, terms.whole),
    words,
    distinctWords,
    meanIdf: meanIdf / (distinctWords || 1),
  };
}
