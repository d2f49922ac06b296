import assert from "node:assert/strict";
import { tex } from "../../support/latex.ts";
import {
  acmart,
  assertClean,
  assertFinding,
  block,
  COMPILERS,
  findingsIn,
  fixed,
  lipics,
} from "../fixture.ts";

describe("not-printed", () => {
  it("moves a block from after \\maketitle", async () => {
    const before = acmart("").replace("\\maketitle\n", `\\maketitle\n${block(COMPILERS)}\n`);
    assert.deepEqual(
      (await findingsIn(before)).map(({ code }) => code),
      ["not-printed"],
    );
    const after = await fixed(before);
    assert.ok(after.indexOf(block(COMPILERS)) < after.indexOf("\\maketitle"));
    await assertClean(after);
  });

  it("switches printing on, but in a draft only on request", async () => {
    const switched = (value, options) =>
      acmart(`${block(COMPILERS)}\n\\settopmatter{printccs=${value}}`, options);
    assert.equal(await fixed(switched(false)), switched(true));
    await assertFinding("not-printed", {
      before: switched(false, "review").replace("printccs=false", "«$&»"),
      severity: "information",
      fixes: ["candidate: Set printccs=true"],
    });
  });

  it("shortens a path whose end \\ccsdesc would lose", () =>
    assertFinding("not-printed", {
      before: lipics(tex`\ccsdesc[300]{Theory of computation~Logic~«Type theory»}`),
      after: lipics(tex`\ccsdesc[300]{Theory of computation~Type theory}`),
    }));

  it("is the only finding about General Terms that the class ignores", async () => {
    const findings = await findingsIn(acmart(`${block(COMPILERS)}\n\\terms{design, Gardening}`));
    assert.deepEqual(
      findings.map(({ code }) => code),
      ["not-printed"],
    );
  });
});
