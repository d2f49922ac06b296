import type { Diligence } from "../math/linear.ts";

/** How long training works at each step. It changes what is learnt, never how that is used. */
export interface Effort {
  readonly folds: number;
  readonly linear: Diligence;
  readonly meaning: { readonly passes: number; readonly rate: number };
  readonly rankerPasses: number;
}

/** For a user who is waiting. */
export const QUICK: Effort = {
  folds: 3,
  linear: { passes: 2, lookalikes: 60, bystanders: 40 },
  meaning: { passes: 2, rate: 0.022 },
  rankerPasses: 4,
};

/** For the shipped models: twice the time, for a few thousandths of nDCG@5. */
export const PATIENT: Effort = {
  folds: 5,
  linear: { passes: 3, lookalikes: 100, bystanders: 60 },
  meaning: { passes: 3, rate: 0.015 },
  rankerPasses: 6,
};
