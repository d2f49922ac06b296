import type { Subject } from "../model/method.ts";
import { trainModel, type ShippedModels } from "../model/model.ts";
import { seededRandom, shuffled } from "../model/math/random.ts";
import { answersOf, type Answer } from "./answers.ts";
import { sum } from "./measure.ts";
import { resultOf, type CurvePoint, type Result } from "./result.ts";
import { gainOf, scoreAnswers } from "./score.ts";
import type { Split } from "./splits.ts";

export interface Experiment extends Subject {
  readonly methods: readonly string[];
  readonly splits: readonly Split[];
  readonly seed: number;
  readonly acceptableDistance?: number;
  readonly titlesOnly?: boolean;
  readonly learningCurve: boolean;
  /** Called with the share of the work that is done, and the method at hand. */
  readonly progress?: (done: number, method: string) => void;
}

const CURVE_SHARES = [1 / 8, 1 / 4, 1 / 2];
const FEWEST_FOR_CURVE = 5;

/** The same test papers, with a share of the training papers. A smaller share lies within a larger. */
function thinned(splits: readonly Split[], share: number, seed: number): Split[] {
  return splits.map(({ training, test }) => ({
    training: shuffled(training, seededRandom(seed)).slice(0, Math.ceil(training.length * share)),
    test,
  }));
}

/** Trains each method from nothing on each split, and pools its answers over the test papers. */
export function crossValidate(experiment: Experiment, shipped: ShippedModels): Result[] {
  const { taxonomy, language, methods, splits, seed, titlesOnly, learningCurve, progress } =
    experiment;
  const smaller = (learningCurve ? CURVE_SHARES : [])
    .map((share) => thinned(splits, share, seed))
    .filter((thin) => thin.every(({ training }) => training.length >= FEWEST_FOR_CURVE));
  const rounds = methods.length * (1 + smaller.length) * splits.length;
  let done = 0;

  const run = (method: string, these: readonly Split[]): Answer[] =>
    these.flatMap(({ training, test }) => {
      const tell = (share: number): void => progress?.((done + share) / rounds, method);
      const lesson = { taxonomy, language, examples: training, seed, progress: tell };
      const model = trainModel(method, lesson, shipped);
      const answers = answersOf(model, test, { taxonomy, training, titlesOnly });
      progress?.(++done / rounds, method);
      return answers;
    });
  const point = (these: readonly Split[], answers: readonly Answer[]): CurvePoint => ({
    trainedOn: Math.round(sum(these.map(({ training }) => training.length)) / these.length),
    ...scoreAnswers(answers, taxonomy),
  });

  let first: Answer[] | undefined;
  return methods.map((method) => {
    const answers = run(method, splits);
    const gain = first && gainOf(first, answers, taxonomy);
    first ??= answers;
    return {
      ...resultOf(method, answers, taxonomy, experiment.acceptableDistance),
      gain,
      learningCurve: learningCurve
        ? [...smaller.map((thin) => point(thin, run(method, thin))), point(splits, answers)]
        : undefined,
    };
  });
}
