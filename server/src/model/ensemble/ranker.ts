import { addToRow, dotRow } from "../math/dense.ts";
import { sigmoid } from "../math/probability.ts";
import { runEpochs } from "../math/random.ts";

/**
 * Joins a candidate's features into the probability that it is declared: a network with one hidden
 * layer, whose output corrects the first feature. With few papers to fit on, it stays near that feature.
 */
export type Ranker = {
  readonly means: Float32Array;
  readonly scales: Float32Array;
  /** A row for each hidden unit, over the standardised features and a constant. */
  readonly hidden: Float32Array;
  /** A weight for each hidden unit, and then the bias. */
  readonly output: Float32Array;
};

export interface RankerExample {
  readonly features: Float32Array;
  readonly declared: boolean;
  /** The rate at which negative examples of its rank were sampled. */
  readonly sampling: number;
}

const UNITS = 16;
const BATCH = 128;
const RATE = 0.008;
const WEIGHT_DECAY = 0.1;
/** A feature further than this from its mean, in standard deviations, is clipped. */
const MAX_Z_SCORE = 6;

/** The features and a bias input, padded to the multiple of four that `dotRow` needs. */
const widthFor = (features: number): number => 4 * Math.ceil((features + 1) / 4);

function standardise(
  { means, scales }: Ranker,
  features: Float32Array,
  input: Float32Array,
): Float32Array {
  for (let at = 0; at < features.length; at++) {
    input[at] = Math.max(
      -MAX_Z_SCORE,
      Math.min(MAX_Z_SCORE, (features[at]! - means[at]!) * scales[at]!),
    );
  }
  input[features.length] = 1;
  return input;
}

/** The correction in log odds. `activations` receives the hidden units' outputs. */
function forward(
  { hidden, output }: Ranker,
  input: Float32Array,
  activations: Float32Array,
): number {
  let sum = output[activations.length]!;
  for (let unit = 0; unit < activations.length; unit++) {
    sum += output[unit]! * (activations[unit] = Math.max(0, dotRow(hidden, unit, input)));
  }
  return sum;
}

/** A probability for each of `rows`. */
export function rankAll(ranker: Ranker, rows: Float32Array): Float32Array {
  const { length } = ranker.means;
  const input = new Float32Array(widthFor(length));
  const activations = new Float32Array(ranker.output.length - 1);
  return new Float32Array(rows.length / length).map((_, row) => {
    const features = rows.subarray(row * length, (row + 1) * length);
    return sigmoid(
      features[0]! + forward(ranker, standardise(ranker, features, input), activations),
    );
  });
}

/** Adam with decoupled weight decay, for one array of weights. */
function optimiser(weights: Float32Array): {
  gradients: Float32Array;
  step: (rate: number) => void;
} {
  const gradients = new Float32Array(weights.length);
  const [first, second] = [gradients.slice(), gradients.slice()];
  let steps = 0;
  const step = (rate: number): void => {
    const biasCorrection = 1 - 0.99 ** ++steps;
    for (let at = 0; at < weights.length; at++) {
      first[at]! += 0.1 * (gradients[at]! - first[at]!);
      second[at]! += 0.01 * (gradients[at]! ** 2 - second[at]!);
      weights[at]! -=
        rate *
        (first[at]! / (Math.sqrt(second[at]! / biasCorrection) + 1e-6) +
          WEIGHT_DECAY * weights[at]!);
    }
    gradients.fill(0);
  };
  return { gradients, step };
}

function initialRanker(
  examples: readonly RankerExample[],
  length: number,
  random: () => number,
): Ranker {
  const [means, squares] = [new Float64Array(length), new Float64Array(length)];
  for (const { features } of examples) {
    for (let at = 0; at < length; at++) {
      means[at]! += features[at]! / examples.length;
      squares[at]! += features[at]! ** 2 / examples.length;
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
  examples: readonly RankerExample[],
  featureCount: number,
  epochs: number,
  random: () => number,
): Ranker {
  const ranker = initialRanker(examples, featureCount, random);
  const [hidden, output] = [optimiser(ranker.hidden), optimiser(ranker.output)];
  const input = new Float32Array(widthFor(featureCount));
  const activations = new Float32Array(UNITS);
  let seen = 0;
  runEpochs(examples, epochs, random, ({ features, declared, sampling }, decay) => {
    // The offset undoes the sampling, so that the output is calibrated for all candidates.
    const start = features[0]! - Math.log(sampling);
    const error =
      sigmoid(start + forward(ranker, standardise(ranker, features, input), activations)) -
      Number(declared);
    output.gradients[UNITS]! += error;
    for (let unit = 0; unit < UNITS; unit++) {
      if (activations[unit] === 0) continue;
      output.gradients[unit]! += error * activations[unit]!;
      addToRow(hidden.gradients, unit, input, error * ranker.output[unit]!);
    }
    if (++seen % BATCH > 0) return;
    hidden.step(RATE * decay);
    output.step(RATE * decay);
  });
  return ranker;
}
