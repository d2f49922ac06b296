import { predictAll } from "../../evaluate/predictions.ts";
import { gainOf, scorePredictions, type Score } from "../../evaluate/score.ts";
import { splitsOf, type Design } from "../../evaluate/splits.ts";
import type { Example } from "../../model/method.ts";
import type { Model } from "../../model/model.ts";
import { unseenBy, type Examples } from "./examples.ts";

export interface Baseline {
  readonly name: "the shipped model" | "the earlier model";
  readonly model: Model;
}

/** How the new model scores on held-out papers. */
export interface Validation {
  readonly after: Score;
  /** These three are absent for a user's own tree with no earlier model. */
  readonly against?: Baseline["name"];
  readonly before?: Score;
  readonly gain?: Score;
  /** How many of the tested papers the shipped model was trained on. Above 0 only if too few are new to it. */
  readonly seen: number;
}

export const SEED = 1;
const FOLDS = 5;
/** Up to this many papers each is tested, by folds. Of more, a part is held out once. */
const MAX_FOR_FOLDS = 300;
const HELD_OUT = { share: 0.2, max: 1000 };
/** A comparison on fewer papers than this says little. */
const MIN_TEST_PAPERS = 20;
/** A smaller change in nDCG@5 is noise: folds of a few papers differ by more than their interval shows. */
const NOISE = 0.01;
/** On real papers of any area, the shipped models' nDCG@5 is above this. */
const MIN_PLAUSIBLE_NDCG = 0.15;

const designFor = (papers: number): Design =>
  papers <= MAX_FOR_FOLDS
    ? { kind: "folds", count: Math.min(FOLDS, papers) }
    : { kind: "holdout", share: Math.min(HELD_OUT.share, HELD_OUT.max / papers) };

function unseenPapers(
  examples: readonly Example[],
  baselines: readonly Baseline[],
): { baseline?: Baseline; papers: readonly Example[] } {
  for (const baseline of baselines) {
    const papers = unseenBy(baseline.model, examples);
    if (papers.length >= Math.min(MIN_TEST_PAPERS, examples.length)) return { baseline, papers };
  }
  return { baseline: baselines.find(({ name }) => name === "the shipped model"), papers: examples };
}

/** Compares `train` with the first of the `baselines` to which enough of the papers are new. */
export function validate(
  { examples, taxonomy }: Pick<Examples, "examples" | "taxonomy">,
  train: (examples: readonly Example[], progress: (done: number) => void) => Model,
  baselines: readonly Baseline[],
  progress: (done: number) => void,
): Validation {
  const { baseline, papers } = unseenPapers(examples, baselines);
  const tests = splitsOf(papers, designFor(papers.length), SEED).map(({ test }) => test);
  const after = tests.flatMap((test, at) => {
    const held = new Set(test);
    const training = examples.filter((paper) => !held.has(paper));
    const model = train(training, (done) => {
      progress((at + done) / tests.length);
    });
    return predictAll(model, test);
  });
  const before = baseline && predictAll(baseline.model, tests.flat());
  return {
    after: scorePredictions(after, taxonomy),
    against: baseline?.name,
    before: before && scorePredictions(before, taxonomy),
    gain: before && gainOf(before, after, taxonomy),
    seen: baseline ? papers.length - unseenBy(baseline.model, papers).length : 0,
  };
}

export type Refusal = "worse" | "mislabelled";

/**
 * Why the new model should not be used, going by the 95% intervals of nDCG@5. Labels that fit no
 * paper do harm that the test cannot show as a loss, because both models score near zero on them.
 */
export function refusalOf({ after, gain }: Validation, adapted: boolean): Refusal | undefined {
  if (!gain) return undefined;
  const [leastGain, mostGain] = gain.intervals.ndcgAt5;
  if (mostGain < -NOISE) return "worse";
  const isImplausible =
    after.papers >= MIN_TEST_PAPERS && after.intervals.ndcgAt5[1] < MIN_PLAUSIBLE_NDCG;
  return adapted && isImplausible && leastGain < NOISE ? "mislabelled" : undefined;
}
