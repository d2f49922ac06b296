import assert from "node:assert/strict";
import { resultOf } from "../../server/src/evaluate/result.ts";
import { gainOf, scorePredictions } from "../../server/src/evaluate/score.ts";
import { Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";
import { concept, kitchen } from "../support/kitchen.ts";

/** Concepts are keys joined by spaces. `ranked` gives the probability of each, best first. */
function prediction(declared, recommended, ranked = {}, taxonomy = kitchen) {
  const concepts = (keys) => keys.split(" ").flatMap((key) => taxonomy.paths(key));
  return {
    paper: {},
    declared: concepts(declared),
    recommended: concepts(recommended),
    ranked: Object.entries(ranked).map(([key, probability]) => ({
      concept: concept(key),
      probability,
      correct: declared.includes(key),
    })),
  };
}

const times = (count, make) => Array.from({ length: count }, make);
const result = (...predictions) => resultOf("test", predictions, kitchen, 3);

function assertFigures(actual, expected) {
  for (const [name, figure] of Object.entries(expected)) {
    assert.ok(Math.abs(actual[name] - figure) < 1e-9, `${name} is ${actual[name]}, not ${figure}`);
  }
}

describe("the measures", () => {
  it("judge a ranking", () => {
    const figures = result(
      { ...prediction("rye cake", "", { bagel: 0.85, rye: 0.25, herbs: 0.21 }), rare: ["cake"] },
      { ...prediction("herbs", "", { herbs: 0.81 }), rare: ["herbs"] },
    );
    const second = 1 / Math.log2(3);
    assertFigures(figures, {
      precisionAt1: 1 / 2,
      hitAt5: 1,
      recallAt5: 3 / 4,
      ndcgAt5: (second / (1 + second) + 1) / 2,
      calibrationError: (0.66 + 0.54) / 4,
      rareRecallAt10: 1 / 2,
    });
    assertFigures(figures.calibration[1], { suggestions: 2, probability: 0.83, hitRate: 0.5 });
  });

  it("judge sets by paper and by label", () => {
    assertFigures(result(prediction("rye cake", "rye"), prediction("rye", "rye herbs roses")), {
      hammingLoss: 3 / 20,
      subsetAccuracy: 0,
      accuracy: (1 / 2 + 1 / 3) / 2,
      precision: (1 + 1 / 3) / 2,
      recall: (1 / 2 + 1) / 2,
      f: (2 / 3 + 1 / 2) / 2,
      microPrecision: 2 / 4,
      microRecall: 2 / 3,
      macroF: 1 / 4,
    });
  });

  it("give the published hierarchical F, and its twin over descendants", () => {
    assertFigures(result(prediction("cake", "baking")), {
      hierarchicalPrecision: 1,
      hierarchicalRecall: 2 / 3,
      hierarchicalF: 0.8,
      descendantPrecision: 1 / 5,
      descendantRecall: 1,
    });
  });

  it("give the published figures of a confusion matrix", () => {
    const keys = ["a", "b", "c"];
    const concepts = keys.map((key) => ({ key, label: key }));
    const flat = new Taxonomy({ scheme: "custom", areas: keys, concepts });
    const predictions = [65, 15, 45, 30, 25, 15, 5, 60, 40].flatMap((count, cell) =>
      times(count, () => prediction(keys[cell % 3], keys[Math.floor(cell / 3)], {}, flat)),
    );
    const { areas, subsetAccuracy, confusions } = resultOf("test", predictions, flat, 3);
    assert.deepEqual(
      areas.map(({ precision }) => precision),
      [65 / 125, 25 / 70, 40 / 105],
    );
    assert.equal(subsetAccuracy, 130 / 300);
    const [{ declared, recommended, times: count }] = confusions;
    assert.deepEqual([declared.id, recommended.id, count], ["b", "c", 60]);
  });

  it("credit a near miss by its distance, and charge for a far one", () => {
    // Siblings are 2 links apart and earn 1/3 each way. Rye and herbs are 6 apart and cost 1.
    assertFigures(result(prediction("rye", "bagel")), { distancePrecision: 2 / 3 / (1 + 1 / 3) });
    const hits = times(3, () => prediction("cake", "cake"));
    assertFigures(result(...hits, prediction("rye", "herbs")), {
      distanceRecall: (3 - 2) / (4 - 1),
    });
    assertFigures(result(prediction("rye", "herbs")), { distancePrecision: 0, distanceRecall: 0 });
    // Unless told, another area is just acceptable: here 4 links, so that a sibling earns 1/2.
    assertFigures(resultOf("test", [prediction("roses", "herbs")], kitchen), {
      distanceRecall: 1 / 1.5,
    });
  });

  it("judge each level on the papers that reach it", () => {
    const { levels } = result(prediction("rye", "cake"), prediction("herbs", "roses"));
    assert.deepEqual(
      levels.map(({ level, papers, f }) => [level, papers, f]),
      [
        [1, 2, 1],
        [2, 2, 0.5],
        [3, 1, 0],
        [4, 1, 0],
      ],
    );
  });

  it("pair a missed concept with the nearest wrong one", () => {
    const [confusion] = result(prediction("rye", "herbs bagel")).confusions;
    assert.equal(confusion.recommended.id, concept("bagel").id);
  });
});

describe("a confidence interval", () => {
  const hitting = (hits) =>
    times(400, (_, at) => prediction("rye", "", { [at < hits ? "rye" : "cake"]: 1 }));
  const width = ({ intervals }) => intervals.hitAt5[1] - intervals.hitAt5[0];

  it("is that of a proportion, and the same each time", () => {
    const score = scorePredictions(hitting(200), kitchen);
    assert.ok(Math.abs(width(score) - 2 * 1.96 * Math.sqrt(0.25 / 400)) < 0.012);
    assert.deepEqual(score, scorePredictions(hitting(200), kitchen));
  });

  it("does not shrink when the same papers are answered again", () => {
    const once = hitting(200);
    assert.deepEqual(
      scorePredictions([...once, ...once], kitchen),
      scorePredictions(once, kitchen),
    );
  });

  it("is paired for a gain, and so shows a small but steady one", () => {
    const gain = gainOf(hitting(200), hitting(212), kitchen);
    assertFigures(gain, { hitAt5: 0.03 });
    assert.ok(gain.intervals.hitAt5[0] > 0);
  });
});
