import { topK } from "../math/top-k.ts";
import type { Stored } from "../method.ts";
import type { SparseVector } from "../math/sparse.ts";
import { nearest, neighbourhoodOf, type Neighbour, type Neighbourhood } from "./learners/knn.ts";
import { countClasses, proportions, type Task, type Matrix } from "./task.ts";
import type { Learner } from "./learners/learner.ts";

export interface Decision {
  /** The probability that the text has each class. */
  readonly probabilities: readonly number[];
  readonly picked: readonly number[];
}

/** How a set of classes is picked for a text. */
export interface Strategy<Params extends Stored = Stored> {
  /** `earlier` is as for a learner. */
  train(matrix: Matrix, task: Task, earlier?: Params): Params;
  open(params: Params): (row: SparseVector) => Decision;
}

const aboveHalf = (probabilities: readonly number[]): Decision => ({
  probabilities,
  picked: [...probabilities.keys()].filter((cls) => probabilities[cls]! > 0.5),
});

/** Picks the one best class. */
export function onePath(learner: Learner): Strategy {
  return {
    train: (matrix, task, earlier) => learner.train(matrix, [task], earlier),
    open(params) {
      const classify = learner.open(params);
      return (row) => {
        const probabilities = classify(row)[0]!;
        return { probabilities, picked: topK(probabilities, 1) };
      };
    },
  };
}

/** One binary task for each class. */
export function binaryRelevance(learner: Learner): Strategy {
  const [no, yes] = [[0], [1]];
  return {
    train(matrix, { classCount, classes }) {
      const tasks = Array.from({ length: classCount }, (_, cls) => ({
        classCount: 2,
        classes: classes.map((ofRow) => (ofRow.includes(cls) ? yes : no)),
      }));
      return learner.train(matrix, tasks);
    },
    open(params) {
      const classify = learner.open(params);
      return (row) => aboveHalf(classify(row).map((answer) => answer[1]!));
    },
  };
}

type Powerset = { classCount: number; sets: number[][]; params: Stored };

/** Makes one class of each set of classes that was seen, and picks the best set. */
export function labelPowerset(learner: Learner): Strategy<Powerset> {
  return {
    train(matrix, { classCount, classes }) {
      const names = classes.map((ofRow) => ofRow.toSorted((a, b) => a - b).join());
      const numbers = new Map([...new Set(names)].map((name, number) => [name, number]));
      const sets = [...numbers.keys()].map((name) => name.split(",").map(Number));
      const task = { classCount: sets.length, classes: names.map((n) => [numbers.get(n)!]) };
      return { classCount, sets, params: learner.train(matrix, [task]) };
    },
    open({ classCount, sets, params }) {
      const classify = learner.open(params);
      return (row) => {
        const ofSets = classify(row)[0]!;
        const probabilities = new Array<number>(classCount).fill(0);
        sets.forEach((set, at) => {
          for (const cls of set) probabilities[cls]! += ofSets[at]!;
        });
        return { probabilities, picked: sets[topK(ofSets, 1)[0]!]! };
      };
    },
  };
}

/** `posteriors[class][n]` is the probability of a class, given that `n` of the neighbours have it. */
type Posteriors = Neighbourhood & { task: Task; posteriors: number[][] };

/** Zhang and Zhou's ML-kNN: Bayes' rule on the number of neighbours that have the class. */
export function mlKnn(k: number): Strategy<Posteriors> {
  const neighbourCounts = (neighbours: readonly Neighbour[], task: Task): number[] =>
    countClasses(
      neighbours.flatMap(({ row }) => task.classes[row]!),
      task.classCount,
    );
  return {
    train(matrix, task) {
      const neighbourhood = neighbourhoodOf(matrix);
      const counts = matrix.rows.map((row, self) => {
        const others = nearest(neighbourhood, row, k + 1).filter((other) => other.row !== self);
        return neighbourCounts(others.slice(0, k), task);
      });
      const posteriors = Array.from({ length: task.classCount }, (_, cls) => {
        const joint = (has: boolean): number[] => {
          const rows = counts.filter((_counts, row) => task.classes[row]!.includes(cls) === has);
          const smoothed = new Array<number>(k + 1).fill(1);
          for (const ofRow of rows) smoothed[ofRow[cls]!]!++;
          return proportions(smoothed).map((likelihood) => likelihood * (rows.length + 1));
        };
        const without = joint(false);
        return joint(true).map((within, n) => within / (within + without[n]!));
      });
      return { ...neighbourhood, task, posteriors };
    },
    open: (params) => (row) => {
      const counts = neighbourCounts(nearest(params, row, k), params.task);
      return aboveHalf(counts.map((n, cls) => params.posteriors[cls]![n]!));
    },
  };
}
