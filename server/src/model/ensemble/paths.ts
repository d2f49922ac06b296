import { areaOf, type Concept } from "../../taxonomy/taxonomy.ts";
import type { Topics } from "../topics.ts";

/** The weight that a path has even where the text says nothing for its ancestors. */
const LEAST_CONTEXT = 0.05;

/**
 * Shares each topic's probability among its paths: by how often authors took each one (`uses`), and
 * by how well the rest of the text fits the parent and the area on it.
 */
export function spreadOverPaths(
  byTopic: Float32Array,
  topics: Topics,
  uses: Float32Array,
): Float32Array {
  const { concepts } = topics.taxonomy;
  const probabilities = new Float32Array(concepts.length);
  const context = new Float32Array(concepts.length);
  for (let index = concepts.length - 1; index >= 0; index--) {
    const topic = topics.ofConcept[index]!;
    if (topics.paths[topic]!.length === 1)
      context[index]! += probabilities[index] = byTopic[topic]!;
    const { parent } = concepts[index]!;
    if (parent) context[parent.index]! += context[index]!;
  }

  const fitOf = (path: Concept): number =>
    Math.sqrt(uses[path.index]! + 1) *
    (context[(path.parent ?? path).index]! + context[areaOf(path).index]! + LEAST_CONTEXT);
  for (const topic of topics.withSeveralPaths) {
    const paths = topics.paths[topic]!;
    let total = 0;
    for (const path of paths) total += fitOf(path);
    for (const path of paths) probabilities[path.index] = (byTopic[topic]! * fitOf(path)) / total;
  }
  return probabilities;
}
