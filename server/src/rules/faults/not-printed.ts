import { meaningsOf } from "../claims.ts";
import { replacements, reportOf } from "../fixes.ts";
import { isCcsdesc } from "../labels.ts";
import type { Rule } from "../rule.ts";
import { quote } from "../wording.ts";

export const notPrinted: Rule = {
  code: "not-printed",
  severity: "warning",
  certain: true,
  waitsForFinal: true,
  summary: "A concept is declared where or how the PDF will not show it.",
  explanation: `LaTeX gives no error for concepts after \`\\maketitle\`, under \`printccs=false\`, or without the \`\\printccsdesc\` that older classes need.
acmart ignores \`\\terms\`. And \`\\ccsdesc\` prints an area and one label, so the end of a longer path is lost.`,
  remedy: `Move the block, switch printing on, or shorten the path to its area and its last label. All are certain.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[500]{Theory of computation~Logic~Type theory}`,
  },

  *check({ paper, schemes, defects, claims }) {
    yield* defects.filter(({ code }) => code === "not-printed").map(reportOf);
    for (const claim of claims) {
      const { printed } = claim;
      const lost = printed?.labels.slice(2).at(-1);
      if (!printed?.concept || !lost || !isCcsdesc(paper, printed)) continue;
      yield {
        message: `\\ccsdesc prints only two labels, so ${quote(lost.text)} is lost. Write the area and the last label alone.`,
        span: lost.span,
        concept: printed.concept.id,
        fixes: replacements(paper, claim, meaningsOf(claim, schemes), "certain"),
      };
    }
  },
};
