import { labelKey } from "../../taxonomy/lookup.ts";
import { nearest } from "../../taxonomy/nearest.ts";
import { labelsOf, pathKey } from "../claims.ts";
import { certainIf, removal, replacements } from "../fixes.ts";
import type { Rule } from "../rule.ts";
import { asWritten, listOf, nameOf } from "../wording.ts";

export const unknownTerm: Rule = {
  code: "unknown-term",
  severity: "warning",
  certain: true,
  summary: "A word is not one of the 16 General Terms.",
  explanation: `General Terms are a fixed list. Words of your own belong in the keywords.`,
  howToFix: `Choose a term with a similar spelling, or remove it. That is certain for the singular of a term, such as Algorithm.`,
  example: {
    class: "sig-alternate",
    latex: String.raw`\category{D.3.4}{Programming Languages}{Processors}
\terms{Languages, Experiments}`,
  },

  *check({ paper, schemes, claims }) {
    // Terms that the class ignores are reported whole, as not-printed.
    if (!paper.dialect.accepts.includes("terms")) return;
    for (const claim of claims) {
      if (claim.scheme !== "terms" || claim.concept) continue;
      const near = nearest(schemes.terms, labelsOf(claim.entry), 2);
      const singular = labelKey(near[0]?.label ?? "") === `${pathKey(claim.entry)}s`;
      const all = schemes.terms.concepts.map(({ label }) => label);
      const advice = near[0]
        ? `Did you mean ${nameOf(near[0])}?`
        : `Move it to the keywords, or use ${listOf(all, "disjunction")}.`;
      yield {
        message: `${asWritten(claim.entry)} is not a General Term. ${advice}`,
        span: claim.entry.span,
        fixes: [
          ...replacements(paper, claim, singular ? near.slice(0, 1) : near, certainIf(singular)),
          ...removal(paper, "Remove it", "candidate", claim.entries),
        ],
      };
    }
  },
};
