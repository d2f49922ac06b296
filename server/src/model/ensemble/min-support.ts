import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { LabelSpace } from "../label-space.ts";

// models/README.md says how these were chosen, and has the rates that they give.
const POPULARITY_EXPONENT = 0.5;
const FACTOR_AT_USUAL_POPULARITY = 2.5;

/**
 * The support that each concept needs. A popular concept gets some support from any text, so it needs
 * more than a rare one. `fitted` sets the scale: it is what `fitMinSupport` found in training.
 */
export function minSupportOf(
  fitted: number,
  space: LabelSpace,
  labelCounts: Float32Array,
): (concept: Concept) => number {
  // Most General Terms fit most papers, so a higher threshold would only add false alarms.
  if (space.taxonomy.scheme === "terms") return () => fitted;
  const counts = space.pooled(labelCounts);
  // The logarithm of how often a concept, or one below it, was declared.
  const popularity = space.branchSums(counts).map(Math.log1p);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const usual = counts.reduce((sum, count, label) => sum + (count / total) * popularity[label]!, 0);
  return (concept) => {
    const excess = popularity[space.of(concept)]! - usual;
    return fitted * FACTOR_AT_USUAL_POPULARITY * Math.exp(POPULARITY_EXPONENT * excess);
  };
}
