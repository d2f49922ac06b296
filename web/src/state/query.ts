import { effect, signal, type ReadonlySignal } from "@preact/signals";

export interface Answer<Value> {
  /** The last answer. It stays while the next is pending, so that the page does not flicker. */
  readonly value?: Value;
  readonly error?: string;
  readonly pending?: boolean;
}

/**
 * Asks again whenever a signal changes that `ask` has read. The earlier question is then aborted,
 * and its answer is ignored.
 */
export function query<Value>(
  ask: (signal: AbortSignal) => Promise<Value> | undefined,
): ReadonlySignal<Answer<Value>> {
  const answer = signal<Answer<Value>>({});
  effect(() => {
    const question = new AbortController();
    const settle = (result: Answer<Value>): void => {
      if (!question.signal.aborted) answer.value = result;
    };
    const asking = ask(question.signal);
    settle(asking ? { value: answer.peek().value, pending: true } : {});
    asking?.then(
      (value) => settle({ value }),
      (error: unknown) => settle({ error: (error as Error).message }),
    );
    return () => question.abort();
  });
  return answer;
}
