import { addToRow, dotRow } from "../math/dense.ts";
import { softmax } from "../math/probability.ts";
import type { SparseVector } from "../math/sparse.ts";
import { DIMENSIONS } from "../text/word-vectors.ts";

/** A softmax classifier over a text's embedding, with an embedding and a bias for each label. */
export interface EmbeddingSoftmax {
  readonly labelEmbeddings: Float32Array;
  readonly biases: Float32Array;
}

/** The inverse temperature, which turns cosines into logits. */
export const LOGIT_SCALE = 20;
const BIAS_RATE = 5;
/** Skip labels whose gradient is negligible, which saves most of the work. */
const MIN_GRADIENT = 1e-3;

/** Each label's embedding starts as that of its description. */
export function initialSoftmax(descriptions: readonly Float32Array[]): EmbeddingSoftmax {
  const labelEmbeddings = new Float32Array(descriptions.length * DIMENSIONS);
  descriptions.forEach((embedding, label) => {
    addToRow(labelEmbeddings, label, embedding, 0.7);
  });
  return { labelEmbeddings, biases: new Float32Array(descriptions.length) };
}

/** The probability of each of the `candidates`. `dotOf` multiplies a label's embedding with the text's. */
export function softmaxOver(
  candidates: readonly number[],
  biases: Float32Array,
  dotOf: (label: number) => number,
): Float32Array {
  const scores = new Float32Array(candidates.length);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = LOGIT_SCALE * dotOf(candidates[at]!) + biases[candidates[at]!]!;
  }
  return softmax(scores);
}

export interface SoftmaxExample {
  readonly embedding: Float32Array;
  /** The labels that the softmax runs over, including the true ones. */
  readonly candidates: readonly number[];
  /** The true labels, with their weights. */
  readonly labels: SparseVector;
}

/** One step of gradient descent on the cross-entropy. `onError` is called before each label's update. */
export function softmaxStep(
  { labelEmbeddings, biases }: EmbeddingSoftmax,
  { embedding, candidates, labels }: SoftmaxExample,
  rate: number,
  onError?: (label: number, error: number) => void,
): void {
  const errors = softmaxOver(candidates, biases, (label) =>
    dotRow(labelEmbeddings, label, embedding),
  );
  const total = labels.values.reduce((sum, value) => sum + value, 0);
  labels.indexes.forEach(
    (label, at) => (errors[candidates.indexOf(label)]! -= labels.values[at]! / total),
  );
  for (let at = 0; at < errors.length; at++) {
    const label = candidates[at]!;
    const error = errors[at]!;
    biases[label]! -= BIAS_RATE * rate * error;
    if (Math.abs(error) < MIN_GRADIENT) continue;
    onError?.(label, error);
    addToRow(labelEmbeddings, label, embedding, -rate * error);
  }
}
