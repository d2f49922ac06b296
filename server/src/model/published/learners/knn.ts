import { best } from "../../math/best.ts";
import { multiply, transpose, type SparseRows, type SparseVector } from "../../math/sparse.ts";
import { proportions, sizesOf, type Learner, type Question, type Table } from "./learner.ts";

/** Rows of unit length, inverted so that a search meets only those that share a term. */
export type Neighbourhood = { readonly index: SparseRows; readonly size: number };

export interface Neighbour {
  readonly row: number;
  readonly cosine: number;
}

export function neighbourhoodOf({ rows, width }: Table): Neighbourhood {
  return { index: transpose(rows, width), size: rows.length };
}

/** Nearest first. There are fewer than `k` if fewer rows share a term with the query. */
export function nearest(
  { index, size }: Neighbourhood,
  query: SparseVector,
  k: number,
): Neighbour[] {
  const cosines = multiply(query, index, size);
  return best(cosines, k, 0).map((row) => ({ row, cosine: cosines[row]! }));
}

type Voters = Neighbourhood & { readonly questions: readonly Question[] };

/** Each of the `k` nearest rows votes for its classes, with its cosine. */
export function knn(k: number): Learner<Voters> {
  return {
    train: (table, questions) => ({ ...neighbourhoodOf(table), questions }),
    open: (voters) => (query) => {
      const neighbours = nearest(voters, query, k);
      return voters.questions.map((question) => {
        if (neighbours.length === 0) return proportions(sizesOf(question));
        const votes = new Array<number>(question.classCount).fill(0);
        for (const { row, cosine } of neighbours) {
          for (const one of question.classes[row]!) votes[one]! += cosine;
        }
        return proportions(votes);
      });
    },
  };
}
