import { addScaled, normalise } from "../../math/sparse.ts";
import {
  oneByOne,
  scoresOf,
  sizesOf,
  probabilitiesOf,
  type Hyperplane,
  type Learner,
  type Question,
  type Table,
} from "./learner.ts";

const SHARPNESS = 25;

/** For each class, max(0, mean of its rows − mean of the others): α = β = 1. */
export function prototypes({ rows, width }: Table, question: Question): Float32Array[] {
  const all = new Float32Array(width);
  const sums = Array.from({ length: question.classCount }, () => new Float32Array(width));
  rows.forEach((row, at) => {
    addScaled(all, row, 1);
    for (const one of question.classes[at]!) addScaled(sums[one]!, row, 1);
  });
  return sizesOf(question).map((size, one) => {
    const [inside, outside] = [size || 1, rows.length - size || 1];
    return sums[one]!.map((sum, term) => Math.max(0, sum / inside - (all[term]! - sum) / outside));
  });
}

/** The class whose prototype is nearest by cosine. By dot product, a class of one row would win. */
export const rocchio: Learner = oneByOne<Hyperplane[]>(
  (table, question) =>
    prototypes(table, question).map((prototype) => ({ weights: normalise(prototype), bias: 0 })),
  (planes) => (row) => probabilitiesOf(scoresOf(row, planes), SHARPNESS),
);
