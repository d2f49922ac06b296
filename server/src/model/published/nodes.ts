import { lineage, type Concept } from "../../taxonomy/taxonomy.ts";
import type { Stored } from "../method.ts";
import type { Task } from "./task.ts";
import type { Sample } from "./samples.ts";
import { indexesOf, type Vocabulary } from "./vocabulary.ts";

/** The id of the root, above the areas. */
export const ROOT = "";

/** The local classifier of one parent node. */
export type NodeClassifier = {
  readonly parent: string;
  /** The ids of its classes: the children, and the parent itself if texts ended there. */
  readonly classIds: readonly string[];
  /** How many samples reached this node, and how many of them have each class. */
  readonly texts: number;
  readonly classSizes: readonly number[];
  readonly terms: Uint32Array;
  readonly params: Stored;
};

export type TreeParams = Vocabulary & { readonly nodes: readonly NodeClassifier[] };

/** The samples that reach one parent, by index, and the ids of the classes that each has there. */
export type NodeSamples = Map<number, Set<string>>;

/** The samples of each parent that has any. */
export function samplesByNode(samples: readonly Sample[]): Map<string, NodeSamples> {
  const nodeSamples = new Map<string, NodeSamples>();
  samples.forEach(({ concepts }, sample) => {
    const add = (parent: string, { id }: Concept): void => {
      const here = nodeSamples.get(parent) ?? new Map<number, Set<string>>();
      nodeSamples.set(parent, here.set(sample, (here.get(sample) ?? new Set<string>()).add(id)));
    };
    for (const step of concepts.flatMap(lineage)) add(step.parent?.id ?? ROOT, step);
    for (const end of concepts) {
      if (end.children.length > 0 && !nodeSamples.get(end.id)?.has(sample)) add(end.id, end);
    }
  });
  return nodeSamples;
}

/** The classification task at one node. New classes are numbered after the `known` ones. */
export function taskOf(
  nodeSamples: NodeSamples,
  known: readonly string[] = [],
): Task & { classIds: string[] } {
  const idsBySample = Array.from(nodeSamples.values(), (ids) => [...ids]);
  const classIds = [...new Set([...known, ...idsBySample.flat()])];
  const indexOf = indexesOf(classIds);
  const classes = idsBySample.map((ids) => ids.map((id) => indexOf.get(id)!));
  return { classIds, classCount: classIds.length, classes };
}
