import { entriesOf } from "../../paper/declared.ts";
import { insertions, whyNoInsertion } from "../insertion.ts";
import type { Rule } from "../rule.ts";

export const missingTerms: Rule = {
  code: "missing-terms",
  severity: "warning",
  certain: true,
  relaxedInDraft: true,
  summary: "The class requires General Terms, but the paper declares none.",
  explanation: `The 1998 scheme has 16 General Terms, such as Algorithms and Performance, which say what kind of work a paper is.`,
  howToFix: `Insert the recommended terms, or any one of the top five. \`fix --insert\` writes the recommended ones.`,
  example: {
    class: "sig-alternate",
    latex: String.raw`\category{D.3.4}{Programming Languages}{Processors}`,
  },

  *check(context) {
    const { paper, rankings } = context;
    if (!paper.dialect.requires.includes("terms")) return;
    if (entriesOf(paper.declarations, "terms").length > 0) return;
    const advice = whyNoInsertion(paper, rankings, "terms") ?? "Add the terms that describe it.";
    yield {
      message: `The class prints General Terms, and the paper declares none. ${advice}`,
      span: entriesOf(paper.declarations, "ccs1998").at(-1)?.span ?? paper.anchor,
      fixes: insertions(paper, context, ["terms"]),
    };
  },
};
