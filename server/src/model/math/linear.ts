import { roughlyBest } from "./best.ts";
import { pruned } from "./lookup-table.ts";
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

/** What to learn about one topic. */
export interface Problem {
  /** The papers that must be learnt from. Others join them as counterexamples. */
  readonly papers: readonly number[];
  /** How far a score falls short for a paper: the loss's slope, negated. */
  readonly shortfall: (paper: number, score: number) => number;
  /** A bound on how fast that slope changes. */
  readonly curvature: number;
}

export interface Diligence {
  readonly passes: number;
  /** The least numbers of counterexamples: of papers like the topic's own, and of any others. */
  readonly lookalikes: number;
  readonly bystanders: number;
}

/** A smaller step is not worth its time. */
const LEAST_STEP = 2e-3;
/** How many terms of the papers' centroid find their look-alikes. */
const PROBE_TERMS = 60;
const LOOKALIKES_PER_PAPER = 4;
const BYSTANDERS_PER_PAPER = 2;

/**
 * Fits L2-regularised linear models by dual coordinate descent, one topic at a time. A topic sees
 * its own papers, those most like them and a few others, so time is linear in the corpus.
 */
export class LinearLearner {
  readonly #byTerm: SparseRows;
  readonly #squaredLengths: Float32Array;
  /** How much a weight on each term moves scores, over the corpus. */
  readonly #reach: Float32Array;
  /** All zeros between fits. */
  readonly #weights: Float32Array;
  readonly #importance: Float32Array;

  constructor(
    private readonly vectors: readonly SparseVector[],
    terms: number,
    private readonly random: () => number,
    private readonly diligence: Diligence,
  ) {
    this.#byTerm = transpose(vectors, terms);
    this.#weights = new Float32Array(terms);
    this.#importance = new Float32Array(terms);
    const squares = (values: Float32Array): number => values.reduce((sum, v) => sum + v * v, 0);
    const { starts, values } = this.#byTerm;
    this.#squaredLengths = Float32Array.from(vectors, (vector) => squares(vector.values));
    this.#reach = this.#weights.map((_, term) =>
      Math.sqrt(squares(values.subarray(starts[term], starts[term + 1]))),
    );
  }

  /** The weights, cut to about the `size` that matter most. */
  fit({ papers, shortfall, curvature }: Problem, size: number): SparseVector {
    const [weights, importance, reach] = [this.#weights, this.#importance, this.#reach];
    if (papers.length === 0) return entriesAt(weights, []);
    const lesson = shuffled(this.#withCounterexamples(papers), this.random);
    const duals = new Float32Array(lesson.length);
    for (let pass = 0; pass < this.diligence.passes; pass++) {
      for (let at = 0; at < lesson.length; at++) {
        const paper = lesson[at]!;
        const vector = this.vectors[paper]!;
        const error = shortfall(paper, dot(vector, weights)) - duals[at]!;
        const step = error / (1 + curvature * this.#squaredLengths[paper]!);
        if (Math.abs(step) < LEAST_STEP) continue;
        duals[at]! += step;
        addScaled(weights, vector, step);
      }
    }
    for (let term = 0; term < weights.length; term++) {
      importance[term] = Math.abs(weights[term]!) * reach[term]!;
    }
    const fitted = entriesAt(weights, roughlyBest(importance, size));
    weights.fill(0);
    return fitted;
  }

  #withCounterexamples(papers: readonly number[]): number[] {
    const count = this.vectors.length;
    const lookalikes = this.diligence.lookalikes + LOOKALIKES_PER_PAPER * papers.length;
    const bystanders = this.diligence.bystanders + BYSTANDERS_PER_PAPER * papers.length;
    if (lookalikes + bystanders >= count) return [...this.vectors.keys()];

    for (const paper of papers) addScaled(this.#weights, this.vectors[paper]!, 1);
    const likeness = multiply(pruned(this.#take(papers), PROBE_TERMS), this.#byTerm, count);
    const lesson = new Set([...papers, ...roughlyBest(likeness, lookalikes)]);
    for (let drawn = 0; drawn < bystanders; drawn++) lesson.add(Math.floor(this.random() * count));
    return [...lesson];
  }

  /** Moves out the weights that these papers have touched. */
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
