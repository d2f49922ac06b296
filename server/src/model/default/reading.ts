import type { SparseVector } from "../sparse.ts";
import { isPair, type PaperTerms } from "../terms.ts";
import { weigh, type Vocabulary } from "../vocabulary.ts";
import { embed, type WordVectors } from "../word-vectors.ts";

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

export function read(terms: PaperTerms, vocabulary: Vocabulary, vectors?: WordVectors): Reading {
  const whole = weigh(vocabulary, terms.whole);
  const words = terms.whole.filter((term) => !isPair(term));
  const variety = words.filter((word, at) => word !== words[at - 1]).length;
  const known = whole.indexes.filter((term) => !isPair(vocabulary.terms[term]!));
  const unknown = (variety - known.length) * vocabulary.unseenRarity;
  return {
    whole,
    head: weigh(vocabulary, terms.head),
    meaning: vectors && embed(vectors, terms.whole),
    words: words.length,
    variety,
    rarity: known.reduce((sum, term) => sum + vocabulary.rarity[term]!, unknown) / (variety || 1),
  };
}
