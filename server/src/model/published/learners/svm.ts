import { seededRandom, shuffled } from "../../math/random.ts";
import { addScaled, dot } from "../../math/sparse.ts";
import type { Matrix } from "../task.ts";
import { perTask, scoresOf, probabilitiesOf, type Hyperplane, type Learner } from "./learner.ts";

type SvmParams = { readonly binary: boolean; readonly planes: readonly Hyperplane[] };

const TOLERANCE = 0.1;
const MAX_EPOCHS = 200;
const LOGIT_SCALE = 4;

/** A linear SVM with the squared hinge loss, each class against the rest. */
export function svm(cost: number): Learner {
  return perTask<SvmParams>(
    (matrix, { classCount, classes }) => {
      const against = (cls: number): Hyperplane => {
        const signs = Int8Array.from(classes, (ofRow) => (ofRow.includes(cls) ? 1 : -1));
        return trainBinary(matrix, signs, cost);
      };
      const binary = classCount === 2 && classes.every(({ length }) => length === 1);
      const wanted = binary ? [1] : Array.from({ length: classCount }, (_, cls) => cls);
      return { binary, planes: wanted.map(against) };
    },
    ({ binary, planes }) =>
      (row) => {
        const margins = scoresOf(row, planes);
        return probabilitiesOf(binary ? [0, ...margins] : margins, LOGIT_SCALE);
      },
  );
}

/** Dual coordinate descent (Hsieh et al., 2008). The bias is the weight of a term that is always 1. */
function trainBinary({ rows, width }: Matrix, signs: Int8Array, cost: number): Hyperplane {
  const weights = new Float32Array(width);
  let bias = 0;
  const ridge = 1 / (2 * cost);
  const multipliers = new Float64Array(rows.length);
  // A row has unit length, unless it is empty.
  const curvature = (at: number): number => Math.min(1, rows[at]!.values.length) + 1 + ridge;
  const all = [...rows.keys()];
  // The optimum is unique, so the order of visits needs no seed from the user.
  const random = seededRandom(0);

  let active = all;
  let maxGradient = Infinity;
  for (let pass = 0; pass < MAX_EPOCHS; pass++) {
    const kept: number[] = [];
    let [lowest, highest] = [0, 0];
    for (const at of shuffled(active, random)) {
      const multiplier = multipliers[at]!;
      const gradient = signs[at]! * (dot(rows[at]!, weights) + bias) - 1 + ridge * multiplier;
      // Shrinking: a row far beyond the margin is skipped until the others have converged.
      if (multiplier === 0 && gradient > maxGradient) continue;
      kept.push(at);
      if (multiplier === 0 && gradient >= 0) continue;
      lowest = Math.min(lowest, gradient);
      highest = Math.max(highest, gradient);
      multipliers[at] = Math.max(0, multiplier - gradient / curvature(at));
      const step = (multipliers[at] - multiplier) * signs[at]!;
      addScaled(weights, rows[at]!, step);
      bias += step;
    }
    const settled = highest - lowest <= TOLERANCE;
    if (settled && active.length === all.length) break;
    active = settled ? all : kept;
    maxGradient = settled || highest === 0 ? Infinity : highest;
  }
  return { weights, bias };
}
