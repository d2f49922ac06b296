import { addToRow, dotRow } from "../math/dense.ts";
import { softmax } from "../math/probability.ts";
import type { SparseVector } from "../math/sparse.ts";
import { DIMENSIONS } from "../text/word-vectors.ts";

/** A softmax over topics, on what a text means: a direction and a bias for each topic. */
export interface EmbeddingSoftmax {
  readonly labelEmbeddings: Float32Array;
  readonly biases: Float32Array;
}

/** Cosines lie close together; this spreads them into log odds. */
export const LOGIT_SCALE = 20;
const BIAS_RATE = 5;
/** A topic that is this near its due is left alone, which spares most of the work. */
const MIN_GRADIENT = 1e-3;

/** Each topic's direction starts as the meaning of its own description. */
export function initialSoftmax(descriptions: readonly Float32Array[]): EmbeddingSoftmax {
  const labelEmbeddings = new Float32Array(descriptions.length * DIMENSIONS);
  descriptions.forEach((embedding, label) => {
    addToRow(labelEmbeddings, label, embedding, 0.7);
  });
  return { labelEmbeddings, biases: new Float32Array(descriptions.length) };
}

/** The share of belief that each of the `candidates` gets, by how well its direction fits a text. */
export function softmaxOver(
  candidates: readonly number[],
  biases: Float32Array,
  fitOf: (label: number) => number,
): Float32Array {
  const scores = new Float32Array(candidates.length);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = LOGIT_SCALE * fitOf(candidates[at]!) + biases[candidates[at]!]!;
  }
  return softmax(scores);
}

export interface SoftmaxExample {
  readonly embedding: Float32Array;
  /** The topics that compete, the right ones among them. */
  readonly candidates: readonly number[];
  /** The right topics, and how right each is. */
  readonly labels: SparseVector;
}

/** One step down the cross-entropy. `onError` hears of each topic before its direction moves. */
export function softmaxStep(
  embeddingSoftmax: EmbeddingSoftmax,
  { embedding, candidates, labels }: SoftmaxExample,
  rate: number,
  onError?: (label: number, error: number) => void,
): void {
  const errors = softmaxOver(candidates, embeddingSoftmax.biases, (label) =>
    dotRow(embeddingSoftmax.labelEmbeddings, label, embedding),
  );
  const total = labels.values.reduce((sum, value) => sum + value, 0);
  labels.indexes.forEach(
    (label, at) => (errors[candidates.indexOf(label)]! -= labels.values[at]! / total),
  );
  for (let at = 0; at < errors.length; at++) {
    const label = candidates[at]!;
    const error = errors[at]!;
    embeddingSoftmax.biases[label]! -= BIAS_RATE * rate * error;
    if (Math.abs(error) < MIN_GRADIENT) continue;
    onError?.(label, error);
    addToRow(embeddingSoftmax.labelEmbeddings, label, embedding, -rate * error);
  }
}
