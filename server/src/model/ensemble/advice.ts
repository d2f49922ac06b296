/** What one source of knowledge makes of a text. */
export interface Advice {
  /** A rough score for every topic, by which the candidates are picked. */
  readonly lead: Float32Array;
  /** Its signals for the candidates, by name. */
  signals(candidates: readonly number[]): Signals;
}

export type Signals = Readonly<Record<string, (topic: number) => number>>;

/** A signal that reads `scores` at a topic's relatives, such as its parents. */
export function bestOf(
  scores: Float32Array,
  relatives: readonly (readonly number[])[],
): (topic: number) => number {
  return (topic) => {
    let most = -Infinity;
    for (const relative of relatives[topic]!) most = Math.max(most, scores[relative]!);
    return most;
  };
}

/** A signal that gives a score as a share of the highest among the candidates. */
export function relative(
  scores: Float32Array,
  candidates: readonly number[],
): (topic: number) => number {
  const most = Math.max(1e-3, ...candidates.map((topic) => scores[topic]!));
  return (topic) => scores[topic]! / most;
}
