import { conceptDesc } from "../../paper/ccsxml.ts";
import { declared, entriesOf } from "../../paper/declared.ts";
import type { Paper } from "../../paper/paper.ts";
import type { AcmScheme, Concept } from "../../taxonomy/taxonomy.ts";
import type { Rule } from "../rule.ts";
import { listOf, nameOf } from "../wording.ts";

export const pdfMismatch: Rule = {
  code: "pdf-mismatch",
  severity: "warning",
  certain: true,
  summary: "A submission's PDF shows other concepts than its source declares.",
  explanation: `The publisher indexes the source, and readers see the PDF. They differ when the PDF was made from an older source.
They are compared when a folder holds both. In an author's own run this is only information, since the next build may settle it.`,
  howToFix: `Correct the source if it is wrong, and make the PDF again.`,

  *check({ paper, compiled }) {
    if (!compiled || paper.defects.length > 0) return;
    const { name, paper: pdf, isOwn } = compiled;
    const differences = [
      ["only the source has", onlyIn(paper, pdf)],
      ["only the PDF has", onlyIn(pdf, paper)],
    ] as const;
    const told = differences.flatMap(([lead, concepts]) =>
      concepts.length > 0 ? `${lead} ${listOf(concepts.map(nameOf), "conjunction")}` : [],
    );
    if (told.length === 0) return;
    yield {
      message: `The concepts in ${name} differ from the source: ${told.join(", and ")}. Make the PDF again from the final source.`,
      span: paper.declarations[0]?.span ?? paper.anchor,
      severity: isOwn ? "information" : undefined,
      fixes: [],
    };
  },
};

/** A page does not show which of a concept's parents was meant. */
const printedForm = (concept: Concept): string =>
  concept.scheme === "ccs2012" ? conceptDesc(concept) : concept.id;

function onlyIn(one: Paper, other: Paper): Concept[] {
  return (["ccs2012", "ccs1998"] satisfies AcmScheme[]).flatMap((scheme) => {
    // An entry that names no concept may be the very one, mistyped or misread.
    if (entriesOf(other.declarations, scheme).some(({ concept }) => !concept)) return [];
    const forms = new Set(declared(other, scheme).map(({ concept }) => printedForm(concept)));
    return declared(one, scheme).flatMap(({ concept }) =>
      forms.has(printedForm(concept)) ? [] : concept,
    );
  });
}
