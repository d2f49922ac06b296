import { addScaled } from "../../math/sparse.ts";
import { proportions, sizesOf, type Task, type Matrix } from "../task.ts";
import { perTask, scoresOf, probabilitiesOf, type Hyperplane, type Learner } from "./learner.ts";

/** What one class has seen. Plain counts add up, so more texts can be learned without the old ones. */
type ClassCounts = { readonly texts: number; readonly terms: Float32Array };

export function countTerms(
  { rows, width }: Matrix,
  task: Task,
  earlier: readonly ClassCounts[] = [],
): readonly ClassCounts[] {
  const classCounts = sizesOf(task).map((texts, cls) => {
    const terms = new Float32Array(width);
    terms.set(earlier[cls]?.terms ?? []);
    return { texts: texts + (earlier[cls]?.texts ?? 0), terms };
  });
  rows.forEach((row, at) => {
    for (const cls of task.classes[at]!) addScaled(classCounts[cls]!.terms, row, 1);
  });
  return classCounts;
}

/** The logarithm of P(class) × P(text | class), with Laplace smoothing, is linear in the counts. */
export function logJoint(classCounts: readonly ClassCounts[]): Hyperplane[] {
  const priors = proportions(classCounts.map(({ texts }) => texts));
  return classCounts.map(({ terms }, cls) => {
    const tokens = terms.reduce((a, b) => a + b, 0);
    return {
      weights: terms.map((count) => Math.log((count + 1) / (tokens + terms.length))),
      bias: Math.log(priors[cls]!),
    };
  });
}

/** Multinomial naive Bayes, on term counts. */
export const naiveBayes: Learner = perTask(countTerms, (classCounts) => {
  const planes = logJoint(classCounts);
  return (row) => {
    // Words are not independent, so a long text's odds are far too extreme. A temperature keeps their order.
    const tokens = row.values.reduce((a, b) => a + b, 0);
    return probabilitiesOf(scoresOf(row, planes), 1 / Math.sqrt(tokens || 1));
  };
});
