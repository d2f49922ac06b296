import { c45 } from "./learners/c45.ts";
import { knn } from "./learners/knn.ts";
import type { Learner } from "./learners/learner.ts";
import { naiveBayes } from "./learners/naive-bayes.ts";
import { rocchio } from "./learners/rocchio.ts";
import { svm } from "./learners/svm.ts";
import type { Recipe } from "./recipe.ts";
import { shortSamples, wholePapers } from "./samples.ts";
import { chiSquared, documentFrequency, informationGain, type Merit } from "./selection.ts";
import { binaryRelevance, labelPowerset, mlKnn, onePath, type Strategy } from "./strategies.ts";

/** A recipe with its names looked up, and Santos's choices wherever it is silent. */
export interface Parts {
  readonly samplesOf: typeof wholePapers;
  readonly fewest: { readonly times: number; readonly texts: number };
  readonly selection?: { readonly merit: Merit; readonly count: number; readonly local: boolean };
  readonly balanced: boolean;
  readonly strategy: Strategy;
  /** Whether texts are term counts, and not tf-idf. */
  readonly counts: boolean;
  /** Whether all that is learnt is sums, to which more texts can be added. */
  readonly incremental: boolean;
}

const MERITS = { ig: informationGain, chi2: chiSquared, df: documentFrequency };
const STRATEGIES = { br: binaryRelevance, lp: labelPowerset, path: onePath };

function learnerOf({ learner = { name: "svm", value: 1 } }: Recipe): Learner {
  const { name, value } = learner;
  return { svm: svm(value), nb: naiveBayes, knn: knn(value), "c4.5": c45, rocchio }[name];
}

export function partsOf(recipe: Recipe): Parts {
  const { strategy: { name, value } = { name: "br", value: 0 }, selection } = recipe;
  const counts = name !== "mlknn" && recipe.learner?.name === "nb";
  return {
    samplesOf: recipe.samples?.name === "short" ? shortSamples : wholePapers,
    fewest: { times: recipe.times?.value ?? 3, texts: recipe.texts?.value ?? 1 },
    selection: selection && {
      merit: MERITS[selection.name],
      count: selection.value,
      local: recipe.scope?.name === "local",
    },
    balanced: recipe.balance?.name === "balanced",
    strategy: name === "mlknn" ? mlKnn(value) : STRATEGIES[name](learnerOf(recipe)),
    counts,
    incremental: counts && name === "path" && !selection,
  };
}
