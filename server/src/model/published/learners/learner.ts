import type { Stored } from "../../method.ts";
import { softmax } from "../../math/probability.ts";
import { dot, type SparseVector } from "../../math/sparse.ts";

/** Texts as vectors over `width` terms. */
export interface Matrix {
  readonly rows: readonly SparseVector[];
  readonly width: number;
}

/** Something to learn about a table. Classes are numbered from 0, and a row has one or more. */
export type Task = {
  readonly classCount: number;
  readonly classes: readonly (readonly number[])[];
};

/**
 * A flat classifier. It takes several questions at once, so that kNN keeps and searches its rows
 * once for all of them.
 */
export interface Learner<Params extends Stored = Stored> {
  /** Only an incremental learner is given `earlier`, whose terms and classes keep their numbers. */
  train(matrix: Matrix, tasks: readonly Task[], earlier?: Params): Params;
  /** For each question, the probability of each class. */
  open(params: Params): (row: SparseVector) => number[][];
}

/** A learner that shares nothing between questions. */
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

/** How many rows each class has. */
export function sizesOf({ classCount, classes }: Task): number[] {
  const sizes = new Array<number>(classCount).fill(0);
  for (const ofRow of classes) for (const cls of ofRow) sizes[cls]!++;
  return sizes;
}

export function proportions(amounts: readonly number[]): number[] {
  const total = amounts.reduce((a, b) => a + b, 0);
  return amounts.map((amount) => amount / total);
}

/** Probabilities in the order of the scores. `logitScale` sets how far apart they lie. */
export function probabilitiesOf(scores: readonly number[], logitScale: number): number[] {
  return [...softmax(new Float32Array(scores.map((score) => score * logitScale)))];
}
