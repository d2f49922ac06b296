import assert from "node:assert/strict";
import { shipped } from "../support/shipped.ts";
import { adaptModel } from "../../server/src/model/adaptation/adapt.ts";
import { decodeModel, encodeModel } from "../../server/src/model/store/model-file.ts";
import { resolve } from "../../server/src/taxonomy/lookup.ts";
import { kitchenModel, titled } from "../support/kitchen.ts";
import { NOT_COMPUTING, THIN_AREAS } from "./abstracts.ts";

const first = (model, text) => model.rank(text).suggestions[0];

describe("the default method, from scratch", () => {
  for (const papers of [1, 8]) {
    it(`learns from ${papers} papers a concept, and from the label of one that has none`, () => {
      const model = kitchenModel(papers, "default", ["rye", "cake", "frying", "roses"]);
      assert.equal(first(model, titled("Prune the thorns on a trellis")).id, "garden.roses");
      assert.equal(first(model, titled("Growing herbs")).id, "garden.herbs");
    });
  }

  it("gives the same bytes each time", () => {
    assert.deepEqual(encodeModel(kitchenModel()), encodeModel(kitchenModel()));
  });
});

describe("a model that is adapted", () => {
  const base = shipped.model("ccs2012");
  const idOf = (label) => resolve(base.taxonomy, label)[0].id;
  const chanceOf = (model, text, label) =>
    model.rank(text, { assess: [idOf(label)] }).assessments[0].probability;
  const fuzzing = (target) => titled(`Coverage-guided fuzzing finds crashes in ${target}`);
  const labelled = (text, label) => ({ ...text, id: text.title, labels: [idOf(label)] });
  const groupPapers = ["parsers", "kernels", "browsers", "databases", "firmware", "drivers"].map(
    (target) => labelled(fuzzing(target), "Reliability"),
  );

  it("learns a group's labels for its new papers, and forgets nothing on others", () => {
    const adapted = adaptModel(base, groupPapers);
    assert.ok(chanceOf(base, fuzzing("codecs"), "Reliability") < 0.1);
    assert.equal(first(adapted, fuzzing("codecs")).id, idOf("Reliability"));
    for (const paper of THIN_AREAS) assert.equal(first(adapted, paper).id, first(base, paper).id);
  });

  it("is stored without a copy of the shipped model, and answers the same when opened", () => {
    const adapted = adaptModel(base, groupPapers);
    const bytes = encodeModel(adapted);
    assert.ok(bytes.length < 100_000);
    assert.deepEqual(
      decodeModel(bytes, "adapted", shipped).rank(fuzzing("codecs")),
      adapted.rank(fuzzing("codecs")),
    );
  });

  it("no longer abstains on a field that the group writes in", () => {
    const terns = NOT_COMPUTING.find(({ title }) => title.includes("Terns"));
    const papers = ["Gulls", "Skuas", "Puffins"].map((bird) =>
      labelled({ ...terns, title: `Nesting Success of ${bird}` }, "Environmental sciences"),
    );
    const adapted = adaptModel(base, papers);
    assert.equal(first(adapted, terns).recommended, true);
    assert.equal(first(adapted, NOT_COMPUTING[0]).recommended, false);
  });
});
