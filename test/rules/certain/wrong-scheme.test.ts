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
  SEMANTICS,
  sigAlternate,
  suggestion,
  xml,
} from "../fixture.ts";

const CATEGORY = tex`\category{D.3.4}{Programming Languages}{Processors}[Compilers]`;

describe("wrong-scheme", () => {
  it("converts 1998 to 2012", () =>
    assertFinding("wrong-scheme", {
      before: acmart(`«${CATEGORY}»`),
      fixes: ['certain: Convert to "Compilers"'],
      after: acmart(block(COMPILERS)),
    }));

  it("converts 2012 to 1998", () =>
    assertFinding("wrong-scheme", {
      before: sigAlternate(`${xml(COMPILERS)}\n«${ccsdesc(COMPILERS)}»`),
      fixes: ['certain: Convert to "D.3.4 Processors"'],
      after: sigAlternate(CATEGORY),
    }));

  it("leaves a choice of counterparts to the author", () =>
    assertFinding("wrong-scheme", {
      before: acmart(tex`«\category{C.4}{Performance of Systems}{}»`),
      fixes: [
        'candidate: Convert to "Performance"',
        'candidate: Convert to "Network performance evaluation"',
        'candidate: Convert to "Dependable and fault-tolerant systems and networks"',
      ],
    }));

  it("does not coarsen a concept or drop an implicit descriptor unasked", async () => {
    for (const before of [
      sigAlternate(ccsdesc(entry("Mobile platform security"))),
      acmart(
        tex`\category{H.3.3}{Information Storage and Retrieval}{Information Search and Retrieval}[Lucene]`,
      ),
    ]) {
      const [{ fixes }] = await findingsIn(before);
      assert.deepEqual(
        fixes.map(({ kind }) => kind),
        ["candidate"],
      );
    }
  });

  it("says what a conversion would drop", () =>
    assertFinding("wrong-scheme", {
      before: acmart(`«${CATEGORY}\n\\category{D.9}{Gardening}{}»`),
      fixes: ['candidate: Convert to "Compilers", and remove "Gardening"'],
    }));

  it("lets the model choose where the counterpart is a whole area", () =>
    assertFinding("wrong-scheme", {
      before: acmart(
        tex`«\category{K.6.5}{Management of Computing and Information Systems}{Security and Protection}»`,
      ),
      rankings: {
        ccs2012: ranking({ suggestions: [suggestion("Compilers"), suggestion("Access control")] }),
      },
      fixes: ['candidate: Convert to "Access control"'],
    }));

  it("offers to remove the wrong scheme where the right one is there too", () =>
    assertFinding("wrong-scheme", {
      before: acmart(`${block(SEMANTICS)}\n«${CATEGORY}»`),
      fixes: ["candidate: Remove the CCS 1998 categories"],
      after: acmart(block(SEMANTICS)),
    }));
});
