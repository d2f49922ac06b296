import { stepOf } from "./inverted-index.ts";

/** A row-major matrix, quantized to one byte per value. */
export type QuantizedRows = {
  readonly values: Int8Array;
  /** For each row, what a value of 1 stands for. */
  readonly steps: Float32Array;
};

export function quantize(rows: Float32Array, width: number): QuantizedRows {
  const values = new Int8Array(rows.length);
  const steps = new Float32Array(rows.length / width);
  for (let row = 0, at = 0; row < steps.length; row++) {
    steps[row] = stepOf(rows.subarray(at, at + width));
    for (const end = at + width; at < end; at++) values[at] = Math.round(rows[at]! / steps[row]!);
  }
  return { values, steps };
}

export function dequantize({ values, steps }: QuantizedRows): Float32Array {
  const width = values.length / steps.length;
  const rows = new Float32Array(values);
  for (let at = 0; at < rows.length; at++) rows[at]! *= steps[(at / width) | 0]!;
  return rows;
}

// These loops are most of the model's time. Each is unrolled four times, so a vector's length must
// be a multiple of four. Each takes one type of array, because a polymorphic loop is slower.

export function dotRow(rows: Float32Array, row: number, vector: Float32Array): number {
  const { length } = vector;
  let sum = 0;
  for (let at = 0, from = row * length; at < length; at += 4, from += 4) {
    sum +=
      vector[at]! * rows[from]! +
      vector[at + 1]! * rows[from + 1]! +
      vector[at + 2]! * rows[from + 2]! +
      vector[at + 3]! * rows[from + 3]!;
  }
  return sum;
}

export function dotQuantizedRow(
  { values, steps }: QuantizedRows,
  row: number,
  vector: Float32Array,
): number {
  const { length } = vector;
  let sum = 0;
  for (let at = 0, from = row * length; at < length; at += 4, from += 4) {
    sum +=
      vector[at]! * values[from]! +
      vector[at + 1]! * values[from + 1]! +
      vector[at + 2]! * values[from + 2]! +
      vector[at + 3]! * values[from + 3]!;
  }
  return sum * steps[row]!;
}

export function addToRow(
  rows: Float32Array,
  row: number,
  vector: Float32Array,
  scale: number,
): void {
  const { length } = vector;
  for (let at = 0, to = row * length; at < length; at += 4, to += 4) {
    rows[to]! += scale * vector[at]!;
    rows[to + 1]! += scale * vector[at + 1]!;
    rows[to + 2]! += scale * vector[at + 2]!;
    rows[to + 3]! += scale * vector[at + 3]!;
  }
}

export function addQuantizedRow(
  sum: Float32Array,
  { values, steps }: QuantizedRows,
  row: number,
  weight: number,
): void {
  const { length } = sum;
  const scale = weight * steps[row]!;
  for (let at = 0, from = row * length; at < length; at += 4, from += 4) {
    sum[at]! += scale * values[from]!;
    sum[at + 1]! += scale * values[from + 1]!;
    sum[at + 2]! += scale * values[from + 2]!;
    sum[at + 3]! += scale * values[from + 3]!;
  }
}
