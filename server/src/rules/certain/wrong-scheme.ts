import { entriesOf } from "../../paper/declared.ts";
import { planDeclare } from "../../paper/plan.ts";
import { conversions } from "../conversion.ts";
import { fixOf, overlaps } from "../fixes.ts";
import type { Rule } from "../rule.ts";
import { SCHEME_NAMES } from "../wording.ts";

export const wrongScheme: Rule = {
  code: "wrong-scheme",
  severity: "warning",
  certain: true,
  summary: "The paper uses the 1998 scheme but its class needs 2012, or the reverse.",
  explanation: `A class prints one scheme, and fails on the other or prints it wrongly.
This usually happens when a paper moves to another template.`,
  howToFix: `Convert with the table between the schemes, which is model-labelled. The fix is certain only if each entry has one clear match, and that match converts back to the entry.
\`ccs-lens convert\` lists the other matches. Where the paper also declares the right scheme, remove the wrong one.`,
  example: { latex: String.raw`\category{D.3.4}{Programming Languages}{Processors}[Compilers]` },

  *check(context) {
    const { paper, declarations, defects } = context;
    const { scheme: wanted, accepts } = paper.dialect;
    const used = wanted === "ccs2012" ? "ccs1998" : "ccs2012";
    const wrong = declarations.filter((d) => d.scheme === used && d.entries.length > 0);
    const marked = wrong.find(({ form }) => form === "printed") ?? wrong[0];
    if (!marked || accepts.includes(used)) return;
    const hasBoth = entriesOf(paper.declarations, wanted).length > 0;
    const advice = hasBoth ? "The paper has those too, so remove these." : "Convert them.";
    const remove = planDeclare(paper, [used], []);
    yield {
      message: `These are ${SCHEME_NAMES[used]}, but the class needs ${SCHEME_NAMES[wanted]}. ${advice}`,
      span: marked.span,
      fixes: hasBoth
        ? fixOf(`Remove the ${SCHEME_NAMES[used]}`, "candidate", remove)
        : conversions(context, used),
      covers: [
        ...entriesOf(wrong, used),
        ...defects.filter((defect) => wrong.some(({ span }) => overlaps(span, defect.span))),
      ],
    };
  },
};
