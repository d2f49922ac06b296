import assert from "node:assert/strict";
import { shipped } from "../support/shipped.ts";
import { search } from "../../server/src/model/inference/search.ts";
import { Taxonomy } from "../../server/src/taxonomy/taxonomy.ts";

const labels = (query, top = 1, scheme = "ccs2012") => {
  const model = shipped.model(scheme);
  return model.search(query, top).map(({ id }) => model.taxonomy.get(id).label);
};

describe("search", () => {
  for (const [way, query, label] of [
    ["its label, in any case", "RAY TRACING", "Ray tracing"],
    ["its label without the accent", "grobner bases", "Gröbner bases and other special bases"],
    ["its number", "10011041", "Compilers"],
    ["one of ACM's synonyms", "bit-rate reduction", "Data compression"],
    ["a missing letter", "machine lerning", "Machine learning"],
    ["swapped letters", "compliers", "Compilers"],
    ["the start of a word", "recomm", "Recommender systems"],
    ["a question", "how do I keep passwords safe?", "Authentication"],
  ]) {
    it(`finds a concept by ${way}`, () => assert.deepEqual(labels(query), [label]));
  }

  it("finds a concept by a phrase that shares no word with it", () => {
    assert.ok(
      labels("making builds faster", 5).includes(
        "Software configuration management and version control systems",
      ),
    );
  });

  it("finds a 1998 code with those below it, and a code by its descriptor", () => {
    assert.deepEqual(labels("h.3", 2, "ccs1998"), ["Information Storage and Retrieval", "General"]);
    const [{ id, descriptors }] = shipped.model("ccs1998").search("query formulation", 1);
    assert.deepEqual([id, descriptors], ["H.3.3", ["Query formulation"]]);
  });

  it("stems by each model's own language, where two models share a tree", () => {
    const taxonomy = new Taxonomy(shipped.schemes.ccs2012.outline);
    const { classifier } = shipped.model("ccs2012");
    const found = (language) => search(classifier, { taxonomy, language }, "compiling", 1)[0];
    found("pt");
    assert.deepEqual(found("en"), shipped.model("ccs2012").search("compiling", 1)[0]);
  });

  it("ends the list before the noise", () => {
    assert.ok(labels("LLM agents", 10).includes("Multi-agent systems"));
    assert.ok(!labels("LLM agents", 10).includes("Methodologies for EDA"));
    for (const noise of ["Copyrights", "Social and professional topics"])
      assert.ok(!labels("fairness", 10).includes(noise), noise);
  });

  it("keeps each concept whose label holds the words, however unlikely", () => {
    assert.ok(labels("neural networks", 25).includes("Cellular neural networks"));
    assert.ok(labels("security", 50).includes("Security and privacy"));
  });

  it("finds nothing for nonsense", () => {
    for (const query of ["zzzqqq", "", "the of", "?!"]) assert.deepEqual(labels(query, 5), []);
  });
});
