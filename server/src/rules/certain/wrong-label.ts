import type { Entry, Paper } from "../../paper/paper.ts";
import { byLabels } from "../../taxonomy/lookup.ts";
import { nearest, speltLike } from "../../taxonomy/nearest.ts";
import { areaOf, type Concept } from "../../taxonomy/taxonomy.ts";
import { labelsOf, type Claim } from "../claims.ts";
import { certainIf, fixOf, replacements, sourceOf } from "../fixes.ts";
import { fitOf1998, isCcsdesc, labelSpan, spellingsOf } from "../labels.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";
import { asWritten, nameOf, quote } from "../wording.ts";

export const wrongLabel: Rule = {
  code: "wrong-label",
  severity: "warning",
  certain: true,
  summary: "A label's text or case does not match its id or code.",
  explanation: `A 2012 label is written exactly as ACM has it, and in \`\\ccsdesc\` as \`Area~Label\`.
For 1998 labels the letter case is ignored, because ACM itself varies it. Labels that are one level too high or too low are accepted if they fit the code.
Wrong case in a General Term is reported as information.`,
  howToFix: `Write ACM's label. That is certain for a mistake in case or spelling. Where the id names one concept and the label another, you choose.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[500]{Theory of computation~Type Theory}`,
  },

  *check(context) {
    for (const claim of context.claims) {
      const { concept } = claim;
      if (!concept || !context.paper.dialect.accepts.includes(claim.scheme)) continue;
      const report =
        mislabelled(context, claim, concept) ?? misspelled(context.paper, claim, concept);
      if (report) yield { ...report, concept: concept.id };
    }
  },
};

/** The labels are not this concept's. */
function mislabelled(context: RuleContext, claim: Claim, concept: Concept): Report | undefined {
  const { paper, schemes } = context;
  // In inexact text, only the letter case is reliable.
  if (paper.inexactText) return undefined;
  const fits = (entry: Entry): boolean =>
    claim.scheme === "ccs1998"
      ? fitOf1998(entry, concept) === "fits"
      : entry.labels.length === 0 || !!spellingsOf(entry, concept);
  const entry = claim.entries.findLast((entry) => !fits(entry));
  if (!entry) return undefined;

  const labels = labelsOf(entry);
  const taxonomy = schemes[claim.scheme];
  const named = byLabels(taxonomy, labels);
  const fit = claim.scheme === "ccs1998" ? fitOf1998(entry, concept) : "other";
  const certain =
    fit === "vague" ||
    (!!claim.printed && fits(claim.printed)) ||
    (named.length === 0 &&
      (fit === "misfiled" || speltLike(taxonomy, labels, 1)[0]?.key === concept.key));
  const options = certain
    ? [concept]
    : named.length > 0
      ? [...named, concept]
      : [concept, ...nearest(taxonomy, labels, 3)];
  const id = claim.scheme === "ccs1998" ? "code" : "id";
  return {
    message:
      fit === "vague"
        ? `The code stands for ${nameOf(concept)}, and ${asWritten(entry)} names only its parent. Add its own label.`
        : `The ${id} stands for ${nameOf(concept)}, not ${asWritten(entry)}. Correct the label${certain ? "" : ` or the ${id}`}.`,
    span: labelSpan(entry),
    fixes: replacements(paper, claim, options.slice(0, 5), certainIf(certain)),
    covers: certain ? [] : claim.entries,
  };
}

/** The labels are this concept's, but not as ACM writes them. */
function misspelled(paper: Paper, claim: Claim, concept: Concept): Report | undefined {
  if (claim.scheme === "ccs1998") return undefined;
  const malformed = claim.entries.findLast((entry) => lacksForm(paper, claim, entry, concept));
  if (malformed) {
    return {
      message: `Write this concept as "${areaOf(concept).label}~${concept.label}": its area, a tilde with no spaces, and its label.`,
      span: labelSpan(malformed),
      fixes: replacements(paper, claim, [concept], "certain"),
    };
  }
  const typos = claim.entries.toReversed().flatMap((entry) => {
    const spellings = spellingsOf(entry, concept) ?? [];
    return entry.labels.flatMap(({ text, span }, at) => {
      const [written, right] = [text.normalize().replace(/\s+/g, " ").trim(), spellings[at]];
      if (!right || written === right) return [];
      const isReliable = !paper.inexactText || written.toLowerCase() === right.toLowerCase();
      return isReliable ? { written, edit: { ...span, text: right } } : [];
    });
  });
  const [typo] = typos;
  if (!typo) return undefined;
  const { text, ...span } = typo.edit;
  // Text that a macro or markup makes is rewritten by the dialect, and the rest is changed in place.
  const inPlace = typos.every((s) => sourceOf(paper, s.edit).replace(/\s+/g, " ") === s.written);
  const edits = paper.dialect.writer && typos.map(({ edit }) => edit);
  const fixes = inPlace
    ? fixOf(`Write "${text}"`, "certain", { edits })
    : replacements(paper, claim, [concept], "certain");
  return {
    message: `ACM writes "${text}", not ${quote(typo.written)}. Use its spelling.`,
    span,
    severity: claim.scheme === "terms" ? "information" : undefined,
    fixes,
  };
}

/** Whether an entry that machines read lacks its area, or separates it from the label wrongly. */
function lacksForm(paper: Paper, { xml }: Claim, entry: Entry, concept: Concept): boolean {
  const [first, second] = entry.labels;
  if (!first || !concept.parent || (entry !== xml && !isCcsdesc(paper, entry))) return false;
  if (!second || spellingsOf(entry, concept)?.[0] !== areaOf(concept).label) return true;
  const between = { ...first.span, start: first.span.end, end: second.span.start };
  return entry !== xml && between.start < between.end && sourceOf(paper, between).trimEnd() !== "~";
}
