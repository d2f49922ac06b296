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

const lexicons = new WeakMap<Taxonomy, ReadonlySet<string>>();

/** The words of the field, which are the ones that matter to a classifier. */
export function lexiconOf(taxonomy: Taxonomy): ReadonlySet<string> {
  let lexicon = lexicons.get(taxonomy);
  if (!lexicon) {
    const texts = taxonomy.outline.concepts.flatMap(({ label, note, cues }) => [label, note, cues]);
    lexicons.set(taxonomy, (lexicon = wordsOf([EVERYDAY, ...texts].join())));
  }
  return lexicon;
}
