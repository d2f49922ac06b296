import assert from "node:assert/strict";
import { tex } from "../../support/latex.ts";
import { assertFinding, fixed, sigAlternate } from "../fixture.ts";

const withTerms = (terms) =>
  sigAlternate(tex`\category{D.3.4}{Programming Languages}{Processors}`, terms);

describe("unknown-term", () => {
  it("offers the term that is spelt like it", () =>
    assertFinding("unknown-term", {
      before: withTerms("Languages, «Experiments»"),
      after: withTerms("Languages, Experimentation"),
    }));

  it("is certain only of a singular", async () => {
    const after = await fixed(withTerms("Algorithm, Experiments"));
    assert.equal(after, withTerms("Algorithms, Experiments"));
  });

  it("lists the terms where none is like it", () =>
    assertFinding("unknown-term", {
      before: withTerms("Languages, «Kubernetes», Theory"),
      message: /Move it to the keywords, or use Algorithms, .* or Verification\./,
      fixes: ["candidate: Remove it"],
      after: withTerms("Languages, Theory"),
    }));
});
