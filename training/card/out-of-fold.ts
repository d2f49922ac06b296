import { predictAll, type TestPrediction } from "../../server/src/evaluate/predictions.ts";
import {
  fitMinSupport,
  trainRanker,
  type OutOfFold,
} from "../../server/src/model/ensemble/ranker-training.ts";
import { probabilitiesOf } from "../../server/src/model/ensemble/ensemble.ts";
import { minSupportOf } from "../../server/src/model/ensemble/min-support.ts";
import { spreadOverPaths } from "../../server/src/model/ensemble/paths.ts";
import type { Trainer } from "../../server/src/model/ensemble/trainer.ts";
import type { Classifier, Example } from "../../server/src/model/method.ts";
import type { Model } from "../../server/src/model/model.ts";
import { seededRandom } from "../../server/src/model/math/random.ts";
import { rank } from "../../server/src/model/inference/rank.ts";

/** A paper, and a model that was not trained on it. */
export interface HeldOut {
  readonly example: Example;
  readonly model: Pick<Model, "taxonomy" | "rank">;
}

/** Finishes each out-of-fold prediction of one view with a ranker that has not seen its fold either. */
export function heldOutModels(
  predictions: readonly OutOfFold[],
  trainer: Trainer,
): (view: OutOfFold["view"]) => HeldOut[] {
  const { space, labelCounts } = trainer;
  const context = { taxonomy: space.taxonomy, language: "en" } as const;
  const halves = [0, 1].map((half) => {
    const others = predictions.filter(({ fold }) => fold % 2 !== half);
    const ranker = trainRanker(others, { ...trainer, random: seededRandom(1) });
    const fitted = fitMinSupport(others, ranker, trainer);
    return { ranker, minSupport: minSupportOf(fitted, space, labelCounts) };
  });
  return (view) =>
    predictions
      .filter((prediction) => prediction.view === view)
      .map(({ example, fold, candidates }): HeldOut => {
        const { ranker, minSupport } = halves[fold % 2]!;
        const probabilities = spreadOverPaths(
          probabilitiesOf(candidates, ranker),
          space,
          labelCounts,
        );
        const classifier: Classifier = {
          predict: () => ({ probabilities, minSupport, evidence: () => [] }),
        };
        return {
          example,
          model: {
            ...context,
            rank: (text, options) => rank(classifier, context, text, options),
          },
        };
      });
}

export const predictionsOf = (heldOut: readonly HeldOut[]): TestPrediction[] =>
  heldOut.flatMap(({ model, example }) => predictAll(model, [example]));

/** The prediction with the features whose names match set to zero. */
export function without(features: RegExp, prediction: OutOfFold): OutOfFold {
  const { names, rows } = prediction.candidates;
  const dropped = names.map((name) => features.test(name));
  const kept = rows.map((value, at) => (dropped[at % names.length] ? 0 : value));
  return { ...prediction, candidates: { ...prediction.candidates, rows: kept } };
}
