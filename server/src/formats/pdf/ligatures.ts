import { commonest, replace, type Print } from "./print.ts";

// A ligature is one glyph for several letters. Where its font does not say which, it comes out as
// its first letter ("Sofware"), as nothing ("classication"), or as a stray sign ("so‰ware").

const LIGATURES = ["ffi", "ffl", "ff", "fi", "fl", "ft", "tt", "Th", "Qu"];
const LIGATURE = new RegExp(LIGATURES.join("|"), "g");
const STRAY = /[\p{Cc}\p{Co}\ufffdŒ‰ƒ€‚„‹Š]/u;
const UNPRINTABLE = /[\p{Cc}\p{Co}\ufffd]/gu;
const WORD = /(?:\p{L}|(?!\n)[\p{Cc}\p{Co}\ufffd‰€‚„‹])+/gu;
const LONGEST_WORD = 30;
/** Shorter words too often become other words when they lose a letter, as `flat` does. */
const SHORTEST_MENDED = 6;
const LOST_H = /^T(?:e|is|ese|at|ey|ere|eir|us|en)$/;

/** Gives the words of one document back the letters that their ligatures took. */
export class Ligatures {
  /** `font letters` for each ligature that some word in that font has kept. */
  readonly #intact = new Set<string>();
  /** By `font sign`: the ligatures that would make known words of the words with that sign. */
  readonly #votes = new Map<string, string[]>();

  constructor(
    lines: readonly Print[],
    private readonly lexicon: ReadonlySet<string>,
  ) {
    for (const { text, fonts } of lines) {
      for (const { 0: word, index } of text.matchAll(WORD)) {
        // An address is set without ligatures.
        if (word.length <= LONGEST_WORD && !word.startsWith("http"))
          this.#learn(word, fonts[index] ?? "");
      }
    }
  }

  #learn(word: string, font: string): void {
    for (const letters of word.match(LIGATURE) ?? []) this.#intact.add(`${font} ${letters}`);
    const sign = STRAY.exec(word)?.[0];
    if (!sign || word.length < 2) return;
    const votes = this.#votes.get(`${font} ${sign}`) ?? [];
    votes.push(...LIGATURES.filter((letters) => this.#knows(word.replace(sign, letters))));
    this.#votes.set(`${font} ${sign}`, votes.slice(0, 100));
  }

  mend(print: Print): Print {
    return replace(print, WORD, ([word], font) => {
      if (word.length > LONGEST_WORD) return word.replace(UNPRINTABLE, "");
      const read = Array.from(
        word,
        (sign) => commonest(this.#votes.get(`${font} ${sign}`) ?? []) ?? sign,
      );
      return this.#whole(read.join("").replace(UNPRINTABLE, ""), font);
    });
  }

  /** The known word that this is what is left of, given the ligatures that its font never shows. */
  #whole(word: string, font: string): string {
    const lost = LIGATURES.filter((letters) => !this.#intact.has(`${font} ${letters}`));
    if (LOST_H.test(word)) return lost.includes("Th") ? `Th${word.slice(1)}` : word;
    if ((word.length < SHORTEST_MENDED && !/^Q[aeio]/.test(word)) || this.#knows(word)) return word;
    for (const letters of lost) {
      for (let at = 0; at < word.length; at++) {
        const kept = letters.startsWith(word.charAt(at)) ? 1 : 0;
        // Only the ligatures of f vanish whole, and a capital is never in the middle of a word.
        if ((!kept && !/^f[fil]/.test(letters)) || (/^[TQ]/.test(letters) && at > 0)) continue;
        const whole = word.slice(0, at) + letters + word.slice(at + kept);
        if (/^\p{Lu}?\p{Ll}+$/u.test(whole) && this.#knows(whole)) return whole;
      }
    }
    return word;
  }

  #knows(word: string): boolean {
    return this.lexicon.has(word.toLowerCase());
  }
}
