import { addToRow, dotRow } from "../math/dense.ts";
import { softmax } from "../math/probability.ts";
import type { SparseVector } from "../math/sparse.ts";
import { DIMENSIONS } from "../text/word-vectors.ts";

/** A softmax over topics, on what a text means: a direction and a bias for each topic. */
export interface Meanings {
  readonly directions: Float32Array;
  readonly biases: Float32Array;
}

/** Cosines lie close together; this spreads them into log odds. */
export const SHARPNESS = 20;
const BIAS_RATE = 5;
/** A topic that is this near its due is left alone, which spares most of the work. */
const LEAST_ERROR = 1e-3;

/** Each topic's direction starts as the meaning of its own description. */
export function meaningsOf(descriptions: readonly Float32Array[]): Meanings {
  const directions = new Float32Array(descriptions.length * DIMENSIONS);
  descriptions.forEach((meaning, topic) => {
    addToRow(directions, topic, meaning, 0.7);
  });
  return { directions, biases: new Float32Array(descriptions.length) };
}

/** The share of belief that each of the `rivals` gets, by how well its direction fits a text. */
export function sharesOf(
  rivals: readonly number[],
  biases: Float32Array,
  fitOf: (topic: number) => number,
): Float32Array {
  const scores = new Float32Array(rivals.length);
  for (let at = 0; at < scores.length; at++) {
    scores[at] = SHARPNESS * fitOf(rivals[at]!) + biases[rivals[at]!]!;
  }
  return softmax(scores);
}

export interface Contest {
  readonly meaning: Float32Array;
  /** The topics that compete, the right ones among them. */
  readonly rivals: readonly number[];
  /** The right topics, and how right each is. */
  readonly labels: SparseVector;
}

/** One step down the cross-entropy. `onError` hears of each topic before its direction moves. */
export function learnFrom(
  meanings: Meanings,
  { meaning, rivals, labels }: Contest,
  rate: number,
  onError?: (topic: number, error: number) => void,
): void {
  const errors = sharesOf(rivals, meanings.biases, (topic) =>
    dotRow(meanings.directions, topic, meaning),
  );
  const total = labels.values.reduce((sum, value) => sum + value, 0);
  labels.indexes.forEach(
    (topic, at) => (errors[rivals.indexOf(topic)]! -= labels.values[at]! / total),
  );
  for (let at = 0; at < errors.length; at++) {
    const topic = rivals[at]!;
    const error = errors[at]!;
    meanings.biases[topic]! -= BIAS_RATE * rate * error;
    if (Math.abs(error) < LEAST_ERROR) continue;
    onError?.(topic, error);
    addToRow(meanings.directions, topic, meaning, -rate * error);
  }
}
