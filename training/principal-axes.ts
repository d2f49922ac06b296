import { addToRow, dotRow } from "../server/src/model/math/dense.ts";
import { normalise } from "../server/src/model/math/sparse.ts";

const ITERATIONS = 30;

/** An orthonormal basis, row by row, of the `count` directions along which the points vary most. */
export function principalAxes(
  points: readonly Float32Array[],
  count: number,
  random: () => number,
): Float32Array {
  const width = points[0]!.length;
  const moments = new Float32Array(width * width);
  for (const point of points)
    for (let row = 0; row < width; row++) addToRow(moments, row, point, point[row]!);

  // Subspace iteration: stretch each axis by the second moments, and straighten it against the earlier ones.
  const axes = new Float32Array(count * width).map(() => random() - 0.5);
  const rowOf = (axis: number): Float32Array => axes.subarray(axis * width, (axis + 1) * width);
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    for (let axis = 0; axis < count; axis++) {
      const row = rowOf(axis);
      row.set(row.map((_, at) => dotRow(moments, at, row)));
      for (let earlier = 0; earlier < axis; earlier++)
        addToRow(axes, axis, rowOf(earlier), -dotRow(axes, earlier, row));
      normalise(row);
    }
  }
  return axes;
}
