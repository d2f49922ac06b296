import type { Assessment } from "../../model/ranking.ts";
import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { Claim } from "../claims.ts";
import type { RuleContext } from "../rule.ts";

/** Each claim that the model has assessed. A model that abstains has no opinions. */
export function* assessed({
  claims,
  rankings,
}: RuleContext): Iterable<[Claim, Concept, Assessment]> {
  for (const claim of claims) {
    const { concept } = claim;
    const ranking = rankings[claim.scheme];
    const assessment = ranking?.assessments.find(({ id }) => id === concept?.id);
    if (concept && assessment && !ranking?.abstention) yield [claim, concept, assessment];
  }
}
