import { isBelow } from "../../taxonomy/taxonomy.ts";
import { replacements } from "../fixes.ts";
import type { Rule } from "../rule.ts";
import { nameOf } from "../wording.ts";

export const rootOnly: Rule = {
  code: "root-only",
  severity: "warning",
  certain: true,
  summary: "Only an area is named.",
  explanation: `An area is one of the top-level branches of the scheme, and tells a reader little. Classes older than acmart fail on it.`,
  remedy: `Choose a concept below it: those that the model suggests, or else the area's children.`,
  example: { class: "lipics-v2021", latex: String.raw`\ccsdesc[500]{Theory of computation}` },

  *check({ paper, schemes, rankings, claims }) {
    for (const claim of claims) {
      const { scheme, concept: area } = claim;
      if (!area || area.parent || scheme === "terms") continue;
      const { assessments = [], suggestions = [], abstention } = rankings[scheme] ?? {};
      const narrower = assessments.find(({ id }) => id === area.id)?.narrower ?? [];
      const suggested = (abstention ? [] : [narrower, suggestions].flat())
        .flatMap(({ id }) => schemes[scheme].get(id) ?? [])
        .filter((concept) => isBelow(concept, area));
      const example = suggested[0] ? `, such as "${suggested[0].label}"` : "";
      yield {
        message: `${nameOf(area)} is a whole area. Name a concept within it${example}.`,
        span: claim.entry.span,
        concept: area.id,
        fixes: replacements(paper, claim, suggested.length > 0 ? suggested : area.children),
        accountsFor: claim.entries,
      };
    }
  },
};
