import { topK } from "../../math/top-k.ts";
import { multiply, transpose, type SparseRows, type SparseVector } from "../../math/sparse.ts";
import { proportions, sizesOf, type Task, type Matrix } from "../task.ts";
import type { Learner } from "./learner.ts";

/** Rows of unit length, inverted so that a search visits only those that share a term. */
export type Neighbourhood = { readonly index: SparseRows; readonly size: number };

export interface Neighbour {
  readonly row: number;
  readonly cosine: number;
}

export function neighbourhoodOf({ rows, width }: Matrix): Neighbourhood {
  return { index: transpose(rows, width), size: rows.length };
}

/** Nearest first. There are fewer than `k` if fewer rows share a term with the query. */
export function nearest(
  { index, size }: Neighbourhood,
  query: SparseVector,
  k: number,
): Neighbour[] {
  const cosines = multiply(query, index, size);
  return topK(cosines, k, 0).map((row) => ({ row, cosine: cosines[row]! }));
}

type KnnParams = Neighbourhood & { readonly tasks: readonly Task[] };

/** Each of the `k` nearest rows votes for its classes, with its cosine. */
export function knn(k: number): Learner<KnnParams> {
  return {
    train: (matrix, tasks) => ({ ...neighbourhoodOf(matrix), tasks }),
    open: (params) => (query) => {
      const neighbours = nearest(params, query, k);
      return params.tasks.map((task) => {
        if (neighbours.length === 0) return proportions(sizesOf(task));
        const votes = new Array<number>(task.classCount).fill(0);
        for (const { row, cosine } of neighbours) {
          for (const cls of task.classes[row]!) votes[cls]! += cosine;
        }
        return proportions(votes);
      });
    },
  };
}
