import { lineage, type Concept } from "../taxonomy/taxonomy.ts";
import type { ConceptProbabilities } from "./concept-probabilities.ts";

/** The set is chosen among this many of the likeliest concepts. */
export const CONTENDERS = 5;
const LEAST_SHARE = 0.2;

/**
 * The subset of `likeliest` with the best expected hierarchical F. It never holds a concept beside
 * its ancestor, by any path. The measure alone would favour a long shot that has likely ancestors,
 * so the set must hold the likeliest concept or one in line with it, and nothing far less likely.
 */
export function recommend(likeliest: readonly Concept[], beliefs: ConceptProbabilities): Concept[] {
  const [first] = likeliest;
  if (!first) return [];
  const contenders = likeliest.filter(
    (concept) => beliefs.of(concept) >= LEAST_SHARE * beliefs.of(first),
  );
  const declared = beliefs.expectedNodes();
  let [winner, winningF]: [Concept[], number] = [[], 0];
  const consider = (
    set: Concept[],
    nodes: ReadonlySet<Concept>,
    right: number,
    from: number,
  ): void => {
    const f = (2 * right) / (nodes.size + declared);
    if (f > winningF && set.some((concept) => beliefs.inLine(concept, first)))
      [winner, winningF] = [set, f];
    for (let next = from; next < contenders.length; next++) {
      const concept = contenders[next]!;
      if (set.some((other) => beliefs.inLine(concept, other))) continue;
      const added = lineage(concept).filter((node) => !nodes.has(node));
      const gain = added.reduce((sum, node) => sum + beliefs.ofNode(node), 0);
      consider([...set, concept], new Set([...nodes, ...added]), right + gain, next + 1);
    }
  };
  consider([], new Set(), 0, 0);
  return winner;
}

/** ACM's relevance, by how near a concept comes to the likeliest recommended one. */
export function weightOf(probability: number, likeliest: number): number {
  if (probability >= 0.75 * likeliest) return 500;
  return probability >= 0.35 * likeliest ? 300 : 100;
}
