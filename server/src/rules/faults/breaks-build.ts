import { reportOf } from "../fixes.ts";
import type { Rule } from "../rule.ts";

export const breaksBuild: Rule = {
  code: "breaks-build",
  severity: "error",
  certain: true,
  summary: "The declaration is written so that the class fails.",
  explanation: `\`\\end{CCSXML}\` must stand alone on its line, with no spaces before it, and the block cannot stand in acmart's abstract or in a macro.
Otherwise there is no PDF, and LaTeX's error does not name the cause. Formatters often indent that line.
A command that the class does not define fails too.`,
  remedy: `Unindent the line or move the block. Both are certain.`,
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

  check: ({ defects }) => defects.filter(({ code }) => code === "breaks-build").map(reportOf),
};
