import { transpose } from "../../math/sparse.ts";
import type { Matrix } from "../task.ts";

/**
 * The cells of a table that are not zero, by term and then by falling value. A node of the tree
 * owns a range of them, so it is never sorted again, and its zeros cost nothing.
 */
export type Cells = Readonly<Record<"terms" | "rows", Uint32Array> & { values: Float32Array }>;

export type Split = {
  readonly term: number;
  readonly threshold: number;
};

export function cellsOf({ rows, width }: Matrix): Cells {
  const { starts, indexes, values } = transpose(rows, width);
  const terms = new Uint32Array(indexes.length);
  const order = terms.map((_, at) => at);
  for (let term = 0; term < width; term++) {
    terms.fill(term, starts[term], starts[term + 1]);
    order.subarray(starts[term], starts[term + 1]).sort((a, b) => values[b]! - values[a]!);
  }
  return {
    terms,
    rows: order.map((at) => indexes[at]!),
    values: Float32Array.from(order, (at) => values[at]!),
  };
}

/** Divides the cells, in place and keeping their order, between the rows with and without a mark. */
export function divide(cells: Cells, marked: Uint8Array): [Cells, Cells] {
  const { terms, rows, values } = cells;
  const moved: number[] = [];
  let kept = 0;
  for (let at = 0; at < rows.length; at++) {
    if (marked[rows[at]!]) {
      moved.push(terms[at]!, rows[at]!, values[at]!);
      continue;
    }
    terms[kept] = terms[at]!;
    rows[kept] = rows[at]!;
    values[kept++] = values[at]!;
  }
  for (let at = kept, from = 0; at < rows.length; at++) {
    terms[at] = moved[from++]!;
    rows[at] = moved[from++]!;
    values[at] = moved[from++]!;
  }
  const stretch = (start: number, end: number): Cells => ({
    terms: terms.subarray(start, end),
    rows: rows.subarray(start, end),
    values: values.subarray(start, end),
  });
  return [stretch(kept, rows.length), stretch(0, kept)];
}

/**
 * Quinlan's choice: of the terms with at least average gain, the best by gain ratio. `sizes` counts
 * the node's rows by class, and `nLogN[n]` is n·log₂(n), in which entropy is updated row by row.
 */
export function bestSplit(
  { terms, rows, values }: Cells,
  classOf: Uint32Array,
  sizes: readonly number[],
  nLogN: Float64Array,
): Split | undefined {
  const size = sizes.reduce((a, b) => a + b);
  const smallest = Math.min(25, Math.max(2, size / sizes.length / 10));
  const over = new Uint32Array(sizes.length);
  const candidates: (Split & { gain: number; ratio: number })[] = [];

  for (let start = 0, end = 0; start < terms.length; start = end) {
    const term = terms[start]!;
    // In bits over all rows: the gain is the split's entropy minus its entropy within the classes.
    let [gain, splitBits, threshold, cuts, withinClasses] = [0, 0, 0, 0, 0];
    for (; end < terms.length && terms[end] === term; end++) {
      const cls = classOf[rows[end]!]!;
      const above = over[cls]!++;
      const below = sizes[cls]! - above;
      withinClasses += nLogN[above]! - nLogN[above + 1]! + nLogN[below]! - nLogN[below - 1]!;
      const count = end + 1 - start;
      const next = end + 1 < terms.length && terms[end + 1] === term ? values[end + 1]! : 0;
      if (next === values[end] || count < smallest || size - count < smallest) continue;
      cuts++;
      const bits = nLogN[size]! - nLogN[count]! - nLogN[size - count]!;
      if (bits - withinClasses <= gain) continue;
      gain = bits - withinClasses;
      splitBits = bits;
      threshold = (values[end]! + next) / 2;
    }
    for (let at = start; at < end; at++) over[classOf[rows[at]!]!] = 0;
    // C4.5 release 8 subtracts the cost of choosing a numeric threshold.
    gain -= Math.log2(cuts || 1);
    if (gain > 1e-6) candidates.push({ term, threshold, gain, ratio: gain / splitBits });
  }

  const average = candidates.reduce((sum, { gain }) => sum + gain, 0) / candidates.length;
  const [winner] = candidates
    .filter(({ gain }) => gain >= average - 1e-6)
    .sort((a, b) => b.ratio - a.ratio);
  return winner && { term: winner.term, threshold: winner.threshold };
}
