import type { Written } from "../../paper/paper.ts";
import { byLabels, resolve } from "../../taxonomy/lookup.ts";
import { nearest, sharedSteps, speltLike } from "../../taxonomy/nearest.ts";
import type { Concept, Taxonomy } from "../../taxonomy/taxonomy.ts";
import { labelsOf, pathKey, type Claim } from "../claims.ts";
import { certainIf, removal, replacements } from "../fixes.ts";
import { labelSpan } from "../labels.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { asWritten, nameOf, quote } from "../wording.ts";

const OFFERED = 3;

export const unknownConcept: Rule = {
  code: "unknown-concept",
  severity: "warning",
  certain: true,
  summary: "A concept, id or code is not in the scheme.",
  explanation: `The classes print any text, but only ACM's own concepts are indexed.
A 1998 subject descriptor of your own is allowed, and is not reported.`,
  howToFix: `Choose one of the nearest real concepts, or remove the entry.
The fix is certain where a real label has a made-up id, or where \`\\ccsdesc\` misspells what the XML names.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[300]{Software and its engineering~Static analysis}`,
  },

  *check(context) {
    for (const claim of context.claims) {
      if (claim.scheme === "terms") continue;
      const taxonomy = context.schemes[claim.scheme];
      const id = claim.entries.map((entry) => entry.id).find((id) => id && !isReal(taxonomy, id));
      if (id ?? namesNothing(claim)) yield report(context, claim, id);
    }
  },
};

/** A wrong label that is printed as it stands beside a real id is left to wrong-label. */
function namesNothing({ xml, printed, entries }: Claim): boolean {
  const isSameInBoth = xml?.concept && printed && pathKey(xml) === pathKey(printed);
  return !isSameInBoth && entries.some(({ concept }) => !concept);
}

/** A 1998 code may have any case, spaces and a full stop. A 2012 id is read by machines, so it is exact. */
function isReal(taxonomy: Taxonomy, { text }: Written): boolean {
  return taxonomy.scheme === "ccs1998"
    ? resolve(taxonomy, text.replaceAll(". ", ".")).length > 0
    : !!taxonomy.get(text.trim());
}

function report({ paper, schemes }: RuleContext, claim: Claim, id: Written | undefined): Report {
  const entry = claim.entries.findLast(({ concept }) => !concept) ?? claim.entry;
  const taxonomy = schemes[claim.scheme];
  const labels = labelsOf(entry);
  // Many concepts share a label such as "Miscellaneous", and the code tells which one is meant.
  const named = byLabels(taxonomy, labels).sort(
    (a, b) => sharedSteps(b, id?.text) - sharedSteps(a, id?.text),
  );
  const paired = claim.concept ? [claim.concept] : [];
  const misspelled =
    !id &&
    paired.some(({ key }) => speltLike(taxonomy, labels, OFFERED).some((it) => it.key === key));
  const known = named.length > 0 ? named : misspelled ? paired : [];
  // A 1998 label such as "General" says too little to overrule a code.
  const certain = known.length > 0 && claim.scheme === "ccs2012";
  const guesses = (): Concept[] => [
    ...named,
    ...paired,
    ...nearest(taxonomy, labels, OFFERED, id?.text),
    ...validParts(taxonomy, labels, id),
  ];
  const options = certain ? known : [...new Set(guesses())];
  const [best] = options;

  const year = claim.scheme === "ccs2012" ? "2012" : "1998";
  const byId = id && (named.length > 0 || claim.scheme === "ccs1998" || labels.length === 0);
  const isUncoded = claim.scheme === "ccs1998" && !entry.id && named.length > 0;
  const reason = isUncoded ? "has no code" : `is not a CCS ${year} concept`;
  const problem = byId
    ? `${quote(id.text)} is not a CCS ${year} ${year === "2012" ? "id" : "code"}.`
    : `${labels.length > 0 ? asWritten(entry) : "An empty entry"} ${reason}.`;
  const advice = best
    ? `Did you mean ${nameOf(best)}${byId && certain ? `, whose id is ${best.id}` : ""}?`
    : "Search for a concept that fits, or remove it.";
  return {
    message: `${problem} ${advice}`,
    span: byId ? id.span : labelSpan(entry),
    fixes: [
      ...replacements(paper, claim, options.slice(0, OFFERED + 2), certainIf(certain)),
      ...(certain ? [] : removal(paper, "Remove it", "candidate", claim.entries)),
    ],
    covers: claim.entries,
  };
}

/** The real parts of a made-up path or id: its last label under another area, and its deepest step. */
function validParts(taxonomy: Taxonomy, labels: string[], id: Written | undefined): Concept[] {
  const deepest = 6;
  const steps = id?.text.split(".", deepest) ?? [];
  const byId = steps.map((_, depth) => taxonomy.get(steps.slice(0, depth + 1).join(".")));
  const path = labels.slice(0, deepest);
  const byPath = path.map((_, depth) => byLabels(taxonomy, path.slice(0, depth + 1))[0]);
  const elsewhere = byLabels(taxonomy, labels.slice(-1)).slice(0, 1);
  return [elsewhere, byPath, byId].flatMap(
    (found) => found.findLast((concept) => concept?.parent) ?? [],
  );
}
