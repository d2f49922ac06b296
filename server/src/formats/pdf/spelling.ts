import type { Taxonomy } from "../../taxonomy/taxonomy.ts";
import { lexiconOf, wordsOf } from "./lexicon.ts";
import { Ligatures } from "./ligatures.ts";
import { concat, inFont, replace, type Print } from "./print.ts";

const LINE_BREAK = /(?<!\p{L})(\p{L}*)[-‐\u00ad]\n(?=(\p{L}*))|[—–/]?\n/gu;
const BROKEN_WORD = /(?<!\p{L})\p{L}+-\n\p{L}+/gu;
const PREFIX = /^(?:over|under|inter|micro|hyper|multi)$/;

/** Undoes what typesetting did to the words of one document. */
export class Spelling {
  /** The document's own words, which count for more, and then the field's. */
  readonly #vocabularies: readonly ReadonlySet<string>[];
  readonly #ligatures: Ligatures;

  constructor(lines: readonly Print[], taxonomy: Taxonomy) {
    const lexicon = lexiconOf(taxonomy);
    const pages = lines.map(({ text }) => text).join("\n");
    this.#vocabularies = [wordsOf(pages.replace(BROKEN_WORD, " ")), lexicon];
    this.#ligatures = new Ligatures(lines, lexicon);
  }

  /** Joins lines into running text, with broken words made whole. */
  join(lines: readonly Print[]): Print {
    const text = concat(lines.flatMap((line) => [line, inFont("\n", line.fonts.at(-1) ?? "")]));
    const joined = replace(text, LINE_BREAK, ([found, head, tail = ""]) => {
      if (head === undefined) return found.trim() || " ";
      return this.#isCompound(head, tail) ? `${head}-` : head;
    });
    return replace(this.#ligatures.mend(joined), /^ +| $/g, () => "");
  }

  /** Whether the hyphen between these at a line's end is the author's own. */
  #isCompound(head: string, tail: string): boolean {
    if (!head || !tail) return true;
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    for (const words of this.#vocabularies) {
      if (words.has(first + second)) return false;
      if (words.has(`${first}-${second}`)) return true;
    }
    if (/^\p{Lu}/u.test(tail) !== /\p{Lu}$/u.test(head)) return true;
    const isWord = (word: string): boolean =>
      word.length > 3 && this.#vocabularies.some((words) => words.has(word));
    return isWord(first) && isWord(second) && !PREFIX.test(first);
  }
}
