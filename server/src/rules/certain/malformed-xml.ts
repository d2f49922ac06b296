import { entriesOf } from "../../paper/declared.ts";
import type { Defect } from "../../paper/paper.ts";
import type { Claim } from "../claims.ts";
import { certainIf, overlaps, reportOf, sourceOf } from "../fixes.ts";
import { rebuildFixes } from "../rebuilding.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";

export const malformedXml: Rule = {
  code: "malformed-xml",
  severity: "error",
  certain: true,
  summary: "The CCSXML block is not valid XML.",
  explanation: `LaTeX skips the block, so the PDF looks right. The publisher's system reads it, and fails.`,
  howToFix: `Rebuild the XML from \`\\ccsdesc\` and from what can still be read of the block. The fix is certain if it keeps every id. Comments and other text in the block are kept as comments above it.`,
  example: {
    latex: String.raw`\begin{CCSXML}
<ccs2012>
<concept_id>10011007.10011006.10011041</concept_id>
<concept_desc>Software and its engineering~Compilers</concept_desc>
<concept_significance>500</concept_significance>
</concept>
</ccs2012>
\end{CCSXML}
\ccsdesc[500]{Software and its engineering~Compilers}`,
  },

  *check(context) {
    for (const defect of context.defects) {
      if (defect.code === "malformed-xml") yield report(context, defect);
    }
  },
};

function report(context: RuleContext, defect: Defect): Report {
  const { paper, declarations } = context;
  const blocks = declarations.filter(
    ({ form, span }) => form === "xml" && overlaps(span, defect.span),
  );
  const claims = context.claims.filter(({ scheme }) => scheme === "ccs2012");
  const ids = blocks.flatMap(({ span }) => sourceOf(paper, span).match(/\d{8}(\.\d{8})*/g) ?? []);
  const kept = new Set(claims.map(({ concept }) => concept?.id));
  const kind = certainIf(ids.every((id) => kept.has(id)) && printsNothingNew(context, claims));
  const own = reportOf(defect);
  return {
    ...own,
    fixes: [...own.fixes, ...rebuildFixes(context, "Rebuild the XML", kind, claims)],
    covers: entriesOf(blocks, "ccs2012"),
    supersedes: ["xml-mismatch", "missing-ccs"],
  };
}

/** Whether rebuilding prints nothing that the author took out of \ccsdesc. */
function printsNothingNew({ declarations }: RuleContext, claims: readonly Claim[]): boolean {
  const prints = entriesOf(declarations, "ccs2012", "printed").length > 0;
  return !prints || claims.every(({ printed }) => printed);
}
