import { SCHEMES } from "../../taxonomy/taxonomy.ts";
import { revision } from "../fixes.ts";
import { choicesOf } from "../insertion.ts";
import type { Rule } from "../rule.ts";
import { reasonFor } from "../wording.ts";

export const missingConcept: Rule = {
  code: "missing-concept",
  severity: "information",
  certain: false,
  summary: "A likely concept is not declared.",
  explanation: `The model is confident of a concept, and the paper declares neither it nor a closely related one.
The message gives its probability and the paper's words that point to it.`,
  howToFix: `Add it, to both the XML and \`\\ccsdesc\`.`,

  *check({ paper, schemes, rankings, claims }) {
    for (const scheme of SCHEMES) {
      // With no concept of the author's to add to, another rule has already asked for some.
      const last = claims.findLast((claim) => claim.scheme === scheme);
      const ranking = rankings[scheme];
      if (!last || !ranking || ranking.abstention) continue;
      for (const suggestion of ranking.missing) {
        const changes = choicesOf([suggestion], scheme, schemes).map((add) => ({ add }));
        const guess =
          scheme === "terms"
            ? `The General Term "${suggestion.label}" seems to apply`
            : `The paper seems to be about "${suggestion.label}"`;
        yield {
          message: `${guess} (${reasonFor(suggestion)}). Consider adding it.`,
          span: last.entry.span,
          concept: suggestion.id,
          fixes: revision(paper, `Add "${suggestion.label}"`, "candidate", changes),
        };
      }
    }
  },
};
