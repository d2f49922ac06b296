import type { Paper } from "../paper/paper.ts";
import type { Correction, Review } from "../report/review.ts";
import type { CheckOptions } from "../rules/check.ts";
import { correctedChoices } from "../rules/corrected.ts";
import { displayName } from "../taxonomy/taxonomy.ts";
import { toRef } from "./authoring/concepts.ts";
import { pasteForms } from "./authoring/forms.ts";
import type { Host } from "./ports.ts";

/** What a paper's authors can paste to correct its concepts, in the forms that they may need. */
export function correctionOf(
  host: Host,
  paper: Paper,
  origin: Review["origin"],
  options: CheckOptions,
): Correction | undefined {
  const choices = correctedChoices(paper, options);
  if (choices.length === 0) return undefined;
  const { latex, xml, line } = pasteForms(host, choices.map(toRef), paper.dialect);
  const is2012 = choices.some(({ concept }) => concept.scheme === "ccs2012");
  const action = paper.declarations.length > 0 ? "replace the old concepts with" : "add";
  const inLatex = { lead: `In LaTeX, ${action} this block:`, text: latex };
  const asText = { lead: `In Word or Markdown, ${action} this line:`, text: line };
  const inForm = { lead: "In the submission form, enter this:", text: is2012 ? xml : line };
  const isLatex = paper.dialect.latexBlock !== undefined;
  const forSource = isLatex ? [inLatex] : [asText, inLatex];
  const own = paper.declarations.flatMap(({ entries }) => entries.map((it) => it.concept?.key));
  return {
    blocks: origin === "record" ? [inForm] : forSource,
    guessed: choices.flatMap(({ concept }) =>
      own.includes(concept.key) ? [] : displayName(concept),
    ),
  };
}
