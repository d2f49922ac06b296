import type { Language } from "./languages.ts";
import { wordsOf } from "./words.ts";

const MIN_WORDS = 2;

/** What people type before they have a paper. Beside another word, any of these may name a subject. */
const FILLER = new Set(
  `hi hello hey world ok foo bar baz asdf blah test example sample dummy placeholder
  paper article document thesis manuscript draft untitled title abstract keywords introduction text
  new first short working todo tbd goes coming soon later nothing none yet`.split(/\s+/),
);

/** Whether a text says enough to guess its subject: two different words, and not only filler. */
export function hasSubject(text: string, language: Language): boolean {
  const words = wordsOf(text, language);
  return (
    new Set(words.map(({ stem }) => stem)).size >= MIN_WORDS &&
    words.some((word) => !FILLER.has(word.text.toLowerCase()))
  );
}
