import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { ConceptProbabilities } from "./concept-probabilities.ts";

// models/README.md has the out-of-fold figures behind these.
const MISSING_FROM = 0.6;
const NARROWER_FROM = 0.35;
const NARROWER_TIMES = 2;

/** The likely concepts for which nothing declared stands in: not an ancestor, a descendant or a sibling. */
export function missingConcepts(
  likeliest: readonly Concept[],
  declared: readonly Concept[],
  probabilities: ConceptProbabilities,
): Concept[] {
  const standsIn = (other: Concept, concept: Concept): boolean =>
    probabilities.onOnePath(other, concept) || (other.depth > 2 && other.parent === concept.parent);
  const missing: Concept[] = [];
  for (const concept of likeliest) {
    if (probabilities.of(concept) < MISSING_FROM) break;
    if (![...declared, ...missing].some((other) => standsIn(other, concept))) missing.push(concept);
  }
  return missing;
}

/** A concept below this one that fits clearly better, unless one below it is declared already. */
export function narrowerConcept(
  concept: Concept,
  likeliest: readonly Concept[],
  declared: readonly Concept[],
  probabilities: ConceptProbabilities,
): Concept | undefined {
  const isBelow = (other: Concept): boolean =>
    other.key !== concept.key && probabilities.covers(concept, other);
  if (declared.some(isBelow)) return undefined;
  const threshold = Math.max(NARROWER_FROM, NARROWER_TIMES * probabilities.of(concept));
  return likeliest.find((other) => isBelow(other) && probabilities.of(other) >= threshold);
}
