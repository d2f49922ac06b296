import type { Model } from "../model/model.ts";
import type { Choice } from "../paper/paper.ts";
import { memoizeWeakly } from "../memoize.ts";
import { areaOf, isDeclarable, type Concept } from "../taxonomy/taxonomy.ts";
import { labelOf } from "./concepts.ts";

/** No label is longer, and the search costs more with each word. */
const LONGEST_QUERY = 300;

/** Among concepts that the paper hardly supports, one whose label starts as typed comes first. */
const HEAD_START = 0.02;

/** A code such as `H.3.3` stays one word. */
const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.[\p{L}\p{N}]*)*/gu) ?? [];

/** A concept's names, as words: its own first, then those that only lead to it. */
const namesOf = memoizeWeakly((concept: Concept) => {
  const { id, label, synonyms = [], descriptors = [] } = concept;
  return [
    labelOf(concept),
    `${id} ${areaOf(concept).label} ${label}`,
    ...synonyms,
    ...descriptors.map((descriptor) => descriptor.label),
  ].map(wordsOf);
});

const fits = (name: readonly string[], typed: readonly string[]): boolean =>
  typed.every((start) => name.some((word) => word.startsWith(start)));

/** A 1998 code that was found through one of its descriptors brings it along. */
function withDescriptor(concept: Concept, typed: readonly string[]): Choice {
  const byOwnName = fits(namesOf(concept)[0] ?? [], typed);
  const found = concept.descriptors?.find(
    ({ label, retired }) => !retired && fits(wordsOf(label), typed),
  );
  return found && !byOwnName ? { concept, descriptors: [found.label] } : { concept };
}

/** 0 for its very label or code, 1 if that holds the words, 2 if another name does. */
function closeness(concept: Concept, typed: readonly string[]): number | undefined {
  const whole = typed.join(" ");
  if (whole === concept.label.toLowerCase() || whole === concept.id.toLowerCase()) return 0;
  const place = namesOf(concept).findIndex((name) => fits(name, typed));
  return place < 0 ? undefined : Math.min(place + 1, 2);
}

/**
 * Concepts for what is being typed: those whose names start with its words, likeliest for this paper
 * first, then those that the model finds by meaning.
 */
export function findConcepts(
  model: Model,
  likelihood: (concept: Concept) => number,
  query: string,
  most: number,
): Choice[] {
  const typed = wordsOf(query.slice(0, LONGEST_QUERY));
  const promise = (concept: Concept): number =>
    likelihood(concept) +
    (concept.label.toLowerCase().startsWith(typed.join(" ")) ? HEAD_START : 0);
  const named = model.taxonomy.concepts
    .filter(isDeclarable)
    .flatMap((concept) => {
      const distance = typed.length > 0 ? closeness(concept, typed) : 0;
      return distance === undefined ? [] : { concept, distance };
    })
    .sort((a, b) => a.distance - b.distance || promise(b.concept) - promise(a.concept))
    .map(({ concept }) => concept);
  const meant = typed.length > 0 && named.length < most ? model.search(typed.join(" "), most) : [];
  const others = meant.flatMap(({ id }) => model.taxonomy.get(id) ?? []).filter(isDeclarable);
  return [...new Set([...named, ...others])]
    .slice(0, most)
    .map((concept) => withDescriptor(concept, typed));
}
