import { c45 } from "./learners/c45.ts";
import { knn } from "./learners/knn.ts";
import type { Learner } from "./learners/learner.ts";
import { naiveBayes } from "./learners/naive-bayes.ts";
import { rocchio } from "./learners/rocchio.ts";
import { svm } from "./learners/svm.ts";
import type { MethodSpec } from "./method-spec.ts";
import { shortSamples, wholePapers } from "./samples.ts";
import { chiSquared, documentFrequency, informationGain, type TermScore } from "./selection.ts";
import { binaryRelevance, labelPowerset, mlKnn, onePath, type Strategy } from "./strategies.ts";

/** What a method's name stands for, with Santos's choices as the defaults. */
export interface Components {
  readonly samplesOf: typeof wholePapers;
  readonly min: { readonly times: number; readonly texts: number };
  readonly selection?: {
    readonly score: TermScore;
    readonly count: number;
    readonly local: boolean;
  };
  readonly balanced: boolean;
  readonly strategy: Strategy;
  /** Whether texts are term counts, and not tf-idf. */
  readonly counts: boolean;
  /** Whether the parameters are only counts, to which more texts can be added. */
  readonly incremental: boolean;
}

const TERM_SCORES = { ig: informationGain, chi2: chiSquared, df: documentFrequency };
const STRATEGIES = { br: binaryRelevance, lp: labelPowerset, path: onePath };

function learnerOf({ learner = { name: "svm", value: 1 } }: MethodSpec): Learner {
  const { name, value } = learner;
  return { svm: svm(value), nb: naiveBayes, knn: knn(value), "c4.5": c45, rocchio }[name];
}

export function componentsOf(spec: MethodSpec): Components {
  const { strategy: { name, value } = { name: "br", value: 0 }, selection } = spec;
  const counts = name !== "mlknn" && spec.learner?.name === "nb";
  return {
    samplesOf: spec.samples?.name === "short" ? shortSamples : wholePapers,
    min: { times: spec.times?.value ?? 3, texts: spec.texts?.value ?? 1 },
    selection: selection && {
      score: TERM_SCORES[selection.name],
      count: selection.value,
      local: spec.scope?.name === "local",
    },
    balanced: spec.balance?.name === "balanced",
    strategy: name === "mlknn" ? mlKnn(value) : STRATEGIES[name](learnerOf(spec)),
    counts,
    incremental: counts && name === "path" && !selection,
  };
}
