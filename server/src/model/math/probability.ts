const MAX_PROBABILITY = 1 - 1e-6;

export const sigmoid = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

export function logOddsOf(probability: number): number {
  const bounded = Math.max(1 - MAX_PROBABILITY, Math.min(MAX_PROBABILITY, probability));
  return Math.log(bounded / (1 - bounded));
}

/** Works in place. */
export function softmax(scores: Float32Array): Float32Array {
  let max = -Infinity;
  let sum = 0;
  for (let at = 0; at < scores.length; at++) if (scores[at]! > max) max = scores[at]!;
  for (let at = 0; at < scores.length; at++) sum += scores[at] = Math.exp(scores[at]! - max);
  for (let at = 0; at < scores.length; at++) scores[at]! /= sum;
  return scores;
}
