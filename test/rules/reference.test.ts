import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { ruleReference } from "../../scripts/rule-reference.ts";
import { ruleLink } from "../../server/src/lsp/render/rule-link.ts";
import { RULES } from "../../server/src/rules/rules.ts";
import { findingsIn, latex } from "./fixture.ts";

describe("the rule reference", () => {
  it("is current: `npx tsx scripts/rule-reference.ts` rewrites it", async () => {
    assert.equal(
      await readFile(new URL("../../docs/rules.md", import.meta.url), "utf8"),
      await ruleReference(),
    );
  });

  it("has an entry where each rule's link leads", async () => {
    for (const { code } of RULES) {
      const link = new URL(ruleLink(code));
      const lines = (await readFile(link, "utf8")).split("\n");
      assert.equal(lines[Number(/^#L(\d+)/.exec(link.hash)[1]) - 1], `### ${code}`);
    }
  });

  for (const { code, example } of RULES.filter(({ example }) => example)) {
    it(`shows an example of ${code} and of nothing else`, async () => {
      const findings = await findingsIn(latex(example.class ?? "acmart", example.latex));
      assert.deepEqual(
        findings.map((finding) => finding.code),
        [code],
      );
    });
  }
});
