import type { Corpus } from "./corpus.ts";

/** One line of the table. */
export interface Figure {
  readonly work: string;
  readonly measured: string;
  readonly target: string;
  readonly holds: boolean;
}

export interface Options {
  /** A folder of real PDFs. */
  readonly pdfs?: string;
}

/** Measures one kind of work. `folder` is empty, and is removed afterwards. */
export type Row = (
  corpus: Corpus,
  folder: string,
  options: Options,
) => AsyncIterable<Figure> | Iterable<Figure>;

type Unit = "s" | "ms" | "MB";

export const amount = (value: number, unit: Unit): string =>
  `${value.toLocaleString("en", { maximumSignificantDigits: 3 })} ${unit}`;

/** A figure whose target is that `ours` be at most `most` times `other`. */
export function ratio(
  work: string,
  [ours, other]: readonly [number, number],
  unit: Unit,
  most: number,
): Figure {
  return {
    work,
    measured: `${amount(ours, unit)} / ${amount(other, unit)} = ${(ours / other).toFixed(2)}`,
    target: `≤ ${Number(most.toFixed(2))}`,
    holds: ours <= most * other,
  };
}

export function percentile(values: readonly number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? NaN;
}
