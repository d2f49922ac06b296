import type { SparseVector } from "../math/sparse.ts";
import { isPair, type PaperTerms, type Terms } from "../text/terms.ts";
import { weigh, type Vocabulary } from "../text/vocabulary.ts";
import { embed, type WordVectors } from "../text/word-vectors.ts";

/** A text in the forms that the signals take. */
export interface Reading {
  readonly whole: SparseVector;
  /** The title and keywords alone. */
  readonly head: SparseVector;
  /** Absent in a language that has no word vectors. */
  readonly meaning: Float32Array | undefined;
  readonly words: number;
  /** How many different words it has, and their mean rarity in the corpus. */
  readonly variety: number;
  readonly rarity: number;
}

function countWords(sorted: Terms): Pick<Reading, "words" | "variety"> {
  const counts = { words: 0, variety: 0 };
  for (let at = 0; at < sorted.length; at++) {
    if (isPair(sorted[at]!)) continue;
    counts.words++;
    if (at === 0 || sorted[at] !== sorted[at - 1]) counts.variety++;
  }
  return counts;
}

export function read(terms: PaperTerms, vocabulary: Vocabulary, vectors?: WordVectors): Reading {
  const whole = weigh(vocabulary, terms.whole);
  const { words, variety } = countWords(terms.whole);
  let rarity = variety * vocabulary.unseenRarity;
  for (let at = 0; at < whole.indexes.length; at++) {
    const term = whole.indexes[at]!;
    if (!isPair(vocabulary.terms[term]!))
      rarity += vocabulary.rarity[term]! - vocabulary.unseenRarity;
  }
  return {
    whole,
    head: weigh(vocabulary, terms.head),
    meaning: vectors && embed(vectors, terms.whole),
    words,
    variety,
    rarity: rarity / (variety || 1),
  };
}
