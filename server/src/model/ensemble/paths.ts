import { areaOf, type Concept } from "../../taxonomy/taxonomy.ts";
import type { LabelSpace } from "../label-space.ts";

/** The weight that a path has even where the text says nothing for its ancestors. */
const MIN_CONTEXT = 0.05;

/**
 * Shares each label's probability among its paths: by how often authors took each one (`labelCounts`), and
 * by how well the rest of the text fits the parent and the area on it.
 */
export function spreadOverPaths(
  byLabel: Float32Array,
  space: LabelSpace,
  labelCounts: Float32Array,
): Float32Array {
  const { concepts } = space.taxonomy;
  const probabilities = new Float32Array(concepts.length);
  const context = new Float32Array(concepts.length);
  for (let index = concepts.length - 1; index >= 0; index--) {
    const label = space.ofConcept[index]!;
    if (space.paths[label]!.length === 1) context[index]! += probabilities[index] = byLabel[label]!;
    const { parent } = concepts[index]!;
    if (parent) context[parent.index]! += context[index]!;
  }

  const weightOf = (path: Concept): number =>
    Math.sqrt(labelCounts[path.index]! + 1) *
    (context[(path.parent ?? path).index]! + context[areaOf(path).index]! + MIN_CONTEXT);
  for (const label of space.withSeveralPaths) {
    const paths = space.paths[label]!;
    let total = 0;
    for (const path of paths) total += weightOf(path);
    for (const path of paths)
      probabilities[path.index] = (byLabel[label]! * weightOf(path)) / total;
  }
  return probabilities;
}
