import assert from "node:assert/strict";
import { c45 } from "../../../server/src/model/published/learners/c45.ts";
import { knn } from "../../../server/src/model/published/learners/knn.ts";
import { svm } from "../../../server/src/model/published/learners/svm.ts";
import { mlKnn } from "../../../server/src/model/published/strategies.ts";
import { sparseVector } from "../../../server/src/model/math/sparse.ts";

const row = (values) => sparseVector(new Map([...values.entries()].filter(([, value]) => value)));

/** Each case is how many times it occurs, its vector and its class. */
function trainingSet(...cases) {
  const all = cases.flatMap(([times, ...rest]) => Array(times).fill(rest));
  const matrix = { rows: all.map(([values]) => row(values)), width: cases[0][1].length };
  return { matrix, task: { classCount: 2, classes: all.map(([, cls]) => [cls]) } };
}

function learn(learner, ...cases) {
  const { matrix, task } = trainingSet(...cases);
  const params = learner.train(matrix, [task]);
  return { params, classify: (values) => learner.open(params)(row(values))[0] };
}

const near = (actual, expected, within = 1e-6) =>
  assert.ok(Math.abs(actual - expected) < within, `${actual} is not ${expected}`);

describe("the SVM", () => {
  it("finds the optimum for its cost", () => {
    // By symmetry each weight is ±w, and w² + 2C(1 − w)² is least at w = 2C / (1 + 2C).
    for (const cost of [0.25, 1]) {
      const { params } = learn(svm(cost), [1, [1, 0], 0], [1, [0, 1], 1]);
      const [{ weights, bias }] = params[0].planes;
      near(weights[1] + bias, (2 * cost) / (1 + 2 * cost), 0.03);
      near(weights[0] + bias, (-2 * cost) / (1 + 2 * cost), 0.03);
    }
  });
});

describe("kNN", () => {
  const { classify } = learn(knn(3), [1, [1, 0, 0], 1], [3, [0, 1, 0], 0]);

  it("lets one close neighbour outvote two far ones", () => {
    near(classify([0.96, 0.28, 0])[1], 0.96 / (0.96 + 2 * 0.28));
  });

  it("goes by the classes' sizes when no row shares a term", () => {
    assert.deepEqual(classify([0, 0, 1]), [0.75, 0.25]);
  });
});

describe("C4.5", () => {
  it("cuts one term at two thresholds", () => {
    const { classify } = learn(c45, [10, [0], 0], [10, [0.4], 1], [10, [0.8], 0]);
    const answers = [0, 0.19, 0.21, 0.59, 0.61].map((value) => classify([value])[1]);
    assert.deepEqual(answers, [0, 0, 1, 1, 0]);
  });

  it("prunes a split that gains information but mends no error", () => {
    const { params } = learn(c45, [20, [0], 0], [4, [1], 0], [2, [1], 1]);
    assert.equal(params[0].tree.classes.length, 26);
  });
});

describe("ML-kNN", () => {
  it("applies Bayes' rule to the neighbours' count, leaving each row out of its own", () => {
    const { matrix, task } = trainingSet([3, [1, 0], 0], [2, [0, 1], 1], [1, [0.8, 0.6], 1]);
    const strategy = mlKnn(1);
    const { probabilities, picked } = strategy.open(strategy.train(matrix, task))(row([0, 1]));
    // Equal priors. A neighbour of class 1 is seen by 2 of its 3 rows and by none of the other 3.
    near(probabilities[1], 3 / 5 / (3 / 5 + 1 / 5));
    assert.deepEqual(picked, [1]);
  });
});
