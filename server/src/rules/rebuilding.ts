import { entriesOf } from "../paper/declared.ts";
import type { Entry, Paper } from "../paper/paper.ts";
import { planDeclare, type EditPlan } from "../paper/plan.ts";
import type { Concept } from "../taxonomy/taxonomy.ts";
import { choiceLike, candidatesOf, weightOf, WEIGHTS, type Claim } from "./claims.ts";
import type { Fix } from "./finding.ts";
import { fixOf, menuName } from "./fixes.ts";
import { spellingsOf } from "./labels.ts";
import type { RuleContext } from "./rule.ts";

/** Whether a declaration stands under a conditional, which writing them all again might undo. */
export const hasConditionals = ({ declarations }: Paper): boolean =>
  declarations.some(({ conditional }) => conditional);

/** Whether writing the claim again keeps all that its entries say. */
function isLossless({ concept, entries, entry }: Claim): boolean {
  return entries.every(
    (it) =>
      (it.labels.length === 0 || (!!concept && !!spellingsOf(it, concept))) &&
      weightOf(it) === weightOf(entry) &&
      WEIGHTS.includes(weightOf(it)),
  );
}

/**
 * Writes the whole 2012 declaration again from these claims. There is no such fix while one names
 * no concept, and there is one for each id where a printed label stands for several. It is certain
 * only if it loses nothing but the `removable` entries.
 */
export function rebuildFixes(
  { paper, schemes }: RuleContext,
  title: string,
  kind: Fix["kind"],
  claims: readonly Claim[],
  removable: ReadonlySet<Entry> = new Set(),
): Fix[] {
  const kept = new Set(claims.map(({ concept }) => concept));
  if (kept.size === 0 || kept.has(undefined)) return [];
  const write = (ambiguous?: Claim, candidate?: Concept): EditPlan => {
    const choices = claims.flatMap((claim) => {
      const concept = claim === ambiguous ? candidate : claim.concept;
      return concept ? choiceLike(claim.entry, concept) : [];
    });
    return planDeclare(paper, ["ccs2012"], choices);
  };
  const open = claims.find((claim) => candidatesOf(claim, schemes).length > 1);
  if (open) {
    return candidatesOf(open, schemes).flatMap((candidate, _, all) =>
      fixOf(`${title}, with ${menuName(candidate, all)}`, "candidate", write(open, candidate)),
    );
  }
  const lossless =
    claims.every(isLossless) &&
    !hasConditionals(paper) &&
    entriesOf(paper.declarations, "ccs2012").every(
      (it) => removable.has(it) || kept.has(it.concept),
    );
  return fixOf(title, lossless ? kind : "candidate", write());
}
