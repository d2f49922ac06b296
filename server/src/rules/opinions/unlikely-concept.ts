import { percent } from "../../amounts.ts";
import { areRelated } from "../../taxonomy/taxonomy.ts";
import { removal, replacements } from "../fixes.ts";
import type { Rule } from "../rule.ts";
import { nameOf } from "../wording.ts";
import { assessed } from "./assessed.ts";

const OFFERED = 3;

export const unlikelyConcept: Rule = {
  code: "unlikely-concept",
  severity: "information",
  certain: false,
  summary: "The text does not support a declared concept.",
  explanation: `The model finds little support in the title, abstract and keywords for the concept or for its branch.
A popular concept gets some support from any text, so it needs more than a rare one.
Such a concept is often left over from another paper. The model does not read the body, so it may be wrong.`,
  howToFix: `Replace it with one of the top suggestions, or remove it.`,

  *check(context) {
    const { paper, schemes, rankings, claims } = context;
    for (const [claim, concept, { unlikely, probability }] of assessed(context)) {
      if (!unlikely) continue;
      // A relative of another declared concept would only be redundant.
      const others = claims.flatMap((other) => (other === claim ? [] : (other.concept ?? [])));
      const better = (rankings[claim.scheme]?.suggestions ?? [])
        .flatMap(({ id }) => schemes[claim.scheme].get(id) ?? [])
        .filter(({ key }) => ![concept, ...others].some((it) => it.key === key))
        .filter((it) => !others.some((other) => areRelated(it, other)))
        .slice(0, OFFERED);
      const instead = better[0] ? `; ${nameOf(better[0])} is more likely` : "";
      yield {
        message: `${nameOf(concept)} has little support (${percent(probability)}) in the title, abstract and keywords. Check that it fits${instead}.`,
        span: claim.entry.span,
        concept: concept.id,
        fixes: [
          ...replacements(paper, claim, better),
          ...removal(paper, `Remove ${nameOf(concept)}`, "candidate", claim.entries),
        ],
        covers: claim.entries,
      };
    }
  },
};
