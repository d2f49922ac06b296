import assert from "node:assert/strict";
import { shipped } from "../../support/shipped.ts";
import { InputError } from "../../../server/src/input-error.ts";
import { methodNamed } from "../../../server/src/model/methods.ts";
import { trainModel } from "../../../server/src/model/model.ts";
import { decodeModel, encodeModel } from "../../../server/src/model/store/model-file.ts";
import { PUBLISHED_METHODS, parseMethod } from "../../../server/src/model/published/method-spec.ts";
import { shortSamples, undersample } from "../../../server/src/model/published/samples.ts";
import { concept, kitchen, kitchenPapers, LEAVES, paperOn } from "../../support/kitchen.ts";

const trainingSet = (examples, taxonomy = kitchen) => ({
  taxonomy,
  language: "en",
  seed: 1,
  examples,
});
const train = (method, examples) => trainModel(method, trainingSet(examples), shipped);
const keysOf = ({ chosen }) => chosen.map((index) => kitchen.concepts[index].key).sort();
const chosenBy = (model, ...keys) => keysOf(model.classifier.predict(paperOn(...keys)));

describe("the published methods", () => {
  const papers = kitchenPapers(32);

  for (const method of [...PUBLISHED_METHODS, "santos+chi2=8+local", "path+svm+df=40"]) {
    it(`${method} finds each leaf, at any depth, from its model file`, () => {
      const model = decodeModel(encodeModel(train(method, papers)), "the model", shipped);
      for (const leaf of LEAVES) {
        const { suggestions } = model.rank(paperOn(leaf));
        const recommended = suggestions.filter((cls) => cls.recommended).map(({ id }) => id);
        assert.deepEqual(recommended, [concept(leaf).id]);
        assert.equal(suggestions[0].id, concept(leaf).id);
        assert.ok(suggestions.every(({ probability }) => probability >= 0 && probability <= 1));
      }
    });

    it(`${method} copes with one paper, and with a text of unknown words`, () => {
      const model = train(method, papers.slice(0, 1));
      const { probabilities } = model.classifier.predict({ ...paperOn(), title: "zebra quartz" });
      assert.ok(probabilities.every((probability) => probability >= 0 && probability <= 1));
      assert.ok(probabilities[concept("rye").index] > 0);
    });
  }

  it("follow several branches, unless they keep to one path", () => {
    const mixed = kitchenPapers(12, [...LEAVES, "cake+herbs"]);
    for (const method of ["br+svm", "lp+svm", "mlknn=5"]) {
      assert.deepEqual(chosenBy(train(method, mixed), "cake", "herbs"), ["cake", "herbs"], method);
    }
    assert.equal(chosenBy(train("langie", mixed), "cake", "herbs").length, 1);
  });

  it("stop at an inner concept where papers did", () => {
    const general = kitchenPapers(12, [...LEAVES, "baking"]);
    for (const method of ["langie", "question-domain", "santos", "br+svm"]) {
      const model = train(method, general);
      assert.deepEqual(chosenBy(model, "baking"), ["baking"], method);
      assert.deepEqual(chosenBy(model, "cake"), ["cake"], method);
    }
  });

  it("select terms once at the top, or anew at each parent", () => {
    const termsAtBread = (method) => {
      const { stems, nodes } = train(method, papers).data.params;
      const { terms } = nodes.find(({ parent }) => parent === concept("bread").id);
      return Array.from(terms, (term) => stems[term]).sort();
    };
    assert.deepEqual(termsAtBread("ig=8"), ["apron", "chef", "kitchen", "recip"]);
    assert.equal(
      termsAtBread("ig=8+local").join(" "),
      "boil carawai dens poppi pumpernickel ring sesam sour",
    );
  });

  it("work on a flat list", () => {
    const labels = (paper) => [paper.labels[0].startsWith("garden") ? "Design" : "Theory"];
    const examples = papers.map((paper) => ({ ...paper, labels: labels(paper) }));
    const model = trainModel("santos", trainingSet(examples, shipped.schemes.terms), shipped);
    assert.equal(model.rank(paperOn("roses")).suggestions[0].id, "Design");
  });

  it("refuse papers that give nothing to learn", () => {
    const scrap = { ...paperOn("rye"), title: "On rye" };
    assert.throws(() => train("question-domain", [scrap]), InputError);
  });
});

describe("naive Bayes along one path", () => {
  it("learns in two steps what it learns in one, new words and branches too", () => {
    const method = methodNamed("path+nb+min-count=1");
    const first = kitchenPapers(5, ["rye", "cake"]);
    const second = kitchenPapers(3, ["cake", "bagel", "roses"]);
    const early = method.train(trainingSet(first));
    const before = structuredClone(early);
    const stepwise = method.open(method.extend(early, trainingSet(second)), trainingSet([]));
    const atOnce = method.open(method.train(trainingSet([...first, ...second])), trainingSet([]));
    for (const paper of LEAVES.map((leaf) => paperOn(leaf))) {
      assert.deepEqual(stepwise.predict(paper), atOnce.predict(paper));
    }
    assert.deepEqual(keysOf(stepwise.predict(paperOn("roses"))), ["roses"]);
    assert.deepEqual(early, before);
  });

  it("is the only method that offers to", () => {
    const incremental = PUBLISHED_METHODS.filter((name) => methodNamed(name).extend);
    assert.deepEqual(incremental, ["question-domain"]);
  });

  it("derives short samples, without repeats and scraps", () => {
    const paper = {
      ...paperOn("rye"),
      title: "Dark sour bread",
      keywords: ["oven", "flour", "salt"],
      abstract: "The dark, sour breads. It is good. Does yeast like warm milk?",
    };
    const samples = shortSamples(trainingSet([paper]));
    assert.deepEqual(
      samples.map(({ stems }) => stems.join(" ")),
      ["dark sour bread", "oven flour salt", "yeast warm milk"],
    );
    assert.ok(samples.every(({ concepts }) => concepts[0] === concept("rye")));
  });

  it("cuts each class to the size of the median one", () => {
    const classes = [1, 4, 50].flatMap((size, cls) => Array(size).fill([cls]));
    const kept = undersample({ classCount: 3, classes }, 1).map((row) => classes[row][0]);
    assert.equal(kept.sort().join(""), "011112222");
  });
});

describe("a method's name", () => {
  it("gives its parts in any order and case, over a preset", () => {
    assert.deepEqual(parseMethod("Santos + chi2=200 + NB"), parseMethod("nb+lp+chi2=200"));
    assert.deepEqual(parseMethod("knn").learner, { name: "knn", value: 5 });
    assert.equal(parseMethod("santos+mlknn=30").strategy.value, 30);
  });

  for (const [name, why] of Object.entries({
    svn: /"svn" is not a known part.*santos.*rocchio/,
    constructor: /"constructor" is not a known part/,
    "": /"" is not a known part/,
    "br+lp": /either br or lp/,
    "nb=2": /nb takes no value/,
    "knn=0": /knn needs a number above 0/,
    "knn=1e9": /at most 1000/,
    "ig=2.5": /ig needs a whole number/,
    "mlknn+svm": /mlknn takes no learner/,
    "svm+local": /local needs ig, chi2 or df/,
  })) {
    it(`"${name}" is refused, with the reason`, () => {
      assert.throws(
        () => methodNamed(name),
        (error) => error instanceof InputError && why.test(error.message),
      );
    });
  }
});
