import type { SparseVector } from "../../math/sparse.ts";
import { bestSplit, cellsOf, divide, type Cells, type Split } from "./c45-split.ts";
import { countClasses, proportions, type Task, type Matrix } from "../task.ts";
import { perTask, type Learner } from "./learner.ts";

/** A leaf lists the class of each row that ended in it. */
type Leaf = { readonly classes: readonly number[] };
type Tree = Leaf | (Split & { readonly above: Tree; readonly below: Tree });

/** Trees over text are long and thin, and growing and storing one both recurse. */
const MAX_DEPTH = 500;
const CONFIDENCE = 0.25;
/** The normal deviate that leaves `CONFIDENCE` in the upper tail. */
const Z = 0.6745;

/** The upper confidence limit on the errors of a leaf, by which C4.5 prunes. */
function pessimisticErrors(errors: number, size: number): number {
  if (errors === 0) return size * (1 - CONFIDENCE ** (1 / size));
  const seen = errors + 0.5;
  const margin = Z * Math.sqrt(seen * (1 - seen / size) + Z ** 2 / 4);
  return (size * (seen + Z ** 2 / 2 + margin)) / (size + Z ** 2);
}

function grow(matrix: Matrix, { classCount, classes }: Task): Tree {
  // A row with several classes is one case of each.
  const rows = matrix.rows.flatMap((row, at) => classes[at]!.map(() => row));
  const classOf = Uint32Array.from(classes.flat());
  const nLogN = Float64Array.from({ length: rows.length + 1 }, (_, n) => n * Math.log2(n || 1));
  const isAbove = new Uint8Array(rows.length);

  const branch = (members: number[], cells: Cells, depth: number): [tree: Tree, errors: number] => {
    const leaf = { classes: members.map((row) => classOf[row]!) };
    const sizes = countClasses(leaf.classes, classCount);
    const wrong = members.length - sizes.reduce((a, b) => Math.max(a, b));
    const errors = pessimisticErrors(wrong, members.length);
    const split = wrong > 0 && depth < MAX_DEPTH && bestSplit(cells, classOf, sizes, nLogN);
    if (!split) return [leaf, errors];

    for (const row of members) isAbove[row] = 0;
    const { terms, values } = cells;
    for (let at = terms.indexOf(split.term); terms[at] === split.term; at++) {
      if (values[at]! > split.threshold) isAbove[cells.rows[at]!] = 1;
    }
    const rowsAbove = members.filter((row) => isAbove[row]);
    const rowsBelow = members.filter((row) => !isAbove[row]);
    const [cellsAbove, cellsBelow] = divide(cells, isAbove);
    const [above, errorsAbove] = branch(rowsAbove, cellsAbove, depth + 1);
    const [below, errorsBelow] = branch(rowsBelow, cellsBelow, depth + 1);
    if (errors <= errorsAbove + errorsBelow) return [leaf, errors];
    return [{ ...split, above, below }, errorsAbove + errorsBelow];
  };
  return branch([...rows.keys()], cellsOf({ rows, width: matrix.width }), 0)[0];
}

function leafFor(row: SparseVector, tree: Tree): Leaf {
  if ("classes" in tree) return tree;
  const at = row.indexes.indexOf(tree.term);
  return leafFor(row, at >= 0 && row.values[at]! > tree.threshold ? tree.above : tree.below);
}

/** A C4.5 decision tree over term weights, pruned by replacing subtrees with leaves. */
export const c45: Learner = perTask(
  (matrix, task) => ({ classCount: task.classCount, tree: grow(matrix, task) }),
  ({ classCount, tree }) =>
    (row) =>
      proportions(countClasses(leafFor(row, tree).classes, classCount)),
);
