import assert from "node:assert/strict";
import {
  acmart,
  assertFinding,
  block,
  ccsdesc,
  COMPILERS,
  fixed,
  lipics,
  xml,
} from "../fixture.ts";

const weighted = (weight) => ({ ...COMPILERS, weight });

describe("bad-weight", () => {
  for (const [written, meant] of [
    ["high", 500],
    ["1000", 500],
    ["250", 300],
  ]) {
    it(`takes ${written} for ${meant}, in both forms`, async () => {
      const before = acmart(`${xml(weighted(written))}\n\n${ccsdesc(weighted(`«${written}»`))}`);
      await assertFinding("bad-weight", { before });
      assert.equal(await fixed(before), acmart(block(weighted(meant))));
    });
  }

  it("takes the other form's weight", async () => {
    const before = acmart(`${xml(weighted(300))}\n\n«${ccsdesc(weighted(""))}»`);
    await assertFinding("bad-weight", { before, message: /^The weight is empty/ });
    assert.equal(await fixed(before), acmart(block(weighted(300))));
  });

  for (const written of ["400", "5"]) {
    it(`leaves ${written} to the author`, () =>
      assertFinding("bad-weight", {
        before: lipics(ccsdesc(weighted(`«${written}»`))),
        fixes: [500, 300, 100].map((weight) => `candidate: Set the weight to ${weight}`),
      }));
  }
});
