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
  fixed,
  lipics,
  SEMANTICS,
  xml,
} from "../fixture.ts";

describe("duplicate-block", () => {
  it("removes a repeated block", () =>
    assertFinding("duplicate-block", {
      before: acmart(`${block(COMPILERS)}\n\\keywords{compilers}\n«${xml(COMPILERS)}»`),
      fixes: ["certain: Remove the repeated block"],
      after: acmart(`${block(COMPILERS)}\n\\keywords{compilers}`),
    }));

  it("is one finding where both forms are repeated", async () => {
    const before = acmart(`${block(COMPILERS)}\n\\keywords{compilers}\n${block(COMPILERS)}`);
    assert.deepEqual(
      (await findingsIn(before)).map(({ code }) => code),
      ["duplicate-block"],
    );
    assert.equal((await fixed(before)).trim().match(/Compilers/g).length, 2);
  });

  it("merges blocks that differ", () =>
    assertFinding("duplicate-block", {
      before: acmart(`${block(COMPILERS)}\n«${xml(SEMANTICS)}»\n${ccsdesc(SEMANTICS)}`),
      fixes: ["certain: Merge the blocks"],
      after: acmart(block(COMPILERS, SEMANTICS)),
    }));

  it("does not choose between two weights", async () => {
    const before = acmart(
      `${block(COMPILERS)}\n${block(SEMANTICS, entry("Compilers", { weight: 100 }))}`,
    );
    assert.equal(await fixed(before), before);
  });

  it("never removes a block that is only included twice", async () => {
    const before = {
      "main.tex": acmart("\\input{ccs}\n\\input{ccs}"),
      "ccs.tex": block(COMPILERS),
    };
    const findings = await findingsIn(before);
    assert.deepEqual(
      findings.map(({ code, fixes }) => [code, fixes]),
      [["duplicate-block", []]],
    );
  });

  it("allows the same concepts in both branches of a conditional", () =>
    assertClean(
      acmart(`\\ifdefined\\long\n${block(COMPILERS)}\n\\else\n${block(COMPILERS)}\n\\fi`),
    ));

  it("allows different concepts in two runs of \\ccsdesc", () =>
    assertClean(lipics(`${ccsdesc(COMPILERS)}\n\\keywords{compilers}\n${ccsdesc(SEMANTICS)}`)));
});
