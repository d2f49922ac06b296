import type { Paper } from "../../paper/paper.ts";
import { descriptorNamed } from "../../taxonomy/lookup.ts";
import type { Concept } from "../../taxonomy/taxonomy.ts";
import type { Claim } from "../claims.ts";
import { certainIf, replacements, revision } from "../fixes.ts";
import type { Report, Rule } from "../rule.ts";
import { listOf, nameOf, quote } from "../wording.ts";

export const retiredCode: Rule = {
  code: "retired-code",
  severity: "warning",
  certain: true,
  summary: "A 1998 code or subject descriptor is retired.",
  explanation: `The 1998 scheme keeps some codes of earlier versions only so that older papers can be found. New papers must not use them.`,
  howToFix: `Use the code's successor, or its parent if it has none. The fix is certain if ACM names exactly one successor. Remove a retired descriptor.`,
  example: {
    class: "lipics-v2016",
    latex: String.raw`\subjclass{D.2.10 Design}`,
  },

  *check({ paper, schemes, claims }) {
    for (const claim of claims) {
      const { concept, entry } = claim;
      if (!concept) continue;
      if (!concept.retired) {
        yield* retiredDescriptors(paper, claim, concept);
        continue;
      }
      const successors = (concept.successors ?? []).flatMap((id) => schemes.ccs1998.get(id) ?? []);
      const options = successors.length > 0 ? successors : [concept.parent ?? []].flat();
      yield {
        message: `${nameOf(concept)} is retired. Use ${listOf(options.map(nameOf), "disjunction")}.`,
        span: entry.id?.span ?? entry.span,
        concept: concept.id,
        fixes: replacements(paper, claim, options, certainIf(successors.length === 1)),
        covers: claim.entries,
      };
    }
  },
};

function* retiredDescriptors(paper: Paper, { entry }: Claim, concept: Concept): Iterable<Report> {
  for (const written of entry.descriptors) {
    if (!descriptorNamed(concept, written.text)?.retired) continue;
    const descriptors = entry.descriptors.filter((d) => d !== written).map(({ text }) => text);
    yield {
      message: `The descriptor ${quote(written.text)} of ${concept.id} is retired. Remove it, or choose another.`,
      span: written.span,
      concept: concept.id,
      fixes: revision(paper, "Remove the descriptor", "candidate", [
        { remove: entry, add: { concept, descriptors } },
      ]),
    };
  }
}
