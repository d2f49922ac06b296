import type { SolverOptions } from "../math/linear.ts";

/** Hyperparameters that trade training time for accuracy. Prediction does not depend on them. */
export interface TrainingOptions {
  readonly folds: number;
  readonly linear: SolverOptions;
  readonly softmax: { readonly epochs: number; readonly rate: number };
  readonly rankerEpochs: number;
}

/** For a user who is waiting. */
export const QUICK: TrainingOptions = {
  folds: 3,
  linear: { epochs: 2, hardNegatives: 60, randomNegatives: 40 },
  softmax: { epochs: 2, rate: 0.022 },
  rankerEpochs: 4,
};

/** For the shipped models: twice the time, for a few thousandths of nDCG@5. */
export const THOROUGH: TrainingOptions = {
  folds: 5,
  linear: { epochs: 3, hardNegatives: 100, randomNegatives: 60 },
  softmax: { epochs: 3, rate: 0.015 },
  rankerEpochs: 6,
};
