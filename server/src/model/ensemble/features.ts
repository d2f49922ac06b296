/** What one member of the ensemble says about a text. */
export interface BaseScores {
  /** A rough score for every label, by which the candidates are picked. */
  readonly scores: Float32Array;
  /** Its features for the candidates, by name. A stored ranker depends on their order. */
  features(candidates: readonly number[]): Features;
}

export type Features = Readonly<Record<string, (label: number) => number>>;

/** A feature that reads `scores` at a label's relatives, such as its parents. */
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

/** A feature that gives a score as a share of the highest among the candidates. */
export function relative(
  scores: Float32Array,
  candidates: readonly number[],
): (label: number) => number {
  const max = Math.max(1e-3, ...candidates.map((label) => scores[label]!));
  return (label) => scores[label]! / max;
}
