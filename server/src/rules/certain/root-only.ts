import { isBelow, type Concept } from "../../taxonomy/taxonomy.ts";
import type { Claim } from "../claims.ts";
import type { Fix } from "../finding.ts";
import { replacements } from "../fixes.ts";
import type { Rule, RuleContext } from "../rule.ts";
import { nameOf } from "../wording.ts";

export const rootOnly: Rule = {
  code: "root-only",
  severity: "warning",
  certain: true,
  summary: "Only a top-level area is named.",
  explanation: `An area is one of the top-level branches of the scheme, and tells a reader little.`,
  howToFix: `Choose a concept within the area. The fixes offer the model's suggestions, or else the area's direct children.`,
  example: { class: "lipics-v2021", latex: String.raw`\ccsdesc[500]{Theory of computation}` },

  *check(context) {
    for (const claim of context.claims) {
      const { scheme, concept: area } = claim;
      if (!area || area.parent || scheme === "terms") continue;
      yield {
        message: `${nameOf(area)} is a whole area. Choose a more specific concept.`,
        span: claim.entry.span,
        concept: area.id,
        fixes: narrowingFixes(context, claim, area),
        covers: claim.entries,
      };
    }
  },
};

/** The fixes that put a concept within the area in its place. */
export function narrowingFixes(
  { paper, schemes, rankings }: RuleContext,
  claim: Claim,
  area: Concept,
): Fix[] {
  const { assessments = [], suggestions = [], abstention } = rankings[claim.scheme] ?? {};
  const narrower = assessments.find(({ id }) => id === area.id)?.narrower ?? [];
  const suggested = (abstention ? [] : [narrower, suggestions].flat())
    .flatMap(({ id }) => schemes[claim.scheme].get(id) ?? [])
    .filter((concept) => isBelow(concept, area));
  return replacements(paper, claim, suggested.length > 0 ? suggested : area.children);
}
