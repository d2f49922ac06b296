import type { Entry, Paper } from "../../paper/paper.ts";
import { byLabels } from "../../taxonomy/lookup.ts";
import { nearest } from "../../taxonomy/nearest.ts";
import { areaOf, type Concept } from "../../taxonomy/taxonomy.ts";
import { labelsOf, type Claim } from "../claims.ts";
import { certainIf, fixOf, replacements, sourceOf } from "../fixes.ts";
import { fitOf1998, isCcsdesc, labelSpan, spellingsOf } from "../labels.ts";
import type { Report, Rule, Subject } from "../rule.ts";
import { asWritten, nameOf, quote } from "../wording.ts";

export const wrongLabel: Rule = {
  code: "wrong-label",
  severity: "warning",
  certain: true,
  summary: "A label's text or case does not fit its id or code.",
  explanation: `A 2012 label is written exactly as ACM has it, and in \`\\ccsdesc\` as \`Area~Label\`.
ACM itself prints 1998 labels in several cases, so there only the words count, and labels that are shifted by a level but fit the code are accepted.
The case of a General Term is only information.`,
  remedy: `Write ACM's label. That is certain for a slip of case or spelling. Where the id names one concept and the label another, you choose.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[500]{Theory of computation~Type Theory}`,
  },

  *check(subject) {
    for (const claim of subject.claims) {
      const { concept } = claim;
      if (!concept || !subject.paper.dialect.accepts.includes(claim.scheme)) continue;
      const report =
        mislabelled(subject, claim, concept) ?? misspelt(subject.paper, claim, concept);
      if (report) yield { ...report, concept: concept.id };
    }
  },
};

/** The labels are not this concept's. */
function mislabelled(subject: Subject, claim: Claim, concept: Concept): Report | undefined {
  const { paper, schemes } = subject;
  // Text from a PDF has lost ligatures and gained hyphens, so only its case is evidence.
  if (paper.class === "pdf") return undefined;
  const fits = (entry: Entry): boolean =>
    claim.scheme === "ccs1998"
      ? fitOf1998(entry, concept) === "fits"
      : entry.labels.length === 0 || !!spellingsOf(entry, concept);
  const entry = claim.entries.findLast((entry) => !fits(entry));
  if (!entry) return undefined;

  const labels = labelsOf(entry);
  const named = byLabels(schemes[claim.scheme], labels);
  const near = nearest(schemes[claim.scheme], labels, 3);
  const fit = claim.scheme === "ccs1998" ? fitOf1998(entry, concept) : "other";
  const certain =
    fit === "vague" ||
    (!!claim.printed && fits(claim.printed)) ||
    (named.length === 0 && (fit === "misfiled" || near[0]?.key === concept.key));
  const options = certain ? [concept] : named.length > 0 ? [...named, concept] : [concept, ...near];
  const id = claim.scheme === "ccs1998" ? "code" : "id";
  return {
    message:
      fit === "vague"
        ? `The code stands for ${nameOf(concept)}, and ${asWritten(entry)} only names what lies above it. Add its own label.`
        : `The ${id} stands for ${nameOf(concept)}, not ${asWritten(entry)}. Correct the label${certain ? "" : ` or the ${id}`}.`,
    span: labelSpan(entry),
    fixes: replacements(paper, claim, options.slice(0, 5), certainIf(certain)),
    accountsFor: certain ? [] : claim.entries,
  };
}

/** The labels are this concept's, but not as ACM writes them. */
function misspelt(paper: Paper, claim: Claim, concept: Concept): Report | undefined {
  if (claim.scheme === "ccs1998") return undefined;
  const malformed = claim.entries.findLast((entry) => lacksForm(paper, claim, entry, concept));
  if (malformed) {
    return {
      message: `Write this concept as "${areaOf(concept).label}~${concept.label}": its area, a tilde with no spaces, and its label.`,
      span: labelSpan(malformed),
      fixes: replacements(paper, claim, [concept], "certain"),
    };
  }
  const slips = claim.entries.toReversed().flatMap((entry) => {
    const spellings = spellingsOf(entry, concept) ?? [];
    return entry.labels.flatMap(({ text, span }, at) => {
      const [written, right] = [text.normalize().replace(/\s+/g, " ").trim(), spellings[at]];
      if (!right || written === right) return [];
      const evident = paper.class !== "pdf" || written.toLowerCase() === right.toLowerCase();
      return evident ? { written, edit: { ...span, text: right } } : [];
    });
  });
  const [slip] = slips;
  if (!slip) return undefined;
  const { uri, start, end, text } = slip.edit;
  // Text that a macro or markup makes is rewritten by the dialect, and the rest is changed in place.
  const inPlace = slips.every((s) => sourceOf(paper, s.edit).replace(/\s+/g, " ") === s.written);
  const edits = paper.dialect.writer && slips.map(({ edit }) => edit);
  const fixes = inPlace
    ? fixOf(`Write "${text}"`, "certain", { edits })
    : replacements(paper, claim, [concept], "certain");
  return {
    message: `ACM writes "${text}", not ${quote(slip.written)}. Use its spelling.`,
    span: { uri, start, end },
    severity: claim.scheme === "terms" ? "information" : undefined,
    fixes,
  };
}

/** Whether an entry that machines read lacks its area, or parts it from the label wrongly. */
function lacksForm(paper: Paper, { xml }: Claim, entry: Entry, concept: Concept): boolean {
  const [first, second] = entry.labels;
  if (!first || !concept.parent || (entry !== xml && !isCcsdesc(paper, entry))) return false;
  if (!second || spellingsOf(entry, concept)?.[0] !== areaOf(concept).label) return true;
  const between = { ...first.span, start: first.span.end, end: second.span.start };
  return entry !== xml && between.start < between.end && sourceOf(paper, between).trimEnd() !== "~";
}
