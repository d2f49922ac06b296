import { replacements } from "../fixes.ts";
import type { Rule } from "../rule.ts";
import { nameOf, reasonFor } from "../wording.ts";
import { assessed } from "./assessed.ts";

export const moreSpecific: Rule = {
  code: "more-specific",
  severity: "hint",
  certain: false,
  summary: "A narrower concept fits better than the declared concept.",
  explanation: `ACM asks for the most specific concept that fits. The message gives the narrower concept's probability and the paper's words that point to it.`,
  howToFix: `Replace the concept with the narrower one, at the same weight.`,

  *check(context) {
    const { paper, schemes, claims } = context;
    const declared = new Set(claims.map(({ concept }) => concept));
    for (const [claim, concept, { narrower }] of assessed(context)) {
      const below = narrower && schemes[claim.scheme].get(narrower.id);
      if (!below || declared.has(below)) continue;
      yield {
        message: `${nameOf(below)} is more specific than "${concept.label}", and seems to fit (${reasonFor(narrower)}). Consider it instead.`,
        span: claim.entry.span,
        concept: concept.id,
        fixes: replacements(paper, claim, [below]),
      };
    }
  },
};
