import { labelKey } from "../../taxonomy/lookup.ts";
import { lineage, type Concept } from "../../taxonomy/taxonomy.ts";
import { weightOf, type Claim } from "../claims.ts";
import { certainIf, menuName, removal } from "../fixes.ts";
import type { Rule } from "../rule.ts";
import { nameOf } from "../wording.ts";

export const redundantConcept: Rule = {
  code: "redundant-concept",
  severity: "hint",
  certain: true,
  summary: "A concept is repeated, or is declared together with a narrower one.",
  explanation: `A concept implies all those above it, and ACM asks for the most specific one that fits.
A 1998 code may be repeated with other descriptors.`,
  howToFix: `Remove it. That is certain only for an exact repeat.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[500]{Theory of computation~Logic}
\ccsdesc[500]{Theory of computation~Type theory}`,
  },

  *check({ paper, declarations, claims: all }) {
    // Only one branch of a conditional is typeset.
    const optional = new Set(declarations.flatMap((d) => (d.conditional ? d.entries : [])));
    const claims = all.filter(({ entry }) => !optional.has(entry));
    const descendants = new Map<Concept, Concept>();
    for (const { concept } of claims) {
      if (!concept?.parent) continue;
      for (const ancestor of lineage(concept.parent)) descendants.set(ancestor, concept);
    }
    const firsts = new Map<string, Claim>();
    for (const claim of claims) {
      const { concept, entry, entries } = claim;
      if (!concept) continue;
      // A 1998 descriptor may stand in the place of the last label.
      const words = claim.scheme === "ccs1998" ? [...entry.labels, ...entry.descriptors] : [];
      const key = [concept.key, ...words.map(({ text }) => labelKey(text))].join();
      const first = firsts.get(key);
      const descendant = entry.descriptors.length === 0 ? descendants.get(concept) : undefined;
      if (!first) firsts.set(key, claim);
      const reason = first
        ? `is already declared${twinOf(concept, first)}`
        : descendant && `is already covered by the narrower ${nameOf(descendant)}`;
      if (!reason) continue;
      const exact = first?.concept === concept && weightOf(first.entry) === weightOf(entry);
      yield {
        message: `${nameOf(concept)} ${reason}. Remove it.`,
        span: entry.span,
        concept: concept.id,
        fixes: removal(paper, `Remove ${nameOf(concept)}`, certainIf(exact), entries),
        covers: entries,
      };
    }
  },
};

/** A concept can stand under several parents, and in several areas. */
function twinOf(concept: Concept, { concept: twin = concept }: Claim): string {
  return twin === concept
    ? ""
    : ` as ${menuName(twin, [twin, concept])}, which is the same concept`;
}
