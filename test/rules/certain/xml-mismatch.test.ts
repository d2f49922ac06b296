import assert from "node:assert/strict";
import {
  acmart,
  assertClean,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  findingsIn,
  lipics,
  SEMANTICS,
  withFix,
  xml,
} from "../fixture.ts";

describe("xml-mismatch", () => {
  it("writes the XML from \\ccsdesc", () =>
    assertFinding("xml-mismatch", {
      before: acmart(`«${ccsdesc(COMPILERS, SEMANTICS)}»`),
      severity: "warning",
      fixes: ["certain: Write the XML from \\ccsdesc"],
      after: acmart(block(COMPILERS, SEMANTICS)),
    }));

  it("writes \\ccsdesc from the XML", () =>
    assertFinding("xml-mismatch", {
      before: acmart(`«${xml(COMPILERS, SEMANTICS)}»`),
      fixes: ["certain: Write \\ccsdesc from the XML"],
      after: acmart(block(COMPILERS, SEMANTICS)),
    }));

  it("is only information where a draft has no XML yet", () =>
    assertFinding("xml-mismatch", {
      before: acmart(`«${ccsdesc(COMPILERS)}»`, "anonymous"),
      severity: "information",
    }));

  it("asks which id is meant by a label that has two", async () => {
    const [{ fixes }] = await findingsIn(acmart(ccsdesc(entry("Interpreters"))));
    assert.deepEqual(
      fixes.map(({ kind }) => kind),
      ["candidate", "candidate"],
    );
    assert.notEqual(fixes[0].title, fixes[1].title);
  });

  it("offers to add or remove a concept that only the XML has", async () => {
    const before = acmart(`${xml(COMPILERS, SEMANTICS)}\n\n${ccsdesc(COMPILERS)}`);
    const [{ fixes }] = await findingsIn(before);
    assert.deepEqual(
      fixes.map((fix) => [fix.kind, withFix(before, fix)]),
      [
        ["candidate", acmart(block(COMPILERS, SEMANTICS))],
        ["candidate", acmart(block(COMPILERS))],
      ],
    );
  });

  it("adds a concept that only \\ccsdesc has", () =>
    assertFinding("xml-mismatch", {
      before: acmart(`${block(COMPILERS)}\n«${ccsdesc(SEMANTICS)}»`),
      fixes: ["candidate: Add it to the XML", "candidate: Remove it from \\ccsdesc"],
      after: acmart(block(COMPILERS, SEMANTICS)),
    }));

  it("is one finding where one form was changed and the other was not", async () => {
    const before = acmart(`${xml(COMPILERS)}\n\n«${ccsdesc(SEMANTICS)}»`);
    const { fixes } = await assertFinding("xml-mismatch", {
      before,
      after: acmart(block(SEMANTICS)),
    });
    assert.deepEqual(
      fixes.map(({ kind }) => kind),
      ["candidate", "candidate"],
    );
    assert.equal(withFix(before, fixes[1]), acmart(block(COMPILERS)));
  });

  it("offers either weight where the two differ", () =>
    assertFinding("xml-mismatch", {
      before: acmart(`${xml(COMPILERS)}\n\n${ccsdesc({ ...COMPILERS, weight: "«300»" })}`),
      fixes: [
        "candidate: Set the weight to 300 in both",
        "candidate: Set the weight to 500 in both",
      ],
      after: acmart(block({ ...COMPILERS, weight: 300 })),
    }));

  it("minds neither order, nor a default weight, nor absent XML where it is optional", async () => {
    await assertClean(acmart(`${xml(COMPILERS, SEMANTICS)}\n${ccsdesc(SEMANTICS, COMPILERS)}`));
    await assertClean(
      acmart(`${xml({ ...COMPILERS, weight: 100 })}\n\\ccsdesc{${COMPILERS.label}}`),
    );
    await assertClean(lipics(ccsdesc(COMPILERS)));
  });
});
