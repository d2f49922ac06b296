import type { ModelContext } from "../model/method.ts";
import { trainModel, type ShippedModels } from "../model/model.ts";
import { seededRandom, shuffled } from "../model/math/random.ts";
import { predictAll, type Predictions } from "./predictions.ts";
import { sum } from "./measure.ts";
import { resultOf, type CurvePoint, type Result } from "./result.ts";
import { gainOf, scorePredictions } from "./score.ts";
import type { Split } from "./splits.ts";

export interface Experiment extends ModelContext {
  readonly methods: readonly string[];
  readonly splits: readonly Split[];
  readonly seed: number;
  readonly acceptableDistance?: number;
  readonly titlesOnly?: boolean;
  readonly learningCurve?: boolean;
  /** Called with the share of the work that is done, and the method at hand. */
  readonly progress?: (done: number, method: string) => void;
}

const CURVE_SHARES = [1 / 8, 1 / 4, 1 / 2];
const MIN_FOR_CURVE = 5;

/** The same test papers, with a share of the training papers. A smaller share lies within a larger. */
function subsampled(splits: readonly Split[], share: number, seed: number): Split[] {
  return splits.map(({ training, test }) => ({
    training: shuffled(training, seededRandom(seed)).slice(0, Math.ceil(training.length * share)),
    test,
  }));
}

/** Trains each method from scratch on each split, and pools its predictions over the test papers. */
export function crossValidate(experiment: Experiment, shipped: ShippedModels): Result[] {
  const { taxonomy, language, methods, splits, seed, titlesOnly, progress } = experiment;
  const smaller = (experiment.learningCurve ? CURVE_SHARES : [])
    .map((share) => subsampled(splits, share, seed))
    .filter((some) => some.every(({ training }) => training.length >= MIN_FOR_CURVE));
  const rounds = methods.length * (1 + smaller.length) * splits.length;
  let done = 0;

  const run = (method: string, these: readonly Split[]): Predictions =>
    these.flatMap(({ training, test }) => {
      const report = (share: number): void => progress?.((done + share) / rounds, method);
      const trainingSet = { taxonomy, language, examples: training, seed, progress: report };
      const model = trainModel(method, trainingSet, shipped);
      const predictions = predictAll(model, test, { taxonomy, training, titlesOnly });
      progress?.(++done / rounds, method);
      return predictions;
    });
  const point = (these: readonly Split[], predictions: Predictions): CurvePoint => ({
    trainedOn: Math.round(sum(these.map(({ training }) => training.length)) / these.length),
    ...scorePredictions(predictions, taxonomy),
  });

  let first: Predictions | undefined;
  return methods.map((method) => {
    const predictions = run(method, splits);
    const gain = first && gainOf(first, predictions, taxonomy);
    first ??= predictions;
    return {
      ...resultOf(method, predictions, taxonomy, experiment.acceptableDistance),
      gain,
      learningCurve: experiment.learningCurve
        ? [...smaller.map((some) => point(some, run(method, some))), point(splits, predictions)]
        : undefined,
    };
  });
}
