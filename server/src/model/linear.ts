import { roughlyBest } from "./best.ts";
import { pruned } from "./lookup-table.ts";
import { shuffled } from "./random.ts";
import {
  addScaled,
  dot,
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

const PASSES = 3;
/** How many terms of the papers' centroid find their look-alikes. */
const PROBE_TERMS = 60;
const LOOKALIKES = { least: 100, perPaper: 4 };
const BYSTANDERS = { least: 60, perPaper: 2 };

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

  constructor(
    private readonly vectors: readonly SparseVector[],
    terms: number,
    private readonly random: () => number,
  ) {
    this.#byTerm = transpose(vectors, terms);
    this.#weights = new Float32Array(terms);
    const squares = (values: Float32Array): number => values.reduce((sum, v) => sum + v * v, 0);
    const { starts, values } = this.#byTerm;
    this.#squaredLengths = Float32Array.from(vectors, (vector) => squares(vector.values));
    this.#reach = this.#weights.map((_, term) =>
      Math.sqrt(squares(values.subarray(starts[term], starts[term + 1]))),
    );
  }

  /** The weights, cut to about the `size` that matter most. */
  fit({ papers, shortfall, curvature }: Problem, size: number): SparseVector {
    const lesson =
      papers.length > 0 ? shuffled(this.#withCounterexamples(papers), this.random) : [];
    const duals = new Float32Array(lesson.length);
    for (let pass = 0; pass < PASSES; pass++) {
      lesson.forEach((paper, at) => {
        const vector = this.vectors[paper]!;
        const error = shortfall(paper, dot(vector, this.#weights)) - duals[at]!;
        const step = error / (1 + curvature * this.#squaredLengths[paper]!);
        if (Math.abs(step) < 2e-3) return;
        duals[at]! += step;
        addScaled(this.#weights, vector, step);
      });
    }
    const weights = this.#take(lesson.filter((_, at) => duals[at] !== 0));
    const importance = weights.values.map(
      (value, at) => Math.abs(value) * this.#reach[weights.indexes[at]!]!,
    );
    return pruned(weights, size, importance);
  }

  #withCounterexamples(papers: readonly number[]): number[] {
    const count = this.vectors.length;
    const quota = ({ least, perPaper }: typeof LOOKALIKES): number =>
      least + perPaper * papers.length;
    if (quota(LOOKALIKES) + quota(BYSTANDERS) >= count) return [...this.vectors.keys()];

    for (const paper of papers) addScaled(this.#weights, this.vectors[paper]!, 1);
    const likeness = multiply(pruned(this.#take(papers), PROBE_TERMS), this.#byTerm, count);
    const lesson = new Set([...papers, ...roughlyBest(likeness, quota(LOOKALIKES))]);
    for (let drawn = 0; drawn < quota(BYSTANDERS); drawn++)
      lesson.add(Math.floor(this.random() * count));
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
