import { addToGroup } from "../../groups.ts";
import { mostCommon, replace, type StyledText } from "./styled-text.ts";

// A ligature is one glyph for several letters. Where its font does not say which, it comes out as
// its first letter ("Sofware"), as nothing ("classication"), or as a stray sign ("so‰ware").

const LIGATURES = ["ffi", "ffl", "ff", "fi", "fl", "ft", "tt", "Th", "Qu"];
const LIGATURE = new RegExp(LIGATURES.join("|"), "g");
const STRAY = /[\p{Cc}\p{Co}\ufffdŒ‰ƒ€‚„‹Š]/u;
const UNPRINTABLE = /[\p{Cc}\p{Co}\ufffd]/gu;
const WORD = /(?:\p{L}|(?!\n)[\p{Cc}\p{Co}\ufffd‰€‚„‹])+/gu;
const MAX_VOTES = 100;
const MAX_WORD_LENGTH = 30;
/** A shorter word is too often another word with a letter less, as `fat` is for `flat`. */
const MIN_WORD_LENGTH = 6;
const LOST_H = /^T(?:e|is|ese|at|ey|ere|eir|us)$/;

export const UNKNOWN_SIGN = "\ufffd";

/** Whether a ligature in this text is a sign, whose letters only many words can tell. */
export const hasUnknownLigature = (text: string): boolean => /\p{Ll}\p{Co}\p{Ll}/u.test(text);

/** Restores the letters that ligatures lost in one document. */
export class Ligatures {
  /** The ligatures that were extracted correctly at least once, as `font letters`. */
  readonly #intact = new Set<string>();
  /** By `font sign`: the ligatures that would make known words of the words with that sign. */
  readonly #votes = new Map<string, string[]>();

  constructor(
    lines: readonly StyledText[],
    private readonly lexicon: ReadonlySet<string>,
  ) {
    for (const { text, fonts } of lines) {
      for (const { 0: word, index } of text.matchAll(WORD)) {
        // A URL is typeset without ligatures.
        if (word.length <= MAX_WORD_LENGTH && !word.startsWith("http"))
          this.#learn(word, fonts[index] ?? "");
      }
    }
  }

  #learn(word: string, font: string): void {
    for (const letters of word.match(LIGATURE) ?? []) this.#intact.add(`${font} ${letters}`);
    const sign = STRAY.exec(word)?.[0];
    if (!sign || word.length < 2) return;
    const votes = LIGATURES.filter((letters) => this.#knows(word.replace(sign, letters)));
    for (const letters of votes) addToGroup(this.#votes, `${font} ${sign}`, letters);
  }

  repair(styled: StyledText): StyledText {
    // macOS places a ligature at the start of a word in a way that moves the space behind it.
    const spaced = replace(styled, / ?(\p{Co}) (?=\p{Ll})/gu, ([found, sign = ""], font) =>
      /^ff?[il]$/.test(this.#lettersOf(sign, font)) ? ` ${sign}` : found,
    );
    return replace(spaced, WORD, ([word], font) => {
      if (word.length > MAX_WORD_LENGTH) return word.replace(UNPRINTABLE, "");
      // A sign that stands alone may be a bullet or an arrow.
      if (!word.replace(UNPRINTABLE, "")) return UNKNOWN_SIGN;
      const read = word.replace(new RegExp(STRAY, "gu"), (sign) => this.#lettersOf(sign, font));
      return this.#restore(read.replace(UNPRINTABLE, ""), font);
    });
  }

  #lettersOf(sign: string, font: string): string {
    const votes = this.#votes.get(`${font} ${sign}`) ?? [];
    return mostCommon(votes.slice(0, MAX_VOTES)) ?? sign;
  }

  /** The known word that results from putting back a ligature that this font never shows. */
  #restore(word: string, font: string): string {
    const lost = LIGATURES.filter((letters) => !this.#intact.has(`${font} ${letters}`));
    if (LOST_H.test(word)) return lost.includes("Th") ? `Th${word.slice(1)}` : word;
    if (word.length < 3 || this.#knows(word)) return word;
    const isShort = word.length < MIN_WORD_LENGTH;
    for (const letters of isShort ? lost.filter((it) => it === "ff" || it === "Qu") : lost) {
      for (let at = 0; at < word.length; at++) {
        const kept = letters.startsWith(word.charAt(at)) ? 1 : 0;
        // Only the ligatures of f vanish completely, and a capital is never in the middle of a word.
        if ((!kept && !/^f[fil]/.test(letters)) || (/^[TQ]/.test(letters) && at > 0)) continue;
        const candidate = word.slice(0, at) + letters + word.slice(at + kept);
        if (/^\p{Lu}?\p{Ll}+$/u.test(candidate) && this.#knows(candidate)) return candidate;
      }
    }
    return word;
  }

  #knows(word: string): boolean {
    return this.lexicon.has(word.toLowerCase());
  }
}
