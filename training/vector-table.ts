import { addToRow, quantize } from "../server/src/model/math/dense.ts";
import type { SparseVector } from "../server/src/model/math/sparse.ts";
import type { Vocabulary } from "../server/src/model/text/vocabulary.ts";
import { DIMENSIONS, type WordVectors } from "../server/src/model/text/word-vectors.ts";

/** A sum shorter than this has no direction yet, and dividing by its length would make the step too large. */
const MIN_NORM = 0.5;

const dot = (a: Float32Array, b: Float32Array): number =>
  a.reduce((sum, value, at) => sum + value * b[at]!, 0);

/** Word vectors while they are being trained, by AdaGrad with one rate per term. */
export class VectorTable {
  readonly #rows: Float32Array;
  readonly #history: Float32Array;

  constructor(readonly vocabulary: Vocabulary) {
    this.#rows = new Float32Array(vocabulary.terms.length * DIMENSIONS);
    this.#history = new Float32Array(vocabulary.terms.length);
  }

  /** Resets AdaGrad's sums. The higher `initialHistory` is, the smaller the first steps. */
  restart(initialHistory: number): void {
    this.#history.fill(initialHistory);
  }

  /** One step for a text. `gradientAt` gives the loss's gradient at the text's embedding. */
  step(
    text: SparseVector,
    rate: number,
    gradientAt: (embedding: Float32Array) => Float32Array,
  ): void {
    const sum = new Float32Array(DIMENSIONS);
    text.indexes.forEach((term, at) => {
      addToRow(
        sum,
        0,
        this.#rows.subarray(term * DIMENSIONS, (term + 1) * DIMENSIONS),
        text.values[at]!,
      );
    });
    const length = Math.max(MIN_NORM, Math.sqrt(dot(sum, sum)));
    const embedding = sum.map((value) => value / length);
    const outer = gradientAt(embedding);
    const along = dot(outer, embedding);
    const gradient = outer.map((value, at) => (value - along * embedding[at]!) / length);
    const squaredNorm = dot(gradient, gradient);
    text.indexes.forEach((term, at) => {
      const weight = text.values[at]!;
      this.#history[term]! += weight ** 2 * squaredNorm;
      addToRow(this.#rows, term, gradient, (-rate * weight) / Math.sqrt(this.#history[term]!));
    });
  }

  stored(): WordVectors {
    return { vocabulary: this.vocabulary, ...quantize(this.#rows, DIMENSIONS) };
  }
}
