import fc from "fast-check";
import assert from "node:assert/strict";
import { describeDesign, splitsOf } from "../../server/src/evaluate/splits.ts";
import { InputError } from "../../server/src/input-error.ts";

const papersFrom = (sources) => sources.map((source, id) => ({ id, source }));
const unsourced = (count) => papersFrom(Array(count).fill(undefined));
const FOLDS = { kind: "folds", count: 3 };
const HOLDOUT = { kind: "holdout", share: 0.25 };
const LEAVE_ONE_OUT = { kind: "leave-one-out" };
const BOOTSTRAP = { kind: "bootstrap", rounds: 4 };

describe("splits", () => {
  for (const design of [FOLDS, HOLDOUT, LEAVE_ONE_OUT, BOOTSTRAP]) {
    it(`${design.kind} keeps each paper and each source on one side`, () => {
      const sources = fc.array(fc.constantFrom("a", "b", "c", "d", undefined), { maxLength: 30 });
      const property = fc.property(sources, fc.nat(), (more, seed) => {
        const papers = papersFrom(["a", "b", "c", ...more]);
        const splits = splitsOf(papers, design, seed);
        assert.deepEqual(splits, splitsOf(papers, design, seed));
        for (const { training, test } of splits) {
          assert.ok(training.length > 0 && test.length > 0);
          const params = new Set(training.map((paper) => paper.source ?? paper));
          assert.ok(test.every((paper) => !params.has(paper.source ?? paper)));
          assert.equal(new Set([...training, ...test]).size, papers.length);
        }
      });
      fc.assert(property, { seed: 1 });
    });
  }

  it("test each paper once, in folds and in leave-one-out", () => {
    for (const design of [FOLDS, LEAVE_ONE_OUT]) {
      const tested = splitsOf(unsourced(10), design, 1).flatMap(({ test }) => test);
      assert.deepEqual(tested.map(({ id }) => id).sort(), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    }
  });

  it("hold out the share that was asked for, as the seed has it", () => {
    const [[one], [other]] = [1, 2].map((seed) => splitsOf(unsourced(100), HOLDOUT, seed));
    assert.equal(one.test.length, 25);
    assert.notDeepEqual(one.test, other.test);
  });

  it("draw with replacement in the bootstrap, which leaves out 1/e of the papers", () => {
    for (const { training, test } of splitsOf(unsourced(1000), BOOTSTRAP, 1)) {
      assert.equal(training.length, 1000);
      assert.ok(Math.abs(test.length - 368) < 40);
    }
  });

  it("go by paper, and say so, when the sources are too few", () => {
    const papers = papersFrom([..."aaabbb"]);
    assert.equal(describeDesign(papers, FOLDS), "3-fold cross-validation, by paper");
    assert.equal(describeDesign(papers, HOLDOUT), "Holdout of 25%, by source");
  });

  it("refuse too few papers, and too many to leave out one by one", () => {
    assert.throws(() => splitsOf(unsourced(2), FOLDS, 1), InputError);
    assert.throws(() => splitsOf(unsourced(2001), LEAVE_ONE_OUT, 1), /limit is 2000/);
  });
});
