import type { Taxonomy } from "../../taxonomy/taxonomy.ts";
import { concat, inFont, replace, type Print } from "./print.ts";

/** Each ligature, and what is left of it when its font does not say which letters it joins. */
const LIGATURES: Readonly<Record<string, readonly string[]>> = {
  ffi: ["f", ""],
  ffl: ["f", ""],
  ff: ["f", ""],
  fi: ["f", ""],
  fl: ["f", ""],
  ft: ["f", ""],
  tt: ["t", ""],
};
const LIGATURE = new RegExp(Object.keys(LIGATURES).join("|"), "g");
/** What stands in for a glyph that has no character. */
export const UNREADABLE = /[\p{Cc}\p{Co}\ufffd]/gu;
const WORD = /[\p{L}\p{Cc}\p{Co}\ufffd]+/gu;
const COMPOUND = /\p{L}+(?:-\p{L}+)*/gu;
/** Shorter words too often become other words when they lose a letter, as `flat` does. */
const SHORTEST_MENDED = 6;

interface Lexicon {
  /** In lower case, with the pairs that are written with a hyphen. */
  readonly words: ReadonlySet<string>;
  /** From what is left of a word to the word. */
  readonly mended: ReadonlyMap<string, string>;
}

function wordsOf(text: string): Set<string> {
  const words = new Set<string>();
  for (const [compound] of text.toLowerCase().matchAll(COMPOUND)) {
    const parts = compound.split("-");
    for (const [at, part] of parts.entries()) {
      words.add(part);
      if (at > 0) words.add(`${parts[at - 1] ?? ""}-${part}`);
    }
  }
  return words;
}

const lexicons = new WeakMap<Taxonomy, Lexicon>();

/** The words of the field, which are the ones that matter to a classifier. */
function lexiconOf(taxonomy: Taxonomy): Lexicon {
  let lexicon = lexicons.get(taxonomy);
  if (!lexicon) {
    const { concepts } = taxonomy.outline;
    const words = wordsOf(concepts.flatMap(({ label, note, cues }) => [label, note, cues]).join());
    const mended = new Map<string, string>();
    for (const word of words) {
      if (word.length < SHORTEST_MENDED || word.search(LIGATURE) < 0) continue;
      for (const loss of [0, 1]) {
        const left = word.replace(LIGATURE, (letters) => LIGATURES[letters]?.[loss] ?? "");
        if (!words.has(left) && left.length >= SHORTEST_MENDED) mended.set(left, word);
      }
    }
    lexicons.set(taxonomy, (lexicon = { words, mended }));
  }
  return lexicon;
}

/** Undoes what typesetting did to the words of one document. */
export class Spelling {
  readonly #lexicon: Lexicon;
  readonly #ownWords: ReadonlySet<string>;
  /** `font ligature` for each ligature that some word in that font has kept. */
  readonly #intact = new Set<string>();

  constructor(lines: readonly Print[], taxonomy: Taxonomy) {
    this.#lexicon = lexiconOf(taxonomy);
    const pages = lines.map(({ text }) => text).join("\n");
    this.#ownWords = wordsOf(pages.replace(/(?<!\p{L})\p{L}+-\n\p{L}+/gu, " "));
    for (const { text, fonts } of lines) {
      for (const { 0: letters, index } of text.matchAll(/ff[il]?|f[ilt]|(?<!h)tt|Th|Qu/g)) {
        this.#intact.add(`${fonts[index] ?? ""} ${letters}`);
      }
    }
  }

  /** Joins lines into running text, with broken words made whole. */
  join(lines: readonly Print[]): Print {
    const text = concat(lines.flatMap((line) => [line, inFont("\n", line.fonts.at(-1) ?? "")]));
    const joined = replace(
      text,
      /(?<!\p{L})(\p{L}*)[-‐\u00ad]\n(?=(\p{L}*))|[—–/]?\n/gu,
      (match) => {
        const [found, head, tail = ""] = match;
        if (head === undefined) return found.trim() || " ";
        return this.#isCompound(head, tail) ? `${head}-` : head;
      },
    );
    const mended = replace(joined, WORD, ([word], font) => this.#mend(word, font));
    return replace(mended, /^ +| $/g, () => "");
  }

  #isCompound(head: string, tail: string): boolean {
    if (!head || !tail || (/^\p{Lu}/u.test(tail) && /\p{Ll}$/u.test(head))) return true;
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    for (const words of [this.#ownWords, this.#lexicon.words]) {
      if (words.has(first + second)) return false;
      if (words.has(`${first}-${second}`)) return true;
    }
    const isWord = (word: string): boolean =>
      word.length > 3 && (this.#ownWords.has(word) || this.#lexicon.words.has(word));
    return isWord(first) && isWord(second) && !/^(?:over|under|inter|able|less)$/.test(first);
  }

  #mend(word: string, font: string): string {
    const isLost = (letters: string): boolean => !this.#intact.has(`${font} ${letters}`);
    if (/^T(?:e|is|ese|at|ey|ere|eir|us|eory|rough|erefore)$/.test(word) && isLost("Th")) {
      return `Th${word.slice(1)}`;
    }
    if (
      /^Q[aeio]\p{Ll}{2}/u.test(word) &&
      this.#lexicon.words.has(`qu${word.slice(1)}`) &&
      isLost("Qu")
    ) {
      return `Qu${word.slice(1)}`;
    }
    const left = word.replace(UNREADABLE, "");
    const whole = this.#lexicon.mended.get(left.toLowerCase());
    if (!whole || !whole.match(LIGATURE)?.every(isLost)) return left;
    return /^\p{Lu}/u.test(left) ? whole.charAt(0).toUpperCase() + whole.slice(1) : whole;
  }
}
