import { percent } from "../../amounts.ts";
import type { Assessment } from "../../model/ranking.ts";
import { touches, type Span } from "../../paper/files.ts";
import { choiceLike } from "../../rules/claims.ts";
import type { Rankings } from "../../rules/rule.ts";
import { convert } from "../../taxonomy/crosswalk.ts";
import { displayName, lineage } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { claimsAt, labelOf, supportOf, type ResolvedClaim } from "./concepts.ts";
import type { Draft } from "./draft.ts";

const MOST_SIBLINGS = 8;

/** Both parts are plain text. */
type Paragraph = readonly [heading: string, text: string];

/** Describes the declared concept at a place. `rank` is called only if there is one. */
export function describeAt(
  host: Host,
  { paper }: Draft,
  place: Span,
  rank: () => Rankings,
): { span: Span; paragraphs: Paragraph[] } | undefined {
  const [claim] = claimsAt(host, paper, place);
  const entry = claim?.entries.find(({ span }) => touches(span, place));
  if (!claim || !entry) return undefined;
  const assessment = rank()[claim.scheme]?.assessments.find(({ id }) => id === claim.concept.id);
  return { span: entry.span, paragraphs: describe(host, claim, assessment) };
}

function describe(host: Host, claim: ResolvedClaim, assessment?: Assessment): Paragraph[] {
  const { schemes } = host.models;
  const { concept, entry, scheme } = claim;
  const { note, parent, retired } = concept;
  const name = labelOf(concept) + (retired ? " (retired)" : "");
  const paragraphs: Paragraph[] = [[name, note ? `— ${note} (model-written)` : ""]];
  if (parent) paragraphs.push(["Under:", lineage(parent).map(labelOf).join(" → ")]);
  if (assessment) {
    const words = supportOf(assessment)
      .evidence.map((word) => `“${word}”`)
      .join(", ");
    const support = percent(assessment.probability) + (words && `, from ${words}`);
    paragraphs.push(["Support in this paper:", support]);
  }

  const siblings = (parent?.children ?? schemes[scheme].areas)
    .filter((sibling) => sibling !== concept && !sibling.retired)
    .map(labelOf);
  const more = siblings.length - MOST_SIBLINGS;
  if (more > 1) siblings.splice(MOST_SIBLINGS, more, `and ${more} more`);
  if (siblings.length > 0) paragraphs.push(["Siblings:", siblings.join("; ")]);

  const other = scheme === "ccs2012" ? "ccs1998" : "ccs2012";
  const [counterpart] = convert(choiceLike(entry, concept), other, schemes);
  if (counterpart) {
    const words = [displayName(counterpart.concept), ...(counterpart.descriptors ?? [])].join(": ");
    paragraphs.push([`In CCS ${other.slice(3)}:`, `${words} (model-labelled)`]);
  }
  return paragraphs;
}
