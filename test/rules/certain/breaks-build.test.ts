import assert from "node:assert/strict";
import {
  acmart,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  entry,
  findingsIn,
  fixed,
  latex,
  RANKINGS,
} from "../fixture.ts";

const old = (...entries) => latex("sig-alternate-05-2015", `${block(...entries)}\n\\printccsdesc`);

describe("breaks-build", () => {
  it("is the one finding for an area alone, which the old classes fail on", () => {
    const area = entry("Software and its engineering");
    const before = old(area).replace(ccsdesc(area), "«$&»");
    return assertFinding("breaks-build", { before, rankings: RANKINGS, after: old(COMPILERS) });
  });

  it("puts back the tilde that they need", async () => {
    const arrow = { ...COMPILERS, label: COMPILERS.label.replace("~", " → ") };
    assert.equal(await fixed(old(arrow)), old(COMPILERS));
  });

  it("unindents the end of the block, as an error even in a draft", async () => {
    const after = acmart(block(COMPILERS), "review");
    const before = after.replace("\\end{CCSXML}", "  \\end{CCSXML}");
    const findings = await findingsIn(before);
    assert.deepEqual(
      findings.map(({ code, severity }) => [code, severity]),
      [["breaks-build", "error"]],
    );
    assert.equal(await fixed(before), after);
  });
});
