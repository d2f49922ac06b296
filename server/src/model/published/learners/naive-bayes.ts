import { addScaled } from "../../math/sparse.ts";
import {
  oneByOne,
  proportions,
  scoresOf,
  sizesOf,
  probabilitiesOf,
  type Hyperplane,
  type Learner,
  type Question,
  type Table,
} from "./learner.ts";

/** What one class has seen. Plain counts add up, so more texts can be learnt without the old ones. */
type Tally = { readonly texts: number; readonly terms: Float32Array };

export function tally(
  { rows, width }: Table,
  question: Question,
  earlier: readonly Tally[] = [],
): readonly Tally[] {
  const tallies = sizesOf(question).map((texts, one) => {
    const terms = new Float32Array(width);
    terms.set(earlier[one]?.terms ?? []);
    return { texts: texts + (earlier[one]?.texts ?? 0), terms };
  });
  rows.forEach((row, at) => {
    for (const one of question.classes[at]!) addScaled(tallies[one]!.terms, row, 1);
  });
  return tallies;
}

/** The logarithm of P(class) × P(text | class), with Laplace smoothing, is linear in the counts. */
export function logJoint(tallies: readonly Tally[]): Hyperplane[] {
  const priors = proportions(tallies.map(({ texts }) => texts));
  return tallies.map(({ terms }, one) => {
    const tokens = terms.reduce((a, b) => a + b, 0);
    return {
      weights: terms.map((count) => Math.log((count + 1) / (tokens + terms.length))),
      bias: Math.log(priors[one]!),
    };
  });
}

/** Multinomial naive Bayes, on term counts. */
export const naiveBayes: Learner = oneByOne(tally, (tallies) => {
  const planes = logJoint(tallies);
  return (row) => {
    // Words are not independent, so a long text's odds are absurd. Softening keeps their order.
    const tokens = row.values.reduce((a, b) => a + b, 0);
    return probabilitiesOf(scoresOf(row, planes), 1 / Math.sqrt(tokens || 1));
  };
});
