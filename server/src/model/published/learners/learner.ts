import type { Stored } from "../../method.ts";
import { softmax } from "../../math/probability.ts";
import { dot, type SparseVector } from "../../math/sparse.ts";

/** Texts as vectors over `width` terms. */
export interface Table {
  readonly rows: readonly SparseVector[];
  readonly width: number;
}

/** Something to learn about a table. Classes are numbered from 0, and a row has one or more. */
export type Question = {
  readonly classCount: number;
  readonly classes: readonly (readonly number[])[];
};

/**
 * A flat classifier. It takes several questions at once, so that kNN keeps and searches its rows
 * once for all of them.
 */
export interface Learner<Learnt extends Stored = Stored> {
  /** Only an incremental learner is given `earlier`, whose terms and classes keep their numbers. */
  train(table: Table, questions: readonly Question[], earlier?: Learnt): Learnt;
  /** For each question, the probability of each class. */
  open(learnt: Learnt): (row: SparseVector) => number[][];
}

/** A learner that shares nothing between questions. */
export function oneByOne<Learnt extends Stored>(
  train: (table: Table, question: Question, earlier?: Learnt) => Learnt,
  open: (learnt: Learnt) => (row: SparseVector) => number[],
): Learner<readonly Learnt[]> {
  return {
    train: (table, questions, earlier) =>
      questions.map((question, at) => train(table, question, earlier?.[at])),
    open(learnt) {
      const classifiers = learnt.map(open);
      return (row) => classifiers.map((classify) => classify(row));
    },
  };
}

export type Hyperplane = { readonly weights: Float32Array; readonly bias: number };

export function scoresOf(row: SparseVector, planes: readonly Hyperplane[]): number[] {
  return planes.map(({ weights, bias }) => dot(row, weights) + bias);
}

/** How many rows each class has. */
export function sizesOf({ classCount, classes }: Question): number[] {
  const sizes = new Array<number>(classCount).fill(0);
  for (const ofRow of classes) for (const one of ofRow) sizes[one]!++;
  return sizes;
}

export function proportions(amounts: readonly number[]): number[] {
  const total = amounts.reduce((a, b) => a + b, 0);
  return amounts.map((amount) => amount / total);
}

/** Probabilities in the order of the scores. `sharpness` sets how far apart they lie. */
export function probabilitiesOf(scores: readonly number[], sharpness: number): number[] {
  return [...softmax(new Float32Array(scores.map((score) => score * sharpness)))];
}
