import assert from "node:assert/strict";
import { predictAll } from "../../server/src/evaluate/predictions.ts";
import { corpusStatistics } from "../../server/src/evaluate/corpus-statistics.ts";
import { crossValidate } from "../../server/src/evaluate/cross-validate.ts";
import { splitsOf } from "../../server/src/evaluate/splits.ts";
import { shipped } from "../support/shipped.ts";
import { seededRandom } from "../../server/src/model/math/random.ts";
import { concept, kitchen, kitchenPapers, paperOn } from "../support/kitchen.ts";

const context = { taxonomy: kitchen, language: "en" };

function validate(papers, methods, learningCurve = false) {
  const splits = splitsOf(papers, { kind: "folds", count: 3 }, 1);
  const experiment = { ...context, methods, splits, seed: 1, learningCurve };
  return crossValidate(experiment, shipped);
}

describe("cross-validation", () => {
  it("scores noise at chance, which it would beat if terms were selected outside the fold", () => {
    const random = seededRandom(1);
    const letter = () => "bcdfghjkmpqvw"[Math.floor(random() * 13)];
    const papers = Array.from({ length: 240 }, (_, at) => ({
      ...paperOn(at % 2 ? "roses" : "cake"),
      title: Array.from({ length: 100 }, () => letter() + letter() + letter()).join(" "),
    }));
    for (const { method, precisionAt1 } of validate(papers, ["nb+ig=200", "langie"])) {
      assert.ok(Math.abs(precisionAt1 - 0.5) < 0.1, `${method} scores ${precisionAt1}`);
    }
  });

  it("counts a concept of a user's tree as one, whichever fold's model named it", () => {
    const [{ areas, levels }] = validate(kitchenPapers(6), ["lp+df=1"]);
    assert.deepEqual(
      areas.map(({ id, papers }) => `${id} ${papers}`),
      ["cooking 24", "garden 12"],
    );
    assert.equal(levels[0].macroF, (areas[0].f + areas[1].f) / 2);
  });

  it("gives a learning curve, and each method's gain over the first", () => {
    const [poor, good] = validate(kitchenPapers(12), ["lp+df=1", "santos"], true);
    assert.equal(poor.gain, undefined);
    assert.equal(good.gain.hierarchicalF, good.hierarchicalF - poor.hierarchicalF);
    assert.ok(good.gain.intervals.hierarchicalF[0] > 0);
    const curve = good.learningCurve;
    assert.deepEqual(
      curve.map(({ trainedOn }) => trainedOn),
      [6, 12, 24, 48],
    );
    assert.ok(curve[0].ndcgAt5 < curve[3].ndcgAt5);
    assert.equal(curve[3].ndcgAt5, good.ndcgAt5);
  });
});

describe("a model under test", () => {
  it("is shown the text and nothing else", () => {
    const shown = [];
    const rank = (...all) => (shown.push(all), { suggestions: [] });
    const [paper] = kitchenPapers(1);
    predictAll({ taxonomy: kitchen, rank }, [paper]);
    predictAll({ taxonomy: kitchen, rank }, [paper], { titlesOnly: true });
    const { title, abstract } = paper;
    assert.deepEqual(shown[0][0], { title, abstract, keywords: [] });
    assert.deepEqual(shown[1][0], { title, abstract: "", keywords: [] });
    assert.ok(!JSON.stringify(shown).includes(concept("rye").id));
  });
});

describe("corpus statistics", () => {
  it("count labels as declared and at each level", () => {
    const papers = [paperOn("rye", "cake"), paperOn("cake", "rye"), paperOn("roses")];
    const { levels, ...all } = corpusStatistics(papers, context);
    assert.deepEqual(
      [all.papers, all.conceptsUsed, all.labelSets, all.cardinality, all.density, all.vocabulary],
      [3, 3, 2, 5 / 3, 5 / 3 / 10, 28],
    );
    assert.deepEqual(
      levels.map(({ papers, cardinality }) => `${papers}×${cardinality}`),
      ["3×1", "3×1", "2×2", "2×1"],
    );
  });
});
