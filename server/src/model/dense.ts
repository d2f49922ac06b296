import { stepOf } from "./lookup-table.ts";

/** Vectors of one length, end to end, with one byte a value. */
export type ByteRows = {
  readonly values: Int8Array;
  /** For each row, what a value of 1 stands for. */
  readonly steps: Float32Array;
};

export function toBytes(rows: Float32Array, width: number): ByteRows {
  const steps = Float32Array.from({ length: rows.length / width }, (_, row) =>
    stepOf(rows.subarray(row * width, (row + 1) * width)),
  );
  const values = new Int8Array(rows.length);
  for (let at = 0; at < rows.length; at++)
    values[at] = Math.round(rows[at]! / steps[(at / width) | 0]!);
  return { values, steps };
}

export function fromBytes({ values, steps }: ByteRows): Float32Array {
  const width = values.length / steps.length;
  const rows = new Float32Array(values);
  for (let at = 0; at < rows.length; at++) rows[at]! *= steps[(at / width) | 0]!;
  return rows;
}

/** The dot product of `vector`, whose length is a multiple of four, with one row. */
export function dotRow(rows: Float32Array, row: number, vector: Float32Array): number {
  // Four sums, because each addition to a single one would wait for the last.
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let at = 0, from = row * vector.length; at < vector.length; at += 4, from += 4) {
    a += vector[at]! * rows[from]!;
    b += vector[at + 1]! * rows[from + 1]!;
    c += vector[at + 2]! * rows[from + 2]!;
    d += vector[at + 3]! * rows[from + 3]!;
  }
  return a + b + c + d;
}

export function addToRow(
  rows: Float32Array,
  row: number,
  vector: Float32Array,
  scale: number,
): void {
  for (let at = 0, to = row * vector.length; at < vector.length; at++, to++)
    rows[to]! += scale * vector[at]!;
}
