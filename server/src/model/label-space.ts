import { memoizeWeakly } from "../memoize.ts";
import { areaOf, lineage, type Concept, type Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Example } from "./method.ts";

/**
 * A taxonomy's concepts, numbered so that one with several parents counts once. Authors take its
 * paths almost at random, so it is learned as one label and the path is chosen afterwards.
 */
export class LabelSpace {
  readonly count: number;
  /** For each label, its places in the tree. */
  readonly paths: readonly (readonly Concept[])[];
  /** For each label, its first place. */
  readonly concepts: readonly Concept[];
  readonly withSeveralPaths: readonly number[];
  /** For each of `taxonomy.concepts`, its label. */
  readonly ofConcept: Uint32Array;
  /** For each label, itself and its ancestors by any path. */
  readonly lineages: readonly (readonly number[])[];
  /** An area counts as its own parent. */
  readonly parents: readonly (readonly number[])[];
  readonly areas: readonly (readonly number[])[];

  private constructor(readonly taxonomy: Taxonomy) {
    this.paths = [...new Set(taxonomy.concepts.map(({ key }) => taxonomy.paths(key)))];
    this.concepts = this.paths.map(([concept]) => concept!);
    this.count = this.paths.length;
    this.withSeveralPaths = [...this.paths.keys()].filter((at) => this.paths[at]!.length > 1);
    this.ofConcept = new Uint32Array(taxonomy.concepts.length);
    this.paths.forEach((paths, label) => {
      for (const { index } of paths) this.ofConcept[index] = label;
    });
    const related = (relatives: (concept: Concept) => Concept | Concept[]): number[][] =>
      this.paths.map((paths) => [...new Set(paths.flatMap(relatives).map((c) => this.of(c)))]);
    this.lineages = related(lineage);
    this.parents = related((concept) => concept.parent ?? concept);
    this.areas = related(areaOf);
  }

  static readonly in = memoizeWeakly((taxonomy: Taxonomy) => new LabelSpace(taxonomy));

  of(concept: Concept): number {
    return this.ofConcept[concept.index]!;
  }

  hasBranch(label: number): boolean {
    return this.concepts[label]!.children.length > 0;
  }

  /** The labels of those ids that the taxonomy has, in order and each once. */
  named(ids: readonly string[]): number[] {
    return [...new Set(conceptsOf(ids, this.taxonomy).map((c) => this.of(c)))];
  }

  /** From a value for each concept, the sum over each label's paths. */
  pooled(byConcept: Float32Array): Float32Array {
    const sums = new Float32Array(this.count);
    for (let at = 0; at < byConcept.length; at++) sums[this.ofConcept[at]!]! += byConcept[at]!;
    return sums;
  }

  /** For each label, the sum over it and all below it. */
  branchSums(values: Float32Array): Float32Array {
    const sums = new Float32Array(this.count);
    for (let label = 0; label < this.count; label++) {
      const value = values[label]!;
      if (value !== 0) for (const above of this.lineages[label]!) sums[above]! += value;
    }
    return sums;
  }
}

/** How often these papers declare each of `taxonomy.concepts`. */
export function countLabels(papers: readonly Example[], taxonomy: Taxonomy): Float32Array {
  const labelCounts = new Float32Array(taxonomy.concepts.length);
  for (const { labels } of papers)
    for (const { index } of conceptsOf(labels, taxonomy)) labelCounts[index]!++;
  return labelCounts;
}

/** The concepts of those ids that the taxonomy has, in order and each once. */
export const conceptsOf = (ids: readonly string[], taxonomy: Taxonomy): Concept[] =>
  [...new Set(ids)].flatMap((id) => taxonomy.get(id) ?? []);
