import type { Concept } from "../taxonomy/taxonomy.ts";
import type { ConceptProbabilities } from "./concept-probabilities.ts";

// models/README.md has the out-of-fold figures behind these.
const MISSING_FROM = 0.6;
const NARROWER_FROM = 0.35;
const NARROWER_TIMES = 2;

/** The likely concepts for which nothing declared stands in: not an ancestor, a descendant or a sibling. */
export function missingConcepts(
  likeliest: readonly Concept[],
  declared: readonly Concept[],
  beliefs: ConceptProbabilities,
): Concept[] {
  const standsIn = (other: Concept, concept: Concept): boolean =>
    beliefs.inLine(other, concept) || (other.depth > 2 && other.parent === concept.parent);
  const missing: Concept[] = [];
  for (const concept of likeliest) {
    if (beliefs.of(concept) < MISSING_FROM) break;
    if (![...declared, ...missing].some((other) => standsIn(other, concept))) missing.push(concept);
  }
  return missing;
}

/** A concept below this one that fits clearly better, unless one below it is declared already. */
export function narrowerConcept(
  concept: Concept,
  likeliest: readonly Concept[],
  declared: readonly Concept[],
  beliefs: ConceptProbabilities,
): Concept | undefined {
  const isBelow = (other: Concept): boolean =>
    other.key !== concept.key && beliefs.covers(concept, other);
  if (declared.some(isBelow)) return undefined;
  const bar = Math.max(NARROWER_FROM, NARROWER_TIMES * beliefs.of(concept));
  return likeliest.find((other) => isBelow(other) && beliefs.of(other) >= bar);
}
