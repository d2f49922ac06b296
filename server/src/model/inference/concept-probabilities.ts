import { areaOf, type Concept, type Taxonomy } from "../../taxonomy/taxonomy.ts";
import { topK } from "../math/top-k.ts";
import { LabelSpace } from "../label-space.ts";

/** A prediction's probabilities, read in the light of the tree. */
export class ConceptProbabilities {
  readonly #labelSpace: LabelSpace;
  readonly #ofLabel: Float32Array;
  /** For each node, the probability that nothing at or below it is declared. */
  readonly #absence: Float32Array;

  constructor(
    private readonly taxonomy: Taxonomy,
    private readonly probabilities: Float32Array,
  ) {
    this.#labelSpace = LabelSpace.in(taxonomy);
    this.#ofLabel = this.#labelSpace.pooled(probabilities);
    const absence = (this.#absence = new Float32Array(probabilities.length).fill(1));
    for (let at = absence.length - 1; at >= 0; at--) {
      absence[at]! *= 1 - probabilities[at]!;
      const { parent } = taxonomy.concepts[at]!;
      if (parent) absence[parent.index]! *= absence[at]!;
    }
  }

  /** That the concept is declared, by any of its paths. */
  of(concept: Concept): number {
    return Math.max(0, Math.min(1, this.#ofLabel[this.#labelSpace.of(concept)]!)) || 0;
  }

  /** That this node, or one below it, is declared. */
  ofNode({ index }: Concept): number {
    return 1 - this.#absence[index]!;
  }

  /** How many nodes the declared concepts and their ancestors will come to. */
  expectedNodes(): number {
    let nodes = 0;
    for (let at = 0; at < this.#absence.length; at++) nodes += 1 - this.#absence[at]!;
    return nodes;
  }

  /**
   * How well the text bears a concept out, from 0 to 1. Authors often pick a neighbour of the best
   * concept, so its branch and its area count beside itself.
   */
  support(concept: Concept): number {
    const byPath = this.taxonomy.paths(concept.key).map((path) => {
      const [own, branch, area] = [path, path.parent ?? path, areaOf(path)].map((node) =>
        this.ofNode(node),
      );
      return own! ** 0.3 * branch! ** 0.3 * area! ** 0.4;
    });
    return Math.max(...byPath);
  }

  /** Whether the two are one concept, or one lies below the other, by any path. */
  onOnePath(a: Concept, b: Concept): boolean {
    return this.covers(a, b) || this.covers(b, a);
  }

  /** Whether `concept` is `ancestor` or lies below it, by any path. */
  covers(ancestor: Concept, concept: Concept): boolean {
    return this.#labelSpace.lineages[this.#labelSpace.of(concept)]!.includes(
      this.#labelSpace.of(ancestor),
    );
  }

  /** The likeliest concepts that pass the test, each by its likeliest path. */
  likeliest(count: number, passes: (concept: Concept) => boolean): Concept[] {
    const { paths } = this.#labelSpace;
    const scores = this.#ofLabel.slice();
    for (let label = 0; label < scores.length; label++) {
      if (!passes(paths[label]![0]!)) scores[label] = 0;
    }
    return topK(scores, count, 0).map((label) => this.bestPath(paths[label]![0]!));
  }

  /** The place of this concept that fits the text best. */
  bestPath({ key }: Concept): Concept {
    const { probabilities } = this;
    return this.taxonomy
      .paths(key)
      .reduce((a, b) => (probabilities[b.index]! > probabilities[a.index]! ? b : a));
  }
}
