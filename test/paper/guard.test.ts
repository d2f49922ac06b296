import assert from "node:assert/strict";
import { planDeclare, planRevise } from "../../server/src/paper/plan.ts";
import { acmart, block, COMPILERS, read, SEMANTICS, verdictOn } from "../rules/fixture.ts";
import { choice, tex, uriOf } from "../support/latex.ts";

const PAPER = acmart(`${block(COMPILERS, SEMANTICS)} % agreed\n\\keywords{proofs}`);

/** A repair that replaces every match, and claims to leave the concepts alone. */
const replacing = (pattern, text) => ({
  changes: [],
  edits: [...PAPER.matchAll(pattern)].map(({ 0: old, index }) => ({
    uri: uriOf("main.tex"),
    start: index,
    end: index + old.length,
    text,
  })),
});

describe("the guard", () => {
  it("gives the paper as it reads after an edit that does what it planned", async () => {
    const plan = planDeclare(await read(PAPER), ["ccs2012"], [choice("Parsers", 300)]);
    const { paper } = await verdictOn(PAPER, plan);
    assert.deepEqual(
      paper.declarations.map(({ entries }) => entries.map((it) => it.concept.label)),
      [["Parsers"], ["Parsers"]],
    );
  });

  for (const [harm, plan, reason] of [
    ["splits \\title from its argument", replacing(/(?<=\\title)/g, "\\relax"), /change the title/],
    ["changes the abstract", replacing(/correct\./g, ""), /change the abstract/],
    ["changes the keywords", replacing(/proofs/g, "x"), /change the keywords/],
    [
      "loses a concept",
      replacing(/\\begin\{CCSXML[^]*Compilers\}/g, ""),
      /"Compilers" would be missing/,
    ],
    [
      "adds a concept",
      replacing(/(?=\\keywords)/g, tex`\ccsdesc{Networks}`),
      /"Networks" by mistake/,
    ],
    ["changes a weight", replacing(/300/g, "100"), /"Semantics" would have the wrong relevance/],
    ["drops a comment", replacing(/% agreed/g, ""), /delete the comment "% agreed"/],
    ["passes a limit", replacing(/<ccs2012>/g, "<a>".repeat(200)), /could not be read.*limit/],
  ]) {
    it(`refuses an edit that ${harm}`, async () => {
      assert.match((await verdictOn(PAPER, plan)).refusal, reason);
    });
  }

  it("refuses a concept that the class cannot print", async () => {
    const plan = planRevise(await read(PAPER), [{ add: choice("Design") }]);
    assert.match((await verdictOn(PAPER, plan)).refusal, /"Design" would be missing/);
  });

  it("refuses a new list while an unread include may hold one", async () => {
    const source = acmart(tex`\input{../shared/ccs}`);
    const plan = planDeclare(await read(source), ["ccs2012"], [choice("Parsers")]);
    assert.match((await verdictOn(source, plan)).refusal, /"\.\.\/shared\/ccs" may already hold/);
  });
});
