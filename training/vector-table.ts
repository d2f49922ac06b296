import { addToRow, toBytes } from "../server/src/model/math/dense.ts";
import type { SparseVector } from "../server/src/model/math/sparse.ts";
import type { Vocabulary } from "../server/src/model/text/vocabulary.ts";
import { DIMENSIONS, type WordVectors } from "../server/src/model/text/word-vectors.ts";

/** A sum shorter than this has no direction yet, and dividing by its length would blow the step up. */
const LEAST_LENGTH = 0.5;

const dot = (a: Float32Array, b: Float32Array): number =>
  a.reduce((sum, value, at) => sum + value * b[at]!, 0);

/** Word vectors while they are being learnt, by AdaGrad with one rate a term. */
export class VectorTable {
  readonly #rows: Float32Array;
  readonly #history: Float32Array;

  constructor(readonly vocabulary: Vocabulary) {
    this.#rows = new Float32Array(vocabulary.terms.length * DIMENSIONS);
    this.#history = new Float32Array(vocabulary.terms.length);
  }

  /** Forgets past steps. The higher `inertia` is, the gentler the first new ones. */
  restart(inertia: number): void {
    this.#history.fill(inertia);
  }

  /** One step for a text. `slopeAt` gives the loss's slope at the text's meaning. */
  step(text: SparseVector, rate: number, slopeAt: (meaning: Float32Array) => Float32Array): void {
    const sum = new Float32Array(DIMENSIONS);
    text.indexes.forEach((term, at) => {
      addToRow(
        sum,
        0,
        this.#rows.subarray(term * DIMENSIONS, (term + 1) * DIMENSIONS),
        text.values[at]!,
      );
    });
    const length = Math.max(LEAST_LENGTH, Math.sqrt(dot(sum, sum)));
    const meaning = sum.map((value) => value / length);
    const outer = slopeAt(meaning);
    const along = dot(outer, meaning);
    const slope = outer.map((value, at) => (value - along * meaning[at]!) / length);
    const steepness = dot(slope, slope);
    text.indexes.forEach((term, at) => {
      const weight = text.values[at]!;
      this.#history[term]! += weight ** 2 * steepness;
      addToRow(this.#rows, term, slope, (-rate * weight) / Math.sqrt(this.#history[term]!));
    });
  }

  stored(): WordVectors {
    return { vocabulary: this.vocabulary, ...toBytes(this.#rows, DIMENSIONS) };
  }
}
