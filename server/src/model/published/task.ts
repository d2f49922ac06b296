import type { SparseVector } from "../math/sparse.ts";

/** Texts as vectors over `width` terms. */
export interface Matrix {
  readonly rows: readonly SparseVector[];
  readonly width: number;
}

/** The classes to learn for the rows of a matrix. They are numbered from 0, and a row has one or more. */
export type Task = {
  readonly classCount: number;
  readonly classes: readonly (readonly number[])[];
};

/** How often each class occurs in a list. */
export function countClasses(classes: readonly number[], classCount: number): number[] {
  const counts = new Array<number>(classCount).fill(0);
  for (const cls of classes) counts[cls]!++;
  return counts;
}

/** How many rows each class has. */
export const sizesOf = (task: Task): number[] => countClasses(task.classes.flat(), task.classCount);

export function proportions(amounts: readonly number[]): number[] {
  const total = amounts.reduce((a, b) => a + b, 0);
  return amounts.map((amount) => amount / total);
}
