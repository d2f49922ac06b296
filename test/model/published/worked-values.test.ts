import assert from "node:assert/strict";
import { nearest, neighbourhoodOf } from "../../../server/src/model/published/learners/knn.ts";
import { scoresOf } from "../../../server/src/model/published/learners/learner.ts";
import { logJoint, countTerms } from "../../../server/src/model/published/learners/naive-bayes.ts";
import { prototypes } from "../../../server/src/model/published/learners/rocchio.ts";
import {
  chiSquared,
  entropy,
  informationGain,
} from "../../../server/src/model/published/selection.ts";
import { dot, normalise, sparseVector } from "../../../server/src/model/math/sparse.ts";

const TERMS = "xyzabcdefg";
const counts = (terms) =>
  sparseVector(new Map(Object.entries(terms).map(([term, n]) => [TERMS.indexOf(term), n])));
const unit = (terms) => ({ ...counts(terms), values: normalise(counts(terms).values) });
const threeAndOne = { classCount: 2, classes: [[0], [0], [0], [1]] };

describe("the published worked values", () => {
  const query = unit({ x: 30, y: 10, z: 10 });
  const documents = [
    { x: 20, a: 10, b: 10 },
    { x: 20, c: 10, d: 10 },
    { x: 10, e: 10, f: 10, g: 10 },
    { x: 10, y: 10, z: 10 },
  ];
  const matrix = { rows: documents.map(unit), width: TERMS.length };

  it("entropy, and the gain of a term that tells all or nothing", () => {
    assert.equal(entropy([2, 1, 1]), 1.5);
    assert.equal(informationGain({ both: 2, termAlone: 0, classAlone: 0, neither: 2 }), 1);
    assert.equal(informationGain({ both: 2, termAlone: 2, classAlone: 0, neither: 0 }), 0);
  });

  it("χ²", () => {
    const texts = { both: 49, termAlone: 27652, classAlone: 141, neither: 774106 };
    assert.equal(Math.round(chiSquared(texts)), 284);
  });

  it("naive Bayes", () => {
    const rows = [
      { x: 2, a: 1, b: 1 },
      { x: 2, c: 1, d: 1 },
      { x: 1, e: 1, f: 1, g: 1 },
      { x: 1, y: 1, z: 1 },
    ].map(counts);
    const planes = logJoint(countTerms({ rows, width: 10 }, threeAndOne));
    const scores = scoresOf(counts({ x: 3, y: 1, z: 1 }), planes);
    assert.deepEqual(
      scores.map((score) => Math.exp(score).toExponential(2)),
      ["3.14e-5", "2.15e-5"],
    );
  });

  it("cosine", () => {
    const neighbours = nearest(neighbourhoodOf(matrix), query, 4);
    assert.deepEqual(
      neighbours.map(({ row, cosine }) => `${row} ${cosine.toFixed(6)}`),
      ["3 0.870388", "0 0.738549", "1 0.738549", "2 0.452267"],
    );
  });

  it("Rocchio", () => {
    const scores = prototypes(matrix, threeAndOne).map((cls) => dot(query, cls).toFixed(6));
    assert.deepEqual(scores, ["0.120889", "0.348155"]);
  });
});
