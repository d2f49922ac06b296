import { lineage, type Concept } from "../../taxonomy/taxonomy.ts";
import type { ConceptProbabilities } from "./concept-probabilities.ts";

/** The set is chosen among this many of the likeliest concepts. */
export const MAX_RECOMMENDED = 5;
const MIN_SHARE = 0.2;
/** A concept gives way to one below it that has this share of its probability. ACM asks for the most specific. */
const NEARLY_AS_LIKELY = 0.75;
/** A set that must be larger is filled from this many of the likeliest concepts. */
const MAX_SEARCHED = 200;

/**
 * The subset of `likeliest` with the best expected hierarchical F. It never holds a concept beside
 * its ancestor, by any path. The measure alone would favour an unlikely concept that has likely ancestors,
 * so the set must hold the likeliest concept or one above or below it, and nothing far less likely.
 */
export function recommend(
  likeliest: readonly Concept[],
  probabilities: ConceptProbabilities,
): Concept[] {
  const [first] = likeliest;
  if (!first) return [];
  const near = likeliest.filter(
    (concept) => probabilities.of(concept) >= MIN_SHARE * probabilities.of(first),
  );
  const givesWayTo = (broad: Concept, other: Concept): boolean =>
    other !== broad &&
    probabilities.covers(broad, other) &&
    probabilities.of(other) >= NEARLY_AS_LIKELY * probabilities.of(broad);
  const candidates = near.filter((concept) => !near.some((other) => givesWayTo(concept, other)));
  const declared = probabilities.expectedNodes();
  let [winner, winningF]: [Concept[], number] = [[], 0];
  const consider = (set: Concept[], expectedCorrect: number, from: number): void => {
    const nodes = new Set(set.flatMap(lineage));
    const f = (2 * expectedCorrect) / (nodes.size + declared);
    if (f > winningF && set.some((concept) => probabilities.onOnePath(concept, first)))
      [winner, winningF] = [set, f];
    for (let next = from; next < candidates.length; next++) {
      const concept = candidates[next]!;
      if (set.some((other) => probabilities.onOnePath(concept, other))) continue;
      const added = lineage(concept).filter((node) => !nodes.has(node));
      const gain = added.reduce((sum, node) => sum + probabilities.ofNode(node), 0);
      consider([...set, concept], expectedCorrect + gain, next + 1);
    }
  };
  consider([], 0, 0);
  return winner;
}

/** Adds the likeliest concepts that are not above or below one in the set, until it has `size`. */
export function filledTo(
  size: number,
  set: readonly Concept[],
  probabilities: ConceptProbabilities,
  isWanted: (concept: Concept) => boolean,
): readonly Concept[] {
  if (set.length >= size) return set;
  const filled = [...set];
  for (const concept of probabilities.likeliest(MAX_SEARCHED, isWanted)) {
    if (filled.length >= size) break;
    if (!filled.some((other) => probabilities.onOnePath(concept, other))) filled.push(concept);
  }
  return filled;
}

/** ACM's relevance weight, from a concept's probability relative to the likeliest recommended one. */
export function weightOf(probability: number, likeliest: number): number {
  if (probability >= 0.75 * likeliest) return 500;
  return probability >= 0.35 * likeliest ? 300 : 100;
}
