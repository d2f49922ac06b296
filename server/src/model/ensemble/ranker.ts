import { addToRow, dotRow } from "../math/dense.ts";
import { sigmoid } from "../math/probability.ts";
import { anneal } from "../math/random.ts";

/**
 * Joins a candidate's signals into the probability that it is declared: a network with one hidden
 * layer, whose output corrects the first signal. With few papers to fit on, it stays near that one.
 */
export type Ranker = {
  readonly means: Float32Array;
  readonly scales: Float32Array;
  /** A row for each hidden unit, over the standardised signals and a constant. */
  readonly hidden: Float32Array;
  /** A weight for each hidden unit, and then the bias. */
  readonly output: Float32Array;
};

export interface Case {
  readonly signals: Float32Array;
  readonly declared: boolean;
  /** The chance that it was sampled with, had it been undeclared. */
  readonly sampling: number;
}

const UNITS = 16;
const BATCH = 128;
const RATE = 0.008;
const DECAY = 0.1;
/** A signal further than this from its mean, in standard deviations, is off the map. */
const FARTHEST = 6;

/** Room for the constant, up to the multiple of four that `dotRow` needs. */
const widthFor = (signals: number): number => 4 * Math.ceil((signals + 1) / 4);

function standardise(
  { means, scales }: Ranker,
  signals: Float32Array,
  input: Float32Array,
): Float32Array {
  for (let at = 0; at < signals.length; at++) {
    input[at] = Math.max(-FARTHEST, Math.min(FARTHEST, (signals[at]! - means[at]!) * scales[at]!));
  }
  input[signals.length] = 1;
  return input;
}

/** The correction in log odds. `activity` receives the hidden units' outputs. */
function forward({ hidden, output }: Ranker, input: Float32Array, activity: Float32Array): number {
  let sum = output[activity.length]!;
  for (let unit = 0; unit < activity.length; unit++) {
    sum += output[unit]! * (activity[unit] = Math.max(0, dotRow(hidden, unit, input)));
  }
  return sum;
}

/** A probability for each of `rows`. */
export function rankAll(ranker: Ranker, rows: Float32Array): Float32Array {
  const { length } = ranker.means;
  const input = new Float32Array(widthFor(length));
  const activity = new Float32Array(ranker.output.length - 1);
  return new Float32Array(rows.length / length).map((_, row) => {
    const signals = rows.subarray(row * length, (row + 1) * length);
    return sigmoid(signals[0]! + forward(ranker, standardise(ranker, signals, input), activity));
  });
}

/** Adam with decoupled weight decay, for one array of weights. */
function optimiser(weights: Float32Array): { slopes: Float32Array; step: (rate: number) => void } {
  const [slopes, first, second] = [0, 1, 2].map(() => new Float32Array(weights.length)) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  let steps = 0;
  const step = (rate: number): void => {
    const warmth = 1 - 0.99 ** ++steps;
    for (let at = 0; at < weights.length; at++) {
      first[at]! += 0.1 * (slopes[at]! - first[at]!);
      second[at]! += 0.01 * (slopes[at]! ** 2 - second[at]!);
      weights[at]! -=
        rate * (first[at]! / (Math.sqrt(second[at]! / warmth) + 1e-6) + DECAY * weights[at]!);
    }
    slopes.fill(0);
  };
  return { slopes, step };
}

function untrained(cases: readonly Case[], length: number, random: () => number): Ranker {
  const [means, squares] = [new Float64Array(length), new Float64Array(length)];
  for (const { signals } of cases) {
    for (let at = 0; at < length; at++) {
      means[at]! += signals[at]! / cases.length;
      squares[at]! += signals[at]! ** 2 / cases.length;
    }
  }
  const width = widthFor(length);
  return {
    means: new Float32Array(means),
    scales: Float32Array.from(
      squares,
      (square, at) => 1 / Math.sqrt(Math.max(0, square - means[at]! ** 2) + 1e-4),
    ),
    hidden: new Float32Array(UNITS * width).map(() => (2 * random() - 1) / Math.sqrt(width)),
    output: new Float32Array(UNITS + 1),
  };
}

export function fitRanker(
  cases: readonly Case[],
  signalCount: number,
  passes: number,
  random: () => number,
): Ranker {
  const ranker = untrained(cases, signalCount, random);
  const [hidden, output] = [optimiser(ranker.hidden), optimiser(ranker.output)];
  const input = new Float32Array(widthFor(signalCount));
  const activity = new Float32Array(UNITS);
  let seen = 0;
  anneal(cases, passes, random, ({ signals, declared, sampling }, pace) => {
    // The offset undoes the sampling, so that the output is calibrated for all candidates.
    const start = signals[0]! - Math.log(sampling);
    const error =
      sigmoid(start + forward(ranker, standardise(ranker, signals, input), activity)) -
      Number(declared);
    output.slopes[UNITS]! += error;
    for (let unit = 0; unit < UNITS; unit++) {
      if (activity[unit] === 0) continue;
      output.slopes[unit]! += error * activity[unit]!;
      addToRow(hidden.slopes, unit, input, error * ranker.output[unit]!);
    }
    if (++seen % BATCH > 0) return;
    hidden.step(RATE * pace);
    output.step(RATE * pace);
  });
  return ranker;
}
