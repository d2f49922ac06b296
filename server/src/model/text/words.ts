import english from "natural/lib/natural/stemmers/porter_stemmer.js";
import spanish from "natural/lib/natural/stemmers/porter_stemmer_es.js";
import french from "natural/lib/natural/stemmers/porter_stemmer_fr.js";
import portuguese from "natural/lib/natural/stemmers/porter_stemmer_pt.js";
import englishStops from "natural/lib/natural/util/stopwords.js";
import spanishStops from "natural/lib/natural/util/stopwords_es.js";
import frenchStops from "natural/lib/natural/util/stopwords_fr.js";
import portugueseStops from "natural/lib/natural/util/stopwords_pt.js";
import type { Language } from "./languages.ts";

export interface Word {
  /** As the text has it. */
  readonly text: string;
  readonly stem: string;
  /** Whether a clause begins here, so that it forms no bigram with the word before. */
  readonly startsClause: boolean;
  /** Where it starts in the text, once that is in Unicode's composed form. */
  readonly at: number;
}

/** Stemming is the slow step. The bound keeps a long-lived server's memory flat. */
const CACHED_STEMS = 100_000;
/** No real word is longer, and the stemmers backtrack. */
const MAX_WORD_LENGTH = 40;
const TOKEN = /[\p{L}\p{N}]+(?:\+\+|#)?|[.;,:?!](?=\s)|\n/gu;

export const withoutAccents = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "");

/** Maps a token to its stem, or to "" if it carries no content. */
function stemming(
  stemmer: { stem(word: string): string },
  stops: readonly string[],
): (token: string) => string {
  const stopWords = new Set(stops);
  const cache = new Map<string, string>();
  const stem = (token: string): string => {
    // The stop lists hold every single letter, but these two are programming languages.
    if (token === "C" || token === "R") return token.toLowerCase();
    const word = token.normalize("NFKC").toLowerCase();
    if (stopWords.has(word) || word.length < 2 || word.length > MAX_WORD_LENGTH) return "";
    if (!/\p{L}/u.test(word)) return "";
    return withoutAccents(/^\p{L}+$/u.test(word) ? stemmer.stem(word) : word);
  };
  return (token) => {
    let known = cache.get(token);
    if (known === undefined) {
      if (cache.size >= CACHED_STEMS) cache.clear();
      cache.set(token, (known = stem(token)));
    }
    return known;
  };
}

const STEMS: Record<Language, (token: string) => string> = {
  en: stemming(english, englishStops.words),
  pt: stemming(portuguese, portugueseStops.words),
  es: stemming(spanish, spanishStops.words),
  fr: stemming(french, frenchStops.words),
};

/** The content words of a text, in order. */
export function wordsOf(text: string, language: Language): Word[] {
  const stemOf = STEMS[language];
  const words: Word[] = [];
  let startsClause = true;
  const composed = text.normalize();
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(composed); match; match = TOKEN.exec(composed)) {
    const { 0: token, index } = match;
    const stem = stemOf(token);
    if (stem) {
      words.push({ text: token, stem, startsClause, at: index });
      startsClause = false;
    } else if (".;,:?!\n".includes(token)) startsClause = true;
  }
  return words;
}
