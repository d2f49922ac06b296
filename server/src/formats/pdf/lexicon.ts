import { memoizeWeakly } from "../../memoize.ts";
import type { Taxonomy } from "../../taxonomy/taxonomy.ts";

/** The words of a text in lower case, and the pairs of them that it writes with a hyphen. */
export function wordsOf(text: string): Set<string> {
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

/** The commonest words with a ligature, which a scheme's notes need not use. */
const EVERYDAY =
  "the this these that they there their thus then through therefore first after often";

/** The words of the field, which are the ones that matter to a classifier. */
export const lexiconOf = memoizeWeakly(({ outline }: Taxonomy): ReadonlySet<string> => {
  const texts = outline.concepts.flatMap(({ label, note, cues }) => [label, note, cues]);
  return wordsOf([EVERYDAY, ...texts].join());
});
