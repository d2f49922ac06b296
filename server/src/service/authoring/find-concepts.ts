import type { Model } from "../../model/model.ts";
import type { Choice } from "../../paper/paper.ts";
import { memoizeWeakly } from "../../memoize.ts";
import { MEDIUM } from "../../rules/claims.ts";
import { areaOf, isDeclarable, type Concept } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { labelOf, schemesOf, toItem } from "./concepts.ts";
import { predict, type Draft } from "./draft.ts";
import type { ConceptItem } from "./types.ts";

const MOST_FOUND = 25;

/** No label is longer, and the search costs more with each word. */
const LONGEST_QUERY = 300;

/** Among concepts that the paper hardly supports, one whose label starts as typed comes first. */
const PREFIX_BONUS = 0.02;

/** A code such as `H.3.3` stays one word. */
const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\p{N}]+(?:\.[\p{L}\p{N}]*)*/gu) ?? [];

/** A concept's names, as words: its label first, then its synonyms and descriptors. */
const namesOf = memoizeWeakly((concept: Concept) => {
  const { id, label, synonyms = [], descriptors = [] } = concept;
  return [
    labelOf(concept),
    `${id} ${areaOf(concept).label} ${label}`,
    ...synonyms,
    ...descriptors.map((descriptor) => descriptor.label),
  ].map(wordsOf);
});

const matchesPrefixes = (name: readonly string[], typed: readonly string[]): boolean =>
  typed.every((start) => name.some((word) => word.startsWith(start)));

/** A 1998 code that was found through one of its descriptors brings it along. */
function withDescriptor(concept: Concept, typed: readonly string[]): Choice {
  const byOwnName = matchesPrefixes(namesOf(concept)[0] ?? [], typed);
  const found = concept.descriptors?.find(
    ({ label, retired }) => !retired && matchesPrefixes(wordsOf(label), typed),
  );
  return found && !byOwnName ? { concept, descriptors: [found.label] } : { concept };
}

/** 0 for its exact label or code, 1 if that holds the words, 2 if another name does. */
function matchDistance(concept: Concept, typed: readonly string[]): number | undefined {
  const whole = typed.join(" ");
  if (whole === concept.label.toLowerCase() || whole === concept.id.toLowerCase()) return 0;
  const place = namesOf(concept).findIndex((name) => matchesPrefixes(name, typed));
  return place < 0 ? undefined : Math.min(place + 1, 2);
}

/**
 * Concepts for what is being typed: those whose names start with its words, likeliest for this paper
 * first, then those that the model finds by meaning.
 */
export function findConcepts(
  model: Model,
  probabilityOf: (concept: Concept) => number,
  query: string,
  most: number,
): Choice[] {
  const typed = wordsOf(query.slice(0, LONGEST_QUERY));
  const score = (concept: Concept): number =>
    probabilityOf(concept) +
    (concept.label.toLowerCase().startsWith(typed.join(" ")) ? PREFIX_BONUS : 0);
  // After "Networks~", a concept of that area is meant, and not "Neural networks".
  const typedArea = /^([^~]+)~/.exec(query)?.[1]?.trim().toLowerCase();
  const outside = (concept: Concept): number =>
    Number(areaOf(concept).label.toLowerCase() !== typedArea);
  const named = model.taxonomy.concepts
    .filter(isDeclarable)
    .flatMap((concept) => {
      const distance = typed.length > 0 ? matchDistance(concept, typed) : 0;
      return distance === undefined ? [] : { concept, distance };
    })
    .sort(
      (a, b) =>
        outside(a.concept) - outside(b.concept) ||
        a.distance - b.distance ||
        score(b.concept) - score(a.concept),
    )
    .map(({ concept }) => concept);
  const byMeaning =
    typed.length > 0 && named.length < most ? model.search(typed.join(" "), most) : [];
  const others = byMeaning.flatMap(({ id }) => model.taxonomy.get(id) ?? []).filter(isDeclarable);
  return [...new Set([...named, ...others])]
    .slice(0, most)
    .map((concept) => withDescriptor(concept, typed));
}

/** Searches the paper's schemes, and says how well the paper supports each result. */
export function searchConcepts(host: Host, draft: Draft, query: string): ConceptItem[] {
  return schemesOf(draft.paper).flatMap((scheme) => {
    const { model, probabilityOf } = predict(host, draft, scheme);
    const found = findConcepts(model, probabilityOf, query, scheme === "terms" ? 1 : MOST_FOUND);
    const assess = found.map(({ concept }) => concept.id);
    const { assessments } = model.rank(draft.paper, { top: 1, assess });
    const weight = scheme === "ccs2012" ? MEDIUM : undefined;
    return found.map((choice) => toItem({ ...choice, weight }, assessments));
  });
}
