import assert from "node:assert/strict";
import { tex } from "../../support/latex.ts";
import {
  acmart,
  assertClean,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  lipics,
  SEMANTICS,
  sigAlternate,
  xml,
} from "../fixture.ts";

describe("unknown-concept", () => {
  it("offers the nearest real concepts", async () => {
    const { fixes } = await assertFinding("unknown-concept", {
      before: lipics(tex`\ccsdesc[300]{«Software and its engineering~Static analysis»}`),
      message: /is not a CCS 2012 concept\. Did you mean ".*Automated static analysis"\?/,
      after: lipics(tex`\ccsdesc[300]{Software and its engineering~Automated static analysis}`),
    });
    assert.ok(fixes.every(({ kind }) => kind === "candidate"));
    assert.equal(fixes.at(-1).title, "Remove it");
  });

  it("corrects a made-up id beside a real label", () =>
    assertFinding("unknown-concept", {
      before: acmart(block({ ...COMPILERS, id: "«10011007.10011006.10099999»" })),
      fixes: ['certain: Change to "Software and its engineering → Compilers"'],
      after: acmart(block(COMPILERS)),
    }));

  it("corrects a slip in \\ccsdesc by the XML", () =>
    assertFinding("unknown-concept", {
      before: acmart(
        `${xml(COMPILERS)}\n\n\\ccsdesc[500]{«Software and its engineering~Compliers»}`,
      ),
      fixes: ['certain: Change to "Software and its engineering → Compilers"'],
      after: acmart(block(COMPILERS)),
    }));

  it("leaves another topic in \\ccsdesc to the author, though the XML's concept covers it", async () => {
    const { fixes } = await assertFinding("unknown-concept", {
      before: acmart(
        `${xml(COMPILERS)}\n\n\\ccsdesc[500]{«Software and its engineering~Register allocation»}`,
      ),
      after: acmart(block(COMPILERS)),
    });
    assert.ok(fixes.every(({ kind }) => kind === "candidate"));
  });

  it("is one finding for a concept that is made up in both forms", () => {
    const made = {
      id: "10011007.10099999",
      label: "Software and its engineering~Qxzzy",
      weight: 500,
    };
    return assertFinding("unknown-concept", {
      before: acmart(
        `${xml(SEMANTICS, made)}\n\n${ccsdesc(SEMANTICS, { ...made, label: `«${made.label}»` })}`,
      ),
      fixes: ["candidate: Remove it"],
      after: acmart(block(SEMANTICS)),
    });
  });

  it("offers the real codes near a made-up one", () =>
    assertFinding("unknown-concept", {
      before: sigAlternate(tex`\category{«D.3.9»}{Programming Languages}{Processors}[Compilers]`),
      message: /^"D.3.9" is not a CCS 1998 code/,
      after: sigAlternate(tex`\category{D.3.4}{Programming Languages}{Processors}[Compilers]`),
    }));

  it("takes the code's nearest of the many concepts with one label", () =>
    assertFinding("unknown-concept", {
      before: sigAlternate(tex`\category{«D.2.99»}{Software}{Miscellaneous}`),
      message: /Did you mean "D\.2\.m /,
      after: sigAlternate(tex`\category{D.2.m}{Software Engineering}{Miscellaneous}`),
    }));

  it("allows an implicit descriptor", () =>
    assertClean(sigAlternate(tex`\category{H.2.3}{Database Management}{Languages}[SQL]`)));
});
