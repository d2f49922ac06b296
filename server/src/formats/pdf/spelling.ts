import { memoizeWeakly } from "../../memoize.ts";
import type { Taxonomy } from "../../taxonomy/taxonomy.ts";
import { Ligatures } from "./ligatures.ts";
import { concat, inFont, replace, type StyledText } from "./styled-text.ts";

const LINE_BREAK = /(?<!\p{L})(\p{L}*)[-‐\u00ad]\n(?=(\p{L}*)(-?))|[—–/]?\n/gu;
const BROKEN_WORD = /(?<!\p{L})\p{L}+-\n\p{L}+/gu;
const PREFIX = /^(?:over|under|inter|micro|hyper|multi)$/;
const HYPHENATED_PREFIX = /^(?:non|self|well|ill|cross|semi)$/;
const SUFFIX =
  /^(?:fully|less|able|ability|ship|lines?|times?|works?|loads?|sets?|flows?|more|down|stream)$/;
const HYPHENATED_SUFFIX = /^(?:based|aware|driven|friendly|specific|oriented)$/;

/** A text's words and hyphenated pairs of words, in lower case. */
function wordsOf(text: string): Set<string> {
  const words = new Set<string>();
  for (const [compound] of text.toLowerCase().matchAll(/[\p{L}-]+/gu)) {
    const parts = compound.split("-");
    for (const [at, part] of parts.entries()) {
      words.add(part);
      if (at > 0) words.add(`${parts[at - 1] ?? ""}-${part}`);
    }
  }
  return words;
}

/** Common words with a ligature, which the taxonomy's notes may lack. */
const COMMON_WORDS =
  "the this these that they there their thus then through therefore first after often";

/** The taxonomy's words, which are the ones that matter to the classifier. */
const lexiconOf = memoizeWeakly(({ outline }: Taxonomy): ReadonlySet<string> => {
  const texts = outline.concepts.flatMap(({ label, note, cues }) => [label, note, cues]);
  return wordsOf([COMMON_WORDS, ...texts].join());
});

/** Reverses hyphenation and repairs ligatures in one document. */
export class Spelling {
  /** The document's own words, which take priority, and then the taxonomy's. */
  readonly #vocabularies: readonly ReadonlySet<string>[];
  readonly #ligatures: Ligatures;

  constructor(lines: readonly StyledText[], taxonomy: Taxonomy) {
    const lexicon = lexiconOf(taxonomy);
    const pages = lines.map(({ text }) => text).join("\n");
    this.#vocabularies = [wordsOf(pages.replace(BROKEN_WORD, " ")), lexicon];
    this.#ligatures = new Ligatures(lines, lexicon);
  }

  /** Joins lines into running text, and rejoins hyphenated words. */
  join(lines: readonly StyledText[]): StyledText {
    const text = concat(lines.flatMap((line) => [line, inFont("\n", line.fonts.at(-1) ?? "")]));
    const joined = replace(
      text,
      LINE_BREAK,
      ({ 0: found, 1: head, 2: tail = "", 3: next, index }) => {
        if (head === undefined) return found.trim() || " ";
        const hasOtherHyphen = !!next || text.text[index - 1] === "-";
        return this.#isCompound(head, tail, hasOtherHyphen) ? `${head}-` : head;
      },
    );
    return replace(this.#ligatures.repair(joined), /^ +| $/g, () => "");
  }

  /** Whether the hyphen at a line's end is part of the word's spelling. */
  #isCompound(head: string, tail: string, hasOtherHyphen: boolean): boolean {
    if (!head || !tail) return true;
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    for (const words of this.#vocabularies) {
      if (words.has(first + second)) return false;
      if (words.has(`${first}-${second}`)) return true;
    }
    // TeX breaks a word that has hyphens only at one of them, as in "state-of-the-art".
    if (
      (hasOtherHyphen && this.#isWord(first) && this.#isWord(second)) ||
      HYPHENATED_PREFIX.test(first) ||
      HYPHENATED_SUFFIX.test(second)
    )
      return true;
    if (/^\p{Lu}/u.test(tail) !== /\p{Lu}$/u.test(head)) return true;
    const areWords = [first, second].every((word) => word.length > 3 && this.#isWord(word));
    return areWords && !PREFIX.test(first) && !SUFFIX.test(second);
  }

  #isWord(word: string): boolean {
    return this.#vocabularies.some((words) => words.has(word));
  }
}
