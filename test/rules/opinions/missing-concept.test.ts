import assert from "node:assert/strict";
import { tex } from "../../support/latex.ts";
import {
  acmart,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  findingsIn,
  ranking,
  sigAlternate,
  suggestion,
  xml,
} from "../fixture.ts";

const missing = [
  suggestion("Type theory", { probability: 0.72, evidence: ["dependent types", "Coq"] }),
];
const rankings = { ccs2012: ranking({ missing }) };

describe("missing-concept", () => {
  it("gives its reason, and adds the concept to both forms", () =>
    assertFinding("missing-concept", {
      before: acmart(`${xml(COMPILERS)}\n\n«${ccsdesc(COMPILERS)}»`),
      rankings,
      message: /Type theory" \(72%, from "dependent types" and "Coq"\)/,
      after: acmart(block(COMPILERS, entry("Type theory", { weight: 300 }))),
    }));

  it("leaves a paper with no concepts to missing-ccs", async () => {
    assert.deepEqual(
      (await findingsIn(acmart(""), { rankings })).map(({ code }) => code),
      ["missing-ccs"],
    );
  });

  it("does not call a General Term what the paper is about", () =>
    assertFinding("missing-concept", {
      before: sigAlternate(tex`\category{D.3.4}{Programming Languages}{Processors}`, "«Design»"),
      rankings: { terms: ranking({ missing: [suggestion("Theory", {}, "terms")] }) },
      message: /^The General Term "Theory" seems to apply \(40%\)/,
    }));
});
