import assert from "node:assert/strict";
import { tex } from "../../support/latex.ts";
import {
  acmart,
  assertClean,
  assertFinding,
  findingsIn,
  fixed,
  latex,
  lipics,
  markdown,
  ranking,
  RANKINGS,
  sigAlternate,
  suggestion,
  withFix,
} from "../fixture.ts";

const missing = async (source, options) => (await findingsIn(source, options))[0];

describe("missing-ccs", () => {
  it("offers the recommended set and each of the top five", () =>
    assertFinding("missing-ccs", {
      before: acmart("").replace("\\end{abstract}", "«$&»"),
      rankings: RANKINGS,
      severity: "warning",
      fixes: [
        'recommended: Insert the recommended CCS 2012 concepts: "Compilers" and "Program verification"',
        'candidate: Insert "Software and its engineering → Compilers" (80%)',
        'candidate: Insert "Theory of computation → Program verification" (40%)',
        'candidate: Insert "Theory of computation → Type theory" (40%)',
        'candidate: Insert "Software and its engineering → Parsers" (40%)',
        'candidate: Insert "Software and its engineering → Semantics" (40%)',
      ],
    }));

  it("gives a concept that is inserted alone the highest weight", async () => {
    const { fixes } = await missing(lipics(""), { rankings: RANKINGS });
    assert.match(
      withFix(lipics(""), fixes[3]),
      /\\ccsdesc\[500\]\{Theory of computation~Type theory\}/,
    );
  });

  it("is one finding for a 1998 class, whose fix writes descriptors and General Terms", async () => {
    const before = latex("sig-alternate");
    const [finding, ...others] = await findingsIn(before, { rankings: RANKINGS });
    assert.deepEqual([finding.code, others], ["missing-ccs", []]);
    const after = withFix(before, finding.fixes[0]);
    assert.ok(after.includes(tex`\category{D.3.4}{Programming Languages}{Processors}[Compilers]`));
    assert.ok(after.includes(tex`\terms{Languages, Verification}`));
  });

  it("keeps the General Terms that the author wrote", async () => {
    const after = await fixed(sigAlternate("", "Security"), { rankings: RANKINGS });
    assert.match(after, /\\category\{D\.3\.4\}[^]*\\terms\{Security\}/);
  });

  it("says why the model abstains, and guesses nothing", async () => {
    const abstention = "There is too little text: write a title or an abstract first.";
    const rankings = { ccs2012: { ...RANKINGS.ccs2012, abstention } };
    const { message, fixes } = await missing(acmart(""), { rankings });
    assert.ok(message.endsWith(abstention));
    assert.deepEqual(fixes, []);
  });

  it("is information in a draft, and a hint in plain Markdown", async () => {
    assert.equal((await missing(acmart("", "review"))).severity, "information");
    assert.equal((await missing(markdown(""))).severity, "hint");
  });

  it("leaves alone what needs no concepts", async () => {
    await assertClean(acmart("", "nonacm"));
    await assertClean(latex("llncs"));
    await assertClean({ "README.md": "# A compiler\n\nRun `make`.\n" });
  });

  it("never writes an area or a retired code, whatever is recommended", async () => {
    const suggestions = [
      suggestion("D", { recommended: true }, "ccs1998"),
      suggestion("D.2.10", { recommended: true }, "ccs1998"),
      suggestion("D.3.4", {}, "ccs1998"),
    ];
    const rankings = { ccs1998: ranking({ suggestions }) };
    const { fixes } = await missing(latex("sigplanconf"), { rankings });
    assert.deepEqual(
      fixes.map(({ title }) => title),
      [
        'Insert the recommended CCS 1998 categories: "D.3.4 Processors"',
        'Insert "D.3.4 Processors" (40%)',
      ],
    );
  });
});
