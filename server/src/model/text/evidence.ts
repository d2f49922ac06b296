import type { Language } from "./languages.ts";
import type { PaperText } from "./paper-text.ts";
import { headOf, isBigram, visitTerms } from "./terms.ts";

const MAX_PHRASES = 4;
/** A phrase far weaker than the strongest is noise. */
const MIN_SHARE = 0.15;
/** Two words of a bigram may have stop words between them, as in "quality of service". */
const MAX_GAP = 5;

interface Phrase {
  /** As the text has it. */
  readonly text: string;
  /** Its words' terms, then its own if it is a bigram. */
  readonly terms: readonly number[];
}

/** Finds the text's own words for the terms that a model found important. */
export class PhraseExtractor {
  readonly #phrases = new Map<number, Phrase>();

  constructor(paper: PaperText, language: Language) {
    const text = `${headOf(paper)}\n${paper.abstract.replaceAll("\n", " ")}`.normalize();
    let [wordBefore, word] = [0, 0];
    visitTerms(text, language, (term, first, last) => {
      if (!isBigram(term)) {
        wordBefore = word;
        word = term;
      }
      if (this.#phrases.has(term)) return;
      const gap = text.slice(first.at + first.text.length, last.at);
      if (gap.length > MAX_GAP || /[^\p{L} -]/u.test(gap)) return;
      this.#phrases.set(term, {
        text: text.slice(first.at, last.at + last.text.length),
        terms: isBigram(term) ? [wordBefore, word, term] : [term],
      });
    });
  }

  /** The strongest phrases, of which no two share a word. A bigram's strength includes that of its words. */
  quote(strengths: ReadonlyMap<number, number>): string[] {
    const scored: { phrase: Phrase; strength: number }[] = [];
    strengths.forEach((own, term) => {
      const phrase = own > 0 && this.#phrases.get(term);
      if (!phrase) return;
      const strength = phrase.terms.reduce((sum, part) => sum + (strengths.get(part) ?? 0), 0);
      scored.push({ phrase, strength });
    });
    scored.sort((a, b) => b.strength - a.strength);
    const used = new Set<number>();
    const quotes: string[] = [];
    for (const { phrase, strength } of scored) {
      if (quotes.length === MAX_PHRASES || strength < MIN_SHARE * scored[0]!.strength) break;
      if (phrase.terms.some((term) => used.has(term))) continue;
      for (const term of phrase.terms) used.add(term);
      quotes.push(phrase.text);
    }
    return quotes;
  }
}
