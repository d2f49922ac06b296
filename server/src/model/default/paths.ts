import { lineage } from "../../taxonomy/taxonomy.ts";
import type { Topics } from "../topics.ts";

/** The share of the weighing that a path has even where the text says nothing for its ancestors. */
const LEAST_CONTEXT = 0.05;

/**
 * Shares each topic's probability among its paths: by how often authors took each one (`uses`), and
 * by how well the rest of the text fits the ancestors on it.
 */
export function spreadOverPaths(
  byTopic: Float32Array,
  topics: Topics,
  uses: Float32Array,
): Float32Array {
  const { concepts } = topics.taxonomy;
  const unshared = topics.branchSums(
    byTopic.map((p, topic) => (topics.paths[topic]!.length > 1 ? 0 : p)),
  );
  const probabilities = new Float32Array(concepts.length);
  topics.paths.forEach((paths, topic) => {
    if (paths.length === 1) {
      probabilities[paths[0]!.index] = byTopic[topic]!;
      return;
    }
    const fits = paths.map((path) => {
      const context = lineage(path)
        .slice(0, 2)
        .reduce((sum, node) => sum + unshared[topics.of(node)]!, 0);
      return Math.sqrt(uses[path.index]! + 1) * (context + LEAST_CONTEXT);
    });
    const total = fits.reduce((sum, fit) => sum + fit, 0);
    paths.forEach(
      ({ index }, at) => (probabilities[index] = (byTopic[topic]! * fits[at]!) / total),
    );
  });
  return probabilities;
}
