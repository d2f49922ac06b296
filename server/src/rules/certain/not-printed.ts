import { candidatesOf } from "../claims.ts";
import { certainIf, overlaps, replacements, reportOf, sourceOf } from "../fixes.ts";
import { isCcsdesc } from "../labels.ts";
import type { Rule } from "../rule.ts";
import { quote } from "../wording.ts";

export const notPrinted: Rule = {
  code: "not-printed",
  severity: "warning",
  certain: true,
  relaxedInDraft: true,
  summary: "A concept is declared, but the PDF will not show it.",
  explanation: `LaTeX gives no error for concepts after \`\\maketitle\`, under \`printccs=false\`, or without the \`\\printccsdesc\` that older classes need.
acmart ignores \`\\terms\`. And \`\\ccsdesc\` prints an area and one label, so the end of a longer path is lost.`,
  howToFix: `Move the block, switch printing on, or shorten the path to its area and its last label. All are certain, except that printing is not switched on in a draft.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[500]{Theory of computation~Logic~Type theory}`,
  },

  *check({ paper, schemes, defects, claims }) {
    for (const defect of defects.filter(({ code }) => code === "not-printed")) {
      // Authors often switch printing off in a draft on purpose.
      const isSwitch = !paper.declarations.some(({ span }) => overlaps(span, defect.span));
      yield reportOf(defect, certainIf(!(paper.draft && isSwitch)));
    }
    for (const claim of claims) {
      const { printed } = claim;
      const lost = printed?.labels.slice(2).at(-1);
      if (!printed?.concept || !lost || !isCcsdesc(paper, printed)) continue;
      // With arrows for tildes nothing is lost, and wrong-label reports it.
      if (sourceOf(paper, printed.span).split("~").length < 3) continue;
      yield {
        message: `\\ccsdesc prints only two labels, so ${quote(lost.text)} is lost. Write only the area and the last label.`,
        span: lost.span,
        concept: printed.concept.id,
        fixes: replacements(paper, claim, candidatesOf(claim, schemes), "certain"),
      };
    }
  },
};
