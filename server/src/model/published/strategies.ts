import { best } from "../math/best.ts";
import type { Stored } from "../method.ts";
import type { SparseVector } from "../math/sparse.ts";
import { nearest, neighbourhoodOf, type Neighbourhood } from "./learners/knn.ts";
import { proportions, type Learner, type Question, type Table } from "./learners/learner.ts";

export interface Decision {
  /** That the text has each class. */
  readonly probabilities: readonly number[];
  readonly picked: readonly number[];
}

/** How a set of classes is picked for a text. */
export interface Strategy<Learnt extends Stored = Stored> {
  /** `earlier` is as for a learner. */
  train(table: Table, question: Question, earlier?: Learnt): Learnt;
  open(learnt: Learnt): (row: SparseVector) => Decision;
}

const overHalf = (probabilities: readonly number[]): Decision => ({
  probabilities,
  picked: [...probabilities.keys()].filter((one) => probabilities[one]! > 0.5),
});

/** Picks the one best class. */
export function onePath(learner: Learner): Strategy {
  return {
    train: (table, question, earlier) => learner.train(table, [question], earlier),
    open(learnt) {
      const classify = learner.open(learnt);
      return (row) => {
        const probabilities = classify(row)[0]!;
        return { probabilities, picked: best(probabilities, 1) };
      };
    },
  };
}

/** Asks yes or no of each class. */
export function binaryRelevance(learner: Learner): Strategy {
  const [no, yes] = [[0], [1]];
  return {
    train(table, { classCount, classes }) {
      const questions = Array.from({ length: classCount }, (_, one) => ({
        classCount: 2,
        classes: classes.map((ofRow) => (ofRow.includes(one) ? yes : no)),
      }));
      return learner.train(table, questions);
    },
    open(learnt) {
      const classify = learner.open(learnt);
      return (row) => overHalf(classify(row).map((answer) => answer[1]!));
    },
  };
}

type Powerset = { classCount: number; sets: number[][]; learnt: Stored };

/** Makes one class of each set of classes that was seen, and picks the best set. */
export function labelPowerset(learner: Learner): Strategy<Powerset> {
  return {
    train(table, { classCount, classes }) {
      const names = classes.map((ofRow) => ofRow.toSorted((a, b) => a - b).join());
      const numbers = new Map([...new Set(names)].map((name, number) => [name, number]));
      const sets = [...numbers.keys()].map((name) => name.split(",").map(Number));
      const question = { classCount: sets.length, classes: names.map((n) => [numbers.get(n)!]) };
      return { classCount, sets, learnt: learner.train(table, [question]) };
    },
    open({ classCount, sets, learnt }) {
      const classify = learner.open(learnt);
      return (row) => {
        const ofSets = classify(row)[0]!;
        const probabilities = new Array<number>(classCount).fill(0);
        sets.forEach((set, at) => {
          for (const one of set) probabilities[one]! += ofSets[at]!;
        });
        return { probabilities, picked: sets[best(ofSets, 1)[0]!]! };
      };
    },
  };
}

/** `posteriors[class][n]` is the chance of a class that `n` of the neighbours have. */
type Posteriors = Neighbourhood & { question: Question; posteriors: number[][] };

/** Zhang and Zhou's ML-kNN: Bayes' rule on the number of neighbours that have the class. */
export function mlKnn(k: number): Strategy<Posteriors> {
  const carriers = (neighbours: readonly { row: number }[], question: Question): number[] => {
    const counts = new Array<number>(question.classCount).fill(0);
    for (const { row } of neighbours) for (const one of question.classes[row]!) counts[one]!++;
    return counts;
  };
  return {
    train(table, question) {
      const neighbourhood = neighbourhoodOf(table);
      const counts = table.rows.map((row, self) => {
        const others = nearest(neighbourhood, row, k + 1).filter((other) => other.row !== self);
        return carriers(others.slice(0, k), question);
      });
      const posteriors = Array.from({ length: question.classCount }, (_, one) => {
        const joint = (has: boolean): number[] => {
          const rows = counts.filter(
            (_counts, row) => question.classes[row]!.includes(one) === has,
          );
          const smoothed = new Array<number>(k + 1).fill(1);
          for (const ofRow of rows) smoothed[ofRow[one]!]!++;
          return proportions(smoothed).map((likelihood) => likelihood * (rows.length + 1));
        };
        const without = joint(false);
        return joint(true).map((within, n) => within / (within + without[n]!));
      });
      return { ...neighbourhood, question, posteriors };
    },
    open: (learnt) => (row) => {
      const counts = carriers(nearest(learnt, row, k), learnt.question);
      return overHalf(counts.map((n, one) => learnt.posteriors[one]![n]!));
    },
  };
}
