import { lineage, type Concept } from "../../taxonomy/taxonomy.ts";
import type { Stored } from "../method.ts";
import type { Question } from "./learners/learner.ts";
import type { Sample } from "./samples.ts";
import { placesOf, type Vocabulary } from "./vocabulary.ts";

/** The id of the fork above the areas. */
export const TOP = "";

/** What was learnt at one parent. */
export type Fork = {
  readonly parent: string;
  /** The ids of its classes: the children, and the parent itself if texts ended there. */
  readonly turns: readonly string[];
  /** How many texts came here, and how many of them took each turn. */
  readonly texts: number;
  readonly taken: readonly number[];
  readonly terms: Uint32Array;
  readonly learnt: Stored;
};

export type Forks = Vocabulary & { readonly forks: readonly Fork[] };

/** The samples that reach one parent, by number, and the ids of the turns that each takes there. */
export type Traffic = Map<number, Set<string>>;

/** The traffic at each parent that has any. */
export function trafficOf(samples: readonly Sample[]): Map<string, Traffic> {
  const traffic = new Map<string, Traffic>();
  samples.forEach(({ concepts }, sample) => {
    const turn = (parent: string, { id }: Concept): void => {
      const here = traffic.get(parent) ?? new Map<number, Set<string>>();
      traffic.set(parent, here.set(sample, (here.get(sample) ?? new Set<string>()).add(id)));
    };
    for (const step of concepts.flatMap(lineage)) turn(step.parent?.id ?? TOP, step);
    for (const end of concepts) {
      if (end.children.length > 0 && !traffic.get(end.id)?.has(sample)) turn(end.id, end);
    }
  });
  return traffic;
}

/** Numbers the turns, after those that are `known` already, and asks which each sample takes. */
export function questionOf(
  traffic: Traffic,
  known: readonly string[] = [],
): Question & { turns: string[] } {
  const taken = Array.from(traffic.values(), (ids) => [...ids]);
  const turns = [...new Set([...known, ...taken.flat()])];
  const places = placesOf(turns);
  const classes = taken.map((ids) => ids.map((id) => places.get(id)!));
  return { turns, classCount: turns.length, classes };
}
