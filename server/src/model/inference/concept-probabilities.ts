import { areaOf, type Concept, type Taxonomy } from "../../taxonomy/taxonomy.ts";
import { topK } from "../math/top-k.ts";
import { LabelSpace } from "../label-space.ts";

/** The probabilities that follow from a prediction: of a concept by any path, and of a branch. */
export class ConceptProbabilities {
  readonly #space: LabelSpace;
  readonly #ofLabel: Float32Array;
  /** For each node, the probability that nothing at or below it is declared. */
  readonly #absence: Float32Array;

  constructor(
    private readonly taxonomy: Taxonomy,
    private readonly probabilities: Float32Array,
  ) {
    this.#space = LabelSpace.in(taxonomy);
    this.#ofLabel = this.#space.pooled(probabilities);
    const absence = (this.#absence = new Float32Array(probabilities.length).fill(1));
    for (let at = absence.length - 1; at >= 0; at--) {
      absence[at]! *= 1 - probabilities[at]!;
      const { parent } = taxonomy.concepts[at]!;
      if (parent) absence[parent.index]! *= absence[at]!;
    }
  }

  /** The probability that the concept is declared, by any of its paths. */
  of(concept: Concept): number {
    return Math.max(0, Math.min(1, this.#ofLabel[this.#space.of(concept)]!)) || 0;
  }

  /** The probability that this node, or one below it, is declared. */
  ofNode({ index }: Concept): number {
    return 1 - this.#absence[index]!;
  }

  /** The expected number of declared concepts and their ancestors. */
  expectedNodes(): number {
    return this.#absence.reduce((nodes, absence) => nodes + (1 - absence), 0);
  }

  /**
   * How well the text supports a concept, from 0 to 1. Authors often pick a neighbour of the best
   * concept, so its branch and its area count too.
   */
  support(concept: Concept): number {
    const byPath = this.taxonomy.paths(concept.key).map((path) => {
      const branch = this.ofNode(path.parent ?? path);
      return this.ofNode(path) ** 0.3 * branch ** 0.3 * this.ofNode(areaOf(path)) ** 0.4;
    });
    return Math.max(...byPath);
  }

  /** Whether the two are one concept, or one lies below the other, by any path. */
  onOnePath(a: Concept, b: Concept): boolean {
    return this.covers(a, b) || this.covers(b, a);
  }

  /** Whether `concept` is `ancestor` or lies below it, by any path. */
  covers(ancestor: Concept, concept: Concept): boolean {
    return this.#space.lineages[this.#space.of(concept)]!.includes(this.#space.of(ancestor));
  }

  /** The likeliest concepts that pass the test, each by its likeliest path. */
  likeliest(count: number, passes: (concept: Concept) => boolean): Concept[] {
    const { concepts } = this.#space;
    const scores = this.#ofLabel.slice();
    for (let label = 0; label < scores.length; label++) {
      if (!passes(concepts[label]!)) scores[label] = 0;
    }
    return topK(scores, count, 0).map((label) => this.bestPath(concepts[label]!));
  }

  /** The place of this concept that fits the text best. */
  bestPath({ key }: Concept): Concept {
    const { probabilities } = this;
    return this.taxonomy
      .paths(key)
      .reduce((a, b) => (probabilities[b.index]! > probabilities[a.index]! ? b : a));
  }
}
