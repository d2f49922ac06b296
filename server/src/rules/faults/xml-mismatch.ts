import type { Entry } from "../../paper/paper.ts";
import type { Concept } from "../../taxonomy/taxonomy.ts";
import { choiceOf, meaningsOf, weightOf, WEIGHTS, type Claim } from "../claims.ts";
import { rebuilding, removal, revision } from "../fixes.ts";
import type { Report, Rule, Subject } from "../rule.ts";
import { nameOf } from "../wording.ts";

export const xmlMismatch: Rule = {
  code: "xml-mismatch",
  severity: "warning",
  certain: true,
  summary: "The XML and \\ccsdesc disagree, or one that the class needs is absent.",
  explanation: `The PDF prints \`\\ccsdesc\`, and ACM's Digital Library indexes the XML. The class never compares them.
Absent XML is only information in a draft.`,
  remedy: `An absent form is built from the other. That is certain unless a printed label stands for several ids.
Where the two disagree, you choose which is right.`,
  example: { latex: String.raw`\ccsdesc[500]{Software and its engineering~Compilers}` },

  *check(subject) {
    const { paper, declarations } = subject;
    const claims = subject.claims.filter(({ scheme }) => scheme === "ccs2012");
    const { span } = declarations.find((d) => d.scheme === "ccs2012" && d.entries.length > 0) ?? {};
    if (!span) return;
    if (!claims.some(({ printed }) => printed)) {
      yield {
        message: "The XML has no \\ccsdesc beside it, so no concept is printed. Add one for each.",
        span,
        fixes: rebuilding(subject, "Write \\ccsdesc from the XML", "certain", claims),
      };
    } else if (claims.some(({ xml }) => xml)) {
      for (const claim of claims) yield* disagreements(subject, claim);
    } else if (paper.dialect.needsXml) {
      yield {
        message: "There is no CCSXML block, which ACM needs for indexing. Add it.",
        span,
        severity: paper.draft ? "information" : undefined,
        fixes: rebuilding(subject, "Write the XML from \\ccsdesc", "certain", claims),
      };
    }
  },
};

function disagreements(subject: Subject, claim: Claim): Report[] {
  const { concept, xml, printed } = claim;
  if (!concept) return [];
  if (!xml || !printed) return [unpaired(subject, claim, concept)];
  const weights = [weightOf(xml), weightOf(printed)] as const;
  // A class that does not need the XML does not print weights, so its authors leave them out.
  const compared = xml.weight && (printed.weight ?? subject.paper.dialect.needsXml);
  if (!compared || weights[0] === weights[1] || !weights.every((w) => WEIGHTS.includes(w)))
    return [];
  const reweigh = (remove: Entry, weight: number): Report["fixes"] =>
    revision(subject.paper, `Weight it ${weight} in both`, "candidate", [
      { remove, add: { concept, weight } },
    ]);
  return [
    {
      message: `${nameOf(concept)} has the weight ${weights[0]} in the XML and ${weights[1]} in \\ccsdesc. Give it one weight.`,
      span: printed.weight?.span ?? printed.span,
      concept: concept.id,
      fixes: [...reweigh(xml, weights[1]), ...reweigh(printed, weights[0])],
    },
  ];
}

function unpaired({ paper, schemes }: Subject, claim: Claim, concept: Concept): Report {
  const { entry, xml } = claim;
  const [has, lacks] = xml ? ["the XML", "\\ccsdesc"] : ["\\ccsdesc", "the XML"];
  const additions = meaningsOf(claim, schemes).flatMap((meaning, _, all) => {
    const where = all.length > 1 ? `, under ${meaning.parent?.label ?? ""}` : "";
    const add = choiceOf(entry, meaning);
    return revision(paper, `Add it to ${lacks}${where}`, "candidate", [{ add }]);
  });
  return {
    message: `${nameOf(concept)} is in ${has} but not in ${lacks}. Add it there, or remove it here.`,
    span: entry.span,
    concept: concept.id,
    fixes: [...additions, ...removal(paper, `Remove it from ${has}`, "candidate", [entry])],
  };
}
