import { addScaled, normalise } from "../../math/sparse.ts";
import { sizesOf, type Task, type Matrix } from "../task.ts";
import { perTask, scoresOf, probabilitiesOf, type Hyperplane, type Learner } from "./learner.ts";

const LOGIT_SCALE = 25;

/** For each class, max(0, mean of its rows − mean of the others): α = β = 1. */
export function prototypes({ rows, width }: Matrix, task: Task): Float32Array[] {
  const all = new Float32Array(width);
  const sums = Array.from({ length: task.classCount }, () => new Float32Array(width));
  rows.forEach((row, at) => {
    addScaled(all, row, 1);
    for (const cls of task.classes[at]!) addScaled(sums[cls]!, row, 1);
  });
  return sizesOf(task).map((size, cls) => {
    const [inside, outside] = [size || 1, rows.length - size || 1];
    return sums[cls]!.map((sum, term) => Math.max(0, sum / inside - (all[term]! - sum) / outside));
  });
}

/** The class whose prototype is nearest by cosine. By dot product, a class of one row would win. */
export const rocchio: Learner = perTask<Hyperplane[]>(
  (matrix, task) =>
    prototypes(matrix, task).map((prototype) => ({ weights: normalise(prototype), bias: 0 })),
  (planes) => (row) => probabilitiesOf(scoresOf(row, planes), LOGIT_SCALE),
);
