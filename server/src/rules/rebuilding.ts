import { entriesOf } from "../paper/declared.ts";
import type { Entry, Paper } from "../paper/paper.ts";
import { planDeclare, type EditPlan } from "../paper/plan.ts";
import type { Concept } from "../taxonomy/taxonomy.ts";
import { choiceOf, meaningsOf, weightOf, WEIGHTS, type Claim } from "./claims.ts";
import type { Fix } from "./finding.ts";
import { fixOf, menuName } from "./fixes.ts";
import { spellingsOf } from "./labels.ts";
import type { Subject } from "./rule.ts";

/** Whether a declaration stands under a conditional, which writing them all afresh might undo. */
export const hasBranches = ({ declarations }: Paper): boolean =>
  declarations.some(({ conditional }) => conditional);

/** Whether writing the claim afresh keeps all that its entries say. */
function isSound({ concept, entries, entry }: Claim): boolean {
  return entries.every(
    (twin) =>
      (twin.labels.length === 0 || (!!concept && !!spellingsOf(twin, concept))) &&
      weightOf(twin) === weightOf(entry) &&
      WEIGHTS.includes(weightOf(twin)),
  );
}

/**
 * Writes the whole 2012 declaration afresh from these claims. There is no such fix while one names
 * no concept, and there is one for each id where a printed label stands for several. It is certain
 * only if it loses nothing but the `spare` entries.
 */
export function rebuilding(
  { paper, schemes }: Subject,
  title: string,
  kind: Fix["kind"],
  claims: readonly Claim[],
  spare: ReadonlySet<Entry> = new Set(),
): Fix[] {
  const kept = new Set(claims.map(({ concept }) => concept));
  if (kept.size === 0 || kept.has(undefined)) return [];
  const write = (settled?: Claim, meaning?: Concept): EditPlan => {
    const choices = claims.flatMap((claim) => {
      const concept = claim === settled ? meaning : claim.concept;
      return concept ? choiceOf(claim.entry, concept) : [];
    });
    return planDeclare(paper, ["ccs2012"], choices);
  };
  const open = claims.find((claim) => meaningsOf(claim, schemes).length > 1);
  if (open) {
    return meaningsOf(open, schemes).flatMap((meaning, _, all) =>
      fixOf(`${title}, with ${menuName(meaning, all)}`, "candidate", write(open, meaning)),
    );
  }
  const lossless =
    claims.every(isSound) &&
    !hasBranches(paper) &&
    entriesOf(paper.declarations, "ccs2012").every((it) => spare.has(it) || kept.has(it.concept));
  return fixOf(title, lossless ? kind : "candidate", write());
}
