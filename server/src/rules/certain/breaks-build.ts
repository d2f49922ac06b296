import { byPlace } from "../../paper/edit.ts";
import { candidatesOf } from "../claims.ts";
import { replacements, reportOf } from "../fixes.ts";
import type { Rule } from "../rule.ts";
import { narrowingFixes } from "./root-only.ts";

export const breaksBuild: Rule = {
  code: "breaks-build",
  severity: "error",
  certain: true,
  summary: "LaTeX fails on the declaration.",
  explanation: `\`\\end{CCSXML}\` must stand alone on its line, with no spaces before it, and the block cannot stand in acmart's abstract or in a macro.
Otherwise there is no PDF, and LaTeX's error does not name the cause. Formatters often indent that line.
A command that the class does not define fails too, and so does a \`\\ccsdesc\` with no tilde in the classes before acmart.`,
  howToFix: `Unindent the line, move the block, or rewrite the command for the class. All are certain. If only an area is named, choose a concept within it.`,
  example: {
    latex: String.raw`\begin{CCSXML}
  <ccs2012><concept>
    <concept_id>10011007.10011006.10011041</concept_id>
    <concept_desc>Software and its engineering~Compilers</concept_desc>
    <concept_significance>500</concept_significance>
  </concept></ccs2012>
  \end{CCSXML}
\ccsdesc[500]{Software and its engineering~Compilers}`,
  },

  *check(context) {
    for (const defect of context.defects.filter(({ code }) => code === "breaks-build")) {
      // The dialect has no repair for a \ccsdesc that lacks its tilde, where the concept decides.
      const claim = context.claims.find(
        ({ printed }) => printed && byPlace(printed.span, defect.span) === 0,
      );
      if (defect.repair || !claim?.concept) {
        yield reportOf(defect);
        continue;
      }
      const fixes = claim.concept.parent
        ? replacements(context.paper, claim, candidatesOf(claim, context.schemes), "certain")
        : narrowingFixes(context, claim, claim.concept);
      yield {
        ...reportOf(defect),
        fixes,
        covers: claim.entries,
        supersedes: ["xml-mismatch"],
      };
    }
  },
};
