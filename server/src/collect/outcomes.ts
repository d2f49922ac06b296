/** Why a paper or a link is not in the corpus. */
export const OUTCOMES = ["duplicated", "unlabelled", "deleted", "failed", "skipped"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Reason {
  readonly outcome: Outcome;
  readonly reason: string;
  count: number;
  /** The first few. */
  readonly examples: { readonly id: string; readonly detail?: string }[];
}

const MAX_EXAMPLES = 3;

/** Counts what a run left out, by outcome and reason. */
export class OutcomeCounts {
  readonly #reasons = new Map<string, Reason>();

  add(outcome: Outcome, reason: string, id: string, detail?: string): void {
    const key = `${outcome} ${reason}`;
    const counted = this.#reasons.get(key) ?? { outcome, reason, count: 0, examples: [] };
    if (counted.count++ < MAX_EXAMPLES) counted.examples.push({ id, detail });
    this.#reasons.set(key, counted);
  }

  /** The most frequent first. */
  reasons(): Reason[] {
    return [...this.#reasons.values()].sort((a, b) => b.count - a.count);
  }

  totals(): Record<Outcome, number> {
    const totals = { duplicated: 0, unlabelled: 0, deleted: 0, failed: 0, skipped: 0 };
    for (const { outcome, count } of this.#reasons.values()) totals[outcome] += count;
    return totals;
  }
}
