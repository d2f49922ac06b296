import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { Language } from "./languages.ts";
import type { PaperText } from "./paper-text.ts";
import { wordsOf, type Word } from "./words.ts";

/**
 * Unigrams and bigrams of stems, with repeats, each as a 32-bit hash. So a model holds no strings: it
 * loads without parsing, and its vocabulary is one sorted array.
 */
export type Terms = Int32Array;

export interface PaperTerms {
  /** Of the title and the keywords. */
  readonly head: Terms;
  /** The `head` twice, and the abstract. */
  readonly whole: Terms;
}

export const isBigram = (term: number): boolean => (term & 1) === 1;

/** FNV-1a, with the lowest bit left to mark bigrams. Stored models depend on both hashes. */
function wordTerm(stem: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < stem.length; at++) hash = Math.imul(hash ^ stem.charCodeAt(at), 0x01000193);
  return hash << 1;
}

const bigramTerm = (first: number, second: number): number =>
  (Math.imul(first ^ (first >>> 15), 0x85ebca6b) + second) | 1;

/** Visits each term of a text, with the first and the last of its words. */
export function visitTerms(
  text: string,
  language: Language,
  visit: (term: number, first: Word, last: Word) => void,
): void {
  let before: Word | undefined;
  let termBefore = 0;
  for (const word of wordsOf(text, language)) {
    const term = wordTerm(word.stem);
    visit(term, word, word);
    if (before && !word.startsClause) visit(bigramTerm(termBefore, term), before, word);
    before = word;
    termBefore = term;
  }
}

export function termsOf(text: string, language: Language): Terms {
  const terms: number[] = [];
  visitTerms(text, language, (term) => terms.push(term));
  return new Int32Array(terms).sort();
}

export const headOf = ({ title, keywords }: PaperText): string => [title, ...keywords].join("\n");

export function paperTerms(text: PaperText, language: Language): PaperTerms {
  const head = termsOf(headOf(text), language);
  const abstract = termsOf(text.abstract.replaceAll("\n", " "), language);
  const whole = new Int32Array(2 * head.length + abstract.length);
  whole.set(head);
  whole.set(head, head.length);
  whole.set(abstract, 2 * head.length);
  return { head, whole: whole.sort() };
}

/** All that the taxonomy says of a concept, with its label counted three times. */
export function conceptTerms(concept: Concept, language: Language): Terms {
  const { label, note = "", cues = [], descriptors = [] } = concept;
  const lines = [label, label, label, note, ...cues, ...descriptors.map((d) => d.label)];
  return termsOf(lines.join("\n"), language);
}
