import assert from "node:assert/strict";
import {
  acmart,
  block,
  ccsdesc,
  COMPILERS,
  findingsIn,
  fixed,
  SEMANTICS,
  xml,
} from "../fixture.ts";

const broken = (text) => text.replace("<concept>\n", "");
const only = async (source) => {
  const findings = await findingsIn(source);
  assert.deepEqual(
    findings.map(({ code }) => code),
    ["malformed-xml"],
  );
  return findings[0];
};

describe("malformed-xml", () => {
  it("rebuilds the block", async () => {
    const whole = acmart(block(COMPILERS, SEMANTICS));
    assert.equal((await only(broken(whole))).severity, "error");
    assert.equal(await fixed(broken(whole)), whole);
  });

  it("is not also reported as a paper with no concepts", () =>
    only(acmart("\\begin{CCSXML}\n<ccs2012>\n<conc\n\\end{CCSXML}")));

  it("does not decide about a concept that only the block has", async () => {
    const before = acmart(`${broken(xml(COMPILERS, SEMANTICS))}\n\n${ccsdesc(COMPILERS)}`);
    assert.deepEqual(
      (await only(before)).fixes.map(({ kind }) => kind),
      ["candidate"],
    );
  });
});
