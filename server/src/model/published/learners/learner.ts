import type { Stored } from "../../method.ts";
import { softmax } from "../../math/probability.ts";
import { dot, type SparseVector } from "../../math/sparse.ts";
import type { Matrix, Task } from "../task.ts";

/**
 * A flat classifier. It takes several tasks at once, so that kNN keeps and searches its rows
 * once for all of them.
 */
export interface Learner<Params extends Stored = Stored> {
  /** Only an incremental learner is given `earlier`, whose terms and classes keep their numbers. */
  train(matrix: Matrix, tasks: readonly Task[], earlier?: Params): Params;
  /** For each task, the probability of each class. */
  open(params: Params): (row: SparseVector) => number[][];
}

/** A learner that shares nothing between tasks. */
export function perTask<Params extends Stored>(
  train: (matrix: Matrix, task: Task, earlier?: Params) => Params,
  open: (params: Params) => (row: SparseVector) => number[],
): Learner<readonly Params[]> {
  return {
    train: (matrix, tasks, earlier) => tasks.map((task, at) => train(matrix, task, earlier?.[at])),
    open(params) {
      const classifiers = params.map(open);
      return (row) => classifiers.map((classify) => classify(row));
    },
  };
}

export type Hyperplane = { readonly weights: Float32Array; readonly bias: number };

export function scoresOf(row: SparseVector, planes: readonly Hyperplane[]): number[] {
  return planes.map(({ weights, bias }) => dot(row, weights) + bias);
}

/** A softmax, with `logitScale` as its inverse temperature. */
export function probabilitiesOf(scores: readonly number[], logitScale: number): number[] {
  return [...softmax(new Float32Array(scores.map((score) => score * logitScale)))];
}
