/** What one source of knowledge makes of a text. */
export interface BaseScores {
  /** A rough score for every topic, by which the candidates are picked. */
  readonly scores: Float32Array;
  /** Its signals for the candidates, by name. */
  features(candidates: readonly number[]): Features;
}

export type Features = Readonly<Record<string, (label: number) => number>>;

/** A signal that reads `scores` at a topic's relatives, such as its parents. */
export function maxOver(
  scores: Float32Array,
  relatives: readonly (readonly number[])[],
): (label: number) => number {
  return (label) => {
    let max = -Infinity;
    for (const relative of relatives[label]!) max = Math.max(max, scores[relative]!);
    return max;
  };
}

/** A signal that gives a score as a share of the highest among the candidates. */
export function relative(
  scores: Float32Array,
  candidates: readonly number[],
): (label: number) => number {
  const max = Math.max(1e-3, ...candidates.map((label) => scores[label]!));
  return (label) => scores[label]! / max;
}
