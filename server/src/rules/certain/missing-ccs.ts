import { counted } from "../../amounts.ts";
import { claimsOf } from "../claims.ts";
import { insertions, whyNoInsertion } from "../insertion.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { SCHEME_NAMES } from "../wording.ts";

export const missingCcs: Rule = {
  code: "missing-ccs",
  severity: "warning",
  certain: true,
  relaxedInDraft: true,
  summary: "The class or the venue requires concepts, but the paper declares none, or too few.",
  explanation: `ACM and Dagstuhl index a paper by its concepts, and ask for them with the final version.
A class that has no place for concepts, or acmart with \`nonacm\`, is not reported.
A Markdown paper whose venue is unknown gets only a hint.
With the setting \`require\`, or \`check --require\`, every paper must declare that many concepts, whatever its class.`,
  howToFix: `Insert the recommended set, or any one of the top five suggestions, in the class's own syntax and place.
\`fix --insert\` writes the recommended set.
Nothing is offered without a title or an abstract, for placeholder text, or while an included file that was not read may hold concepts.`,

  *check(context) {
    const { paper, rankings, require } = context;
    const { scheme, requires, conceptsAreOptional } = paper.dialect;
    const declares = paper.declarations.some((d) => d.scheme !== "terms" && d.entries.length > 0);
    const required = !!require || requires.some((wanted) => wanted !== "terms");
    if (declares) yield* tooFew(context);
    if (declares || !(required || conceptsAreOptional)) return;
    const due = required && paper.draft && !require ? " The final version will need them." : "";
    const advice = require
      ? `Add at least ${counted(require, "concept")}.`
      : (whyNoInsertion(paper, rankings) ?? "Add the concepts that describe it.");
    yield {
      message: `The paper declares no ${SCHEME_NAMES[scheme]}.${due} ${advice}`,
      span: paper.anchor,
      severity: required ? undefined : "hint",
      fixes: insertions(paper, context),
      supersedes: ["missing-terms"],
    };
  },
};

/** An entry that names no concept counts, since its own finding asks to correct it. */
function tooFew({ paper, schemes, require = 0 }: RuleContext): Report[] {
  if (require < 2) return [];
  const claims = claimsOf(paper.declarations, schemes).filter(({ scheme }) => scheme !== "terms");
  const count = new Set(claims.map((claim) => claim.concept?.key ?? claim)).size;
  const [first] = claims;
  if (!first || count >= require) return [];
  const message = `The paper declares ${counted(count, "concept")}, and at least ${require} are required. Add ${require - count} more.`;
  return [{ message, span: first.entry.span, fixes: [] }];
}
