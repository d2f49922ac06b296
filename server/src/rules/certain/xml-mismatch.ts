import type { Entry, Paper } from "../../paper/paper.ts";
import type { Concept } from "../../taxonomy/taxonomy.ts";
import { choiceLike, candidatesOf, weightOf, WEIGHTS, type Claim } from "../claims.ts";
import type { Fix } from "../finding.ts";
import { removal, revision } from "../fixes.ts";
import { rebuildFixes } from "../rebuilding.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { formWording, nameOf } from "../wording.ts";

type Known = Claim & { readonly concept: Concept };

export const xmlMismatch: Rule = {
  code: "xml-mismatch",
  severity: "warning",
  certain: true,
  summary: "The XML and \\ccsdesc disagree, or one of them is missing.",
  explanation: `The PDF prints \`\\ccsdesc\`, and ACM's Digital Library indexes the XML. The class never compares them.
In Word, the two are the printed line and the Comments property.
In a draft, missing XML is reported as information.`,
  howToFix: `The missing one is built from the other. That is certain unless a printed label stands for several ids.
Where the two disagree, you choose which is right.`,
  example: { latex: String.raw`\ccsdesc[500]{Software and its engineering~Compilers}` },

  *check(context) {
    const { paper, declarations } = context;
    const claims = context.claims.filter(({ scheme }) => scheme === "ccs2012");
    const { span } = declarations.find((d) => d.scheme === "ccs2012" && d.entries.length > 0) ?? {};
    if (!span) return;
    const { printed: print, xmlPlace, xmlObstacle } = formWording(paper);
    if (!claims.some(({ printed }) => printed)) {
      yield {
        message: `There is XML, but no concept is printed. Write them in ${print} too.`,
        span,
        fixes: rebuildFixes(context, `Write ${print} from the XML`, "certain", claims),
      };
    } else if (claims.some(({ xml }) => xml)) {
      yield* disagreements(context, claims);
    } else if (paper.dialect.needsXml) {
      yield {
        message: `These concepts have no XML, which ACM needs for indexing. Write them in ${xmlPlace} too.${xmlObstacle ? ` ${xmlObstacle}` : ""}`,
        span,
        severity: paper.draft ? "information" : undefined,
        fixes: rebuildFixes(context, `Write the XML from ${print}`, "certain", claims),
      };
    }
  },
};

/** Where the XML and `\ccsdesc` say different things. Only the author knows which is right. */
function* disagreements(context: RuleContext, claims: readonly Claim[]): Iterable<Report> {
  const known = claims.filter((claim): claim is Known => !!claim.concept);
  const paired = known.filter(({ xml, printed }) => xml && printed);
  for (const claim of paired) yield* twoWeights(context.paper, claim);
  // A concept that both forms have, and one of them twice, is a repeat.
  const agreed = new Set(paired.map(({ concept }) => concept));
  const single = known.filter(({ concept }) => !agreed.has(concept));
  const [inXml, ...moreInXml] = single.filter(({ xml }) => xml);
  const [printed, ...morePrinted] = single.filter(({ xml }) => !xml);
  if (inXml && printed && moreInXml.length + morePrinted.length === 0) {
    yield exchanged(context.paper, inXml, printed);
  } else {
    for (const claim of single) yield unpaired(context, claim);
  }
}

function twoWeights(paper: Paper, { concept, xml, printed }: Known): Report[] {
  // A class that does not need the XML does not print weights, so its authors leave them out.
  if (!xml?.weight || !printed || !(printed.weight ?? paper.dialect.needsXml)) return [];
  const [inXml, inPrint] = [weightOf(xml), weightOf(printed)];
  if (inXml === inPrint || !WEIGHTS.includes(inXml) || !WEIGHTS.includes(inPrint)) return [];
  const setWeight = (remove: Entry, weight: number): Fix[] =>
    revision(paper, `Set the weight to ${weight} in both`, "candidate", [
      { remove, add: { concept, weight } },
    ]);
  return [
    {
      message: `${nameOf(concept)} has the weight ${inXml} in the XML and ${inPrint} in ${formWording(paper).printed}. Use the same weight in both.`,
      span: printed.weight?.span ?? printed.span,
      concept: concept.id,
      fixes: [...setWeight(xml, inPrint), ...setWeight(printed, inXml)],
    },
  ];
}

/** One form was changed, and the other was forgotten. */
function exchanged(paper: Paper, inXml: Known, printed: Known): Report {
  const keep = ({ entry, concept }: Known, other: Known): Fix[] =>
    revision(paper, `Use ${nameOf(concept)} in both`, "candidate", [
      { remove: other.entry, add: choiceLike(entry, concept) },
    ]);
  return {
    message: `The XML has ${nameOf(inXml.concept)} where ${formWording(paper).printed} has ${nameOf(printed.concept)}. Use one of them in both.`,
    span: printed.entry.span,
    concept: printed.concept.id,
    fixes: [...keep(printed, inXml), ...keep(inXml, printed)],
  };
}

function unpaired({ paper, schemes }: RuleContext, claim: Known): Report {
  const { concept, entry, xml } = claim;
  const { printed } = formWording(paper);
  const [has, lacks] = xml ? ["the XML", printed] : [printed, "the XML"];
  const additions = candidatesOf(claim, schemes).flatMap((candidate, _, all) => {
    const where = all.length > 1 ? `, under ${candidate.parent?.label ?? ""}` : "";
    const add = choiceLike(entry, candidate);
    return revision(paper, `Add it to ${lacks}${where}`, "candidate", [{ add }]);
  });
  return {
    message: `${nameOf(concept)} is in ${has} but not in ${lacks}. Add it to ${lacks}, or remove it from ${has}.`,
    span: entry.span,
    concept: concept.id,
    fixes: [...additions, ...removal(paper, `Remove it from ${has}`, "candidate", [entry])],
  };
}
