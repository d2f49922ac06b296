import { disagreements } from "../disagreements.ts";
import { rebuildFixes } from "../rebuilding.ts";
import type { Rule } from "../rule.ts";

export const xmlMismatch: Rule = {
  code: "xml-mismatch",
  severity: "warning",
  certain: true,
  summary: "The XML and \\ccsdesc disagree, or one of them is missing.",
  explanation: `The PDF prints \`\\ccsdesc\`, and ACM's Digital Library indexes the XML. The class never compares them.
In a draft, missing XML is reported as information.`,
  howToFix: `The missing one is built from the other. That is certain unless a printed label stands for several ids.
Where the two disagree, you choose which is right.`,
  example: { latex: String.raw`\ccsdesc[500]{Software and its engineering~Compilers}` },

  *check(context) {
    const { paper, declarations } = context;
    const claims = context.claims.filter(({ scheme }) => scheme === "ccs2012");
    const { span } = declarations.find((d) => d.scheme === "ccs2012" && d.entries.length > 0) ?? {};
    if (!span) return;
    if (!claims.some(({ printed }) => printed)) {
      yield {
        message:
          "There is XML but no \\ccsdesc, so no concept is printed. Add a \\ccsdesc for each concept.",
        span,
        fixes: rebuildFixes(context, "Write \\ccsdesc from the XML", "certain", claims),
      };
    } else if (claims.some(({ xml }) => xml)) {
      yield* disagreements(context, claims);
    } else if (paper.dialect.needsXml) {
      yield {
        message:
          "These concepts have no XML, which ACM needs for indexing. Write them in a CCSXML block too.",
        span,
        severity: paper.draft ? "information" : undefined,
        fixes: rebuildFixes(context, "Write the XML from \\ccsdesc", "certain", claims),
      };
    }
  },
};
