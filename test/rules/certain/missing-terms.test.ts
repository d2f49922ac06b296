import assert from "node:assert/strict";
import { tex } from "../../support/latex.ts";
import { assertClean, assertFinding, latex, RANKINGS, withFix } from "../fixture.ts";

const CATEGORY = tex`\category{D.3.4}{Programming Languages}{Processors}`;

describe("missing-terms", () => {
  it("offers the recommended terms and each of the others", async () => {
    const before = latex("sig-alternate", `«${CATEGORY}»`);
    const { fixes } = await assertFinding("missing-terms", {
      before,
      rankings: RANKINGS,
      fixes: [
        'recommended: Insert the recommended General Terms: "Languages" and "Verification"',
        'candidate: Insert "Languages" (40%)',
        'candidate: Insert "Verification" (40%)',
        'candidate: Insert "Theory" (40%)',
      ],
    });
    assert.match(
      withFix(before, fixes[0]),
      /\{Processors\}\s+\\terms\{Languages, Verification\}\n/,
    );
  });

  it("leaves alone a class where they are optional", () => assertClean(latex("sigchi", CATEGORY)));
});
