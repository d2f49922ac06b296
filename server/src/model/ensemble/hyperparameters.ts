import type { SolverOptions } from "../math/linear.ts";

/** How long training works at each step. It changes what is learnt, never how that is used. */
export interface Hyperparameters {
  readonly folds: number;
  readonly linear: SolverOptions;
  readonly embedding: { readonly epochs: number; readonly rate: number };
  readonly rankerEpochs: number;
}

/** For a user who is waiting. */
export const QUICK: Hyperparameters = {
  folds: 3,
  linear: { epochs: 2, hardNegatives: 60, randomNegatives: 40 },
  embedding: { epochs: 2, rate: 0.022 },
  rankerEpochs: 4,
};

/** For the shipped models: twice the time, for a few thousandths of nDCG@5. */
export const PATIENT: Hyperparameters = {
  folds: 5,
  linear: { epochs: 3, hardNegatives: 100, randomNegatives: 60 },
  embedding: { epochs: 3, rate: 0.015 },
  rankerEpochs: 6,
};
