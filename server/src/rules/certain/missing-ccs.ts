import { insertions, whyNoInsertion } from "../insertion.ts";
import type { Rule } from "../rule.ts";
import { SCHEME_NAMES } from "../wording.ts";

export const missingCcs: Rule = {
  code: "missing-ccs",
  severity: "warning",
  certain: true,
  relaxedInDraft: true,
  summary: "The class requires concepts, but the paper declares none.",
  explanation: `ACM and Dagstuhl index a paper by its concepts, and ask for them with the final version.
A class that has no place for concepts, or acmart with \`nonacm\`, is not reported.
A Markdown paper whose venue is unknown gets only a hint.`,
  howToFix: `Insert the recommended set, or any one of the top five suggestions, in the class's own syntax and place.
\`fix --insert\` writes the recommended set.
Nothing is offered without a title or an abstract, for placeholder text, or while an included file that was not read may hold concepts.`,

  *check(context) {
    const { paper, rankings } = context;
    const { scheme, requires, invites } = paper.dialect;
    const declares = paper.declarations.some((d) => d.scheme !== "terms" && d.entries.length > 0);
    const required = requires.some((wanted) => wanted !== "terms");
    if (declares || !(required || invites)) return;
    const due = required && paper.draft ? " The final version will need them." : "";
    const advice = whyNoInsertion(paper, rankings) ?? "Add the concepts that describe it.";
    yield {
      message: `The paper declares no ${SCHEME_NAMES[scheme]}.${due} ${advice}`,
      span: paper.anchor,
      severity: required ? undefined : "hint",
      fixes: insertions(paper, context),
      supersedes: ["missing-terms"],
    };
  },
};
