import { parse } from "csv-parse/sync";
import assert from "node:assert/strict";
import { authorsMessage } from "../../server/src/report/message.ts";
import { reviewCsv } from "../../server/src/report/review-csv.ts";
import { acmart, concepts, faultsOf, MISCASED } from "../cli/papers.ts";
import { pdf } from "../collect/pages.ts";
import { tex } from "../support/latex.ts";
import { run } from "../support/service.ts";

const reviewOf = async (text, options, name = "all/7/main.tex") =>
  (await run("check", { [name]: text }, ["all"], options)).results[0];
const INVENTED = tex`\ccsdesc[500]{Software and its engineering~Static analysis}`;
const SAMPLE = tex`\ccsdesc[500]{Do Not Use This Code~Generate the Correct Terms for Your Paper}`;

describe("the message to a paper's authors", () => {
  it("quotes the problem, at a place that they know", async () => {
    assert.match(
      authorsMessage(await reviewOf(acmart({ ccs: MISCASED }))),
      /^1\. ACM writes .*\n {3}In main\.tex, line 17:\n {3}> \\ccsdesc.*compilers\}$/m,
    );
  });

  it("lists an entry that is not in the scheme as declared", async () => {
    const review = await reviewOf(acmart({ ccs: INVENTED }));
    assert.deepEqual(
      review.declared.map(({ label, unknown }) => [label, unknown]),
      [["Software and its engineering → Static analysis", true]],
    );
    assert.match(authorsMessage(review), /declares:\n- .*Static analysis \(not in ACM's scheme\)/);
  });

  for (const [what, ccs, require] of [
    ["no concepts", ""],
    ["a wrong label", MISCASED],
    ["an invented concept", INVENTED],
    ["a template's sample", SAMPLE],
    ["a repeated block", `${concepts()}\n${concepts()}`],
    ["a whole area", tex`\ccsdesc[900]{Software and its engineering}`],
    ["1998 codes", tex`\category{D.3.4}{Programming Languages}{Processors}[Compilers]`],
    ["too few concepts", concepts(), 3],
  ]) {
    it(`has a block that corrects ${what}`, async () => {
      const review = await reviewOf(acmart({ ccs }), { require });
      const [{ text }] = review.correction.blocks;
      assert.ok(authorsMessage(review).includes(text));
      assert.deepEqual(faultsOf(await reviewOf(acmart({ ccs: text }), { require })), []);
    });
  }

  it("says which concepts a program chose, and takes none that only looks alike", async () => {
    const ccs = `${INVENTED}\n${tex`\ccsdesc[300]{Mathematics of computing~Mesh generators for AI}`}`;
    const { guessed } = (await reviewOf(acmart({ ccs }))).correction;
    assert.deepEqual(guessed, ["Software and its engineering → Automated static analysis"]);
  });

  it("gives no line for a PDF, and both a block and a line to paste", async () => {
    const printed = pdf("An Optimizing Compiler", "Software and its engineering -> Compiler.");
    const message = authorsMessage(await reviewOf(printed, {}, "all/7.pdf"));
    assert.match(message, /In 7\.pdf:\n {3}> .*Compiler/);
    assert.match(message, /→ Compilers\.?\n[^]*~Compilers\}/);
    assert.doesNotMatch(message, /line \d/);
  });

  it("stands once in the CSV, and only for a paper to correct", async () => {
    const ccs = `${INVENTED}\n${tex`\ccsdesc[7]{Networks~Routers}`}`;
    const reviews = [await reviewOf(acmart({ ccs })), await reviewOf(acmart({ ccs: concepts() }))];
    const rows = parse(reviewCsv(reviews, []), { columns: true, bom: true });
    assert.ok(rows.length > 2);
    assert.deepEqual(rows.map((row) => row.message_to_authors).filter(Boolean), [
      authorsMessage(reviews[0]),
    ]);
  });
});
