import { MarkupKind } from "vscode-languageserver";
import { percent } from "../../amounts.ts";
import { schemes } from "../../node/shipped.ts";
import type { Assessment } from "../../model/ranking.ts";
import { choiceOf } from "../../rules/claims.ts";
import { convert } from "../../taxonomy/crosswalk.ts";
import { displayName, lineage } from "../../taxonomy/taxonomy.ts";
import { claimsAt, labelOf, supportOf, type Named } from "../concepts.ts";
import type { Feature } from "../feature.ts";
import { escaped } from "../render/markdown.ts";
import { touches } from "../workspace/ranges.ts";

const MOST_SIBLINGS = 8;

/** A lead, which stands out, and what follows it. Both are plain text. */
type Paragraph = readonly [lead: string, text: string];

export const hover: Feature = ({ connection, client, papers, opinions }) => {
  const markdown =
    client.capabilities.textDocument?.hover?.contentFormat?.[0] === MarkupKind.Markdown;
  connection.onHover(async ({ textDocument, position }) => {
    const open = await papers.find(textDocument.uri);
    if (!open) return null;
    const pointer = open.ranges.span(open.uri, { start: position, end: position });
    const [claim] = claimsAt(open.paper, pointer);
    const entry = claim?.entries.find(({ span }) => touches(span, pointer));
    if (!claim || !entry) return null;
    const assessments = opinions.now(open)[claim.scheme]?.assessments;
    const paragraphs = describe(
      claim,
      assessments?.find(({ id }) => id === claim.concept.id),
    );
    const value = paragraphs
      .map(([lead, text]) =>
        markdown ? `**${escaped(lead)}** ${escaped(text)}` : `${lead} ${text}`,
      )
      .join("\n\n");
    const kind = markdown ? MarkupKind.Markdown : MarkupKind.PlainText;
    return { contents: { kind, value }, range: open.ranges.range(entry.span) };
  });
  return { hoverProvider: true };
};

function describe({ concept, entry, scheme }: Named, assessment?: Assessment): Paragraph[] {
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
  const [counterpart] = convert(choiceOf(entry, concept), other, schemes);
  if (counterpart) {
    const words = [displayName(counterpart.concept), ...(counterpart.descriptors ?? [])].join(": ");
    paragraphs.push([`In CCS ${other.slice(3)}:`, `${words} (model-labelled)`]);
  }
  return paragraphs;
}
