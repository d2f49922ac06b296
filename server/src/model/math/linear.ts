import { approximateTopK } from "./top-k.ts";
import { pruned } from "./inverted-index.ts";
import { shuffled } from "./random.ts";
import {
  addScaled,
  dot,
  entriesAt,
  multiply,
  transpose,
  type SparseRows,
  type SparseVector,
} from "./sparse.ts";

/** The one-vs-rest problem of one label. */
export interface BinaryProblem {
  /** The papers that must be in the sample. Others are added as negatives. */
  readonly papers: readonly number[];
  /** The negative gradient of the loss, for a paper with this score. */
  readonly residual: (paper: number, score: number) => number;
  /** A bound on the loss's second derivative. */
  readonly curvature: number;
}

export interface SolverOptions {
  readonly epochs: number;
  /** The minimum numbers of negatives: of papers similar to the positives, and of random ones. */
  readonly hardNegatives: number;
  readonly randomNegatives: number;
}

/** Smaller updates are skipped, to save time. */
const MIN_STEP = 2e-3;
/** How many terms of the positives' centroid are used to find hard negatives. */
const CENTROID_TERMS = 60;
const HARD_NEGATIVES_PER_PAPER = 4;
const RANDOM_NEGATIVES_PER_PAPER = 2;

/**
 * Fits L2-regularised linear models by dual coordinate descent, one label at a time. A label sees
 * its own papers, those most like them and a few others, so time is linear in the corpus.
 */
export class LinearLearner {
  readonly #byTerm: SparseRows;
  readonly #squaredNorms: Float32Array;
  /** How much a weight on each term moves scores, over the corpus. */
  readonly #columnNorms: Float32Array;
  /** All zeros between fits. */
  readonly #weights: Float32Array;
  readonly #importance: Float32Array;

  constructor(
    private readonly vectors: readonly SparseVector[],
    terms: number,
    private readonly random: () => number,
    private readonly solver: SolverOptions,
  ) {
    this.#byTerm = transpose(vectors, terms);
    this.#weights = new Float32Array(terms);
    this.#importance = new Float32Array(terms);
    const squares = (values: Float32Array): number => values.reduce((sum, v) => sum + v * v, 0);
    const { starts, values } = this.#byTerm;
    this.#squaredNorms = Float32Array.from(vectors, (vector) => squares(vector.values));
    this.#columnNorms = this.#weights.map((_, term) =>
      Math.sqrt(squares(values.subarray(starts[term], starts[term + 1]))),
    );
  }

  /** The weights, cut to about the `size` that matter most. */
  fit({ papers, residual, curvature }: BinaryProblem, size: number): SparseVector {
    const [weights, importance, columnNorms] = [this.#weights, this.#importance, this.#columnNorms];
    if (papers.length === 0) return entriesAt(weights, []);
    const sample = shuffled(this.#withNegatives(papers), this.random);
    const duals = new Float32Array(sample.length);
    for (let epoch = 0; epoch < this.solver.epochs; epoch++) {
      for (let at = 0; at < sample.length; at++) {
        const paper = sample[at]!;
        const vector = this.vectors[paper]!;
        const error = residual(paper, dot(vector, weights)) - duals[at]!;
        const step = error / (1 + curvature * this.#squaredNorms[paper]!);
        if (Math.abs(step) < MIN_STEP) continue;
        duals[at]! += step;
        addScaled(weights, vector, step);
      }
    }
    for (let term = 0; term < weights.length; term++) {
      importance[term] = Math.abs(weights[term]!) * columnNorms[term]!;
    }
    const fitted = entriesAt(weights, approximateTopK(importance, size));
    weights.fill(0);
    return fitted;
  }

  #withNegatives(papers: readonly number[]): number[] {
    const count = this.vectors.length;
    const hardNegatives = this.solver.hardNegatives + HARD_NEGATIVES_PER_PAPER * papers.length;
    const randomNegatives =
      this.solver.randomNegatives + RANDOM_NEGATIVES_PER_PAPER * papers.length;
    if (hardNegatives + randomNegatives >= count) return [...this.vectors.keys()];

    for (const paper of papers) addScaled(this.#weights, this.vectors[paper]!, 1);
    const similarity = multiply(pruned(this.#take(papers), CENTROID_TERMS), this.#byTerm, count);
    const sample = new Set([...papers, ...approximateTopK(similarity, hardNegatives)]);
    for (let drawn = 0; drawn < randomNegatives; drawn++)
      sample.add(Math.floor(this.random() * count));
    return [...sample];
  }

  /** The weights of these papers' terms, which are then reset to zero. */
  #take(papers: readonly number[]): SparseVector {
    const weights = this.#weights;
    const terms: number[] = [];
    const values: number[] = [];
    for (const paper of papers) {
      const { indexes } = this.vectors[paper]!;
      for (let at = 0; at < indexes.length; at++) {
        const term = indexes[at]!;
        if (weights[term] === 0) continue;
        terms.push(term);
        values.push(weights[term]!);
        weights[term] = 0;
      }
    }
    return { indexes: new Uint32Array(terms), values: new Float32Array(values) };
  }
}
