import { RELEVANCE, type Written } from "../../paper/paper.ts";
import { weightOf, WEIGHTS, type Claim } from "../claims.ts";
import { certainIf, fixOf } from "../fixes.ts";
import type { Rule } from "../rule.ts";
import { quote } from "../wording.ts";

const NAMED = new Map([...RELEVANCE].map(([weight, name]) => [name, weight]));

export const badWeight: Rule = {
  code: "bad-weight",
  severity: "warning",
  certain: true,
  summary: "A weight is not 100, 300 or 500.",
  explanation: `The weights stand for low, medium and high relevance. A weight that is not a number stops LaTeX.`,
  howToFix: `Choose one of the three. The fix is certain if the XML or \`\\ccsdesc\` already has a valid weight, for \`high\`, \`medium\` and \`low\`, and for a number that is nearest to one of them.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[400]{Theory of computation~Type theory}`,
  },

  *check({ paper, claims }) {
    for (const claim of claims) {
      const bad = claim.entries.flatMap((entry) =>
        entry.weight && !WEIGHTS.includes(weightOf(entry)) ? entry.weight : [],
      );
      const marked = bad.at(-1);
      if (!marked) continue;
      const meant = intendedWeights(claim, bad);
      const problem = marked.text.trim()
        ? `${quote(marked.text)} is not a valid weight`
        : "The weight is empty";
      yield {
        message: `${problem}. Use 500 for high relevance, 300 for medium or 100 for low.`,
        span: marked.span.start < marked.span.end ? marked.span : claim.entry.span,
        concept: claim.concept?.id,
        fixes: [...new Set([...meant, ...WEIGHTS])].flatMap((weight) =>
          fixOf(
            `Set the weight to ${weight}`,
            certainIf(meant.length === 1 && weight === meant[0]),
            {
              edits:
                paper.dialect.writer && bad.map(({ span }) => ({ ...span, text: String(weight) })),
            },
          ),
        ),
      };
    }
  },
};

function intendedWeights({ entries }: Claim, bad: readonly Written[]): number[] {
  const valid = entries.filter((entry) => entry.weight && WEIGHTS.includes(weightOf(entry)));
  if (valid.length > 0) return valid.map(weightOf);
  const candidates = bad.flatMap(({ text }) => {
    const number = NAMED.get(text.trim().toLowerCase()) ?? Number(text);
    // A small number may mean high relevance, on a scale such as 1 to 5.
    if (!(number >= 50)) return WEIGHTS;
    const distance = Math.min(...WEIGHTS.map((weight) => Math.abs(weight - number)));
    return WEIGHTS.filter((weight) => Math.abs(weight - number) === distance);
  });
  return [...new Set(candidates)];
}
