import type { Declaration, Entry } from "../../paper/paper.ts";
import { labelsOf, weightOf } from "../claims.ts";
import { certainIf, overlaps, rebuilding, removal, reportOf } from "../fixes.ts";
import type { Report, Rule, Subject } from "../rule.ts";

export const duplicateBlock: Rule = {
  code: "duplicate-block",
  severity: "warning",
  certain: true,
  summary: "The concepts are declared twice.",
  explanation: `A second \`CCSXML\` block leaves the publisher's system to pick one, and a repeated run of \`\\ccsdesc\` prints twice.`,
  remedy: `Remove a block that repeats another, or merge XML blocks that differ. Both are certain if no weight is lost.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[500]{Theory of computation~Type theory}
\keywords{types}
\ccsdesc[500]{Theory of computation~Type theory}`,
  },

  *check(subject) {
    const defects = subject.defects.filter(({ code }) => code === "duplicate-block");
    yield* defects.map(reportOf);
    const earlier = new Set<string>();
    const repeats: Declaration[] = [];
    const others: Declaration[] = [];
    for (const declaration of subject.declarations.filter(({ entries }) => entries.length > 0)) {
      const keys = declaration.entries.map((entry) => `${declaration.form} ${keyOf(entry)}`);
      (keys.every((key) => earlier.has(key)) ? repeats : others).push(declaration);
      for (const key of keys) earlier.add(key);
    }
    const [, second] = others.filter(({ form }) => form === "xml");
    const marked = repeats[0] ?? second;
    if (!marked || defects.some(({ span }) => overlaps(span, marked.span))) return;
    yield repeats.length > 0 ? repeated(subject, marked, repeats) : split(subject, marked);
  },
};

/** All that an entry says. */
function keyOf(entry: Entry): string {
  const descriptors = entry.descriptors.map(({ text }) => text);
  return JSON.stringify([entry.id?.text, labelsOf(entry), weightOf(entry), descriptors]);
}

function repeated({ paper }: Subject, { span }: Declaration, repeats: Declaration[]): Report {
  const entries = repeats.flatMap((repeat) => repeat.entries);
  return {
    message: "This block repeats an earlier one. Remove it.",
    span,
    fixes: removal(paper, "Remove the repeated block", "certain", entries),
    accountsFor: entries,
  };
}

function split(subject: Subject, { span }: Declaration): Report {
  const all = subject.claims.filter(({ scheme }) => scheme === "ccs2012");
  const weights = new Map(all.toReversed().map(({ concept, entry }) => [concept, weightOf(entry)]));
  const firsts = new Set(new Map(all.toReversed().map((claim) => [claim.concept, claim])).values());
  const claims = all.filter((claim) => firsts.has(claim));
  const lossless =
    all.every(({ concept, entry }) => weights.get(concept) === weightOf(entry)) &&
    claims.every(({ printed }) => printed);
  return {
    message: "This is a second CCSXML block, and only one is read. Merge them.",
    span,
    fixes: rebuilding(subject, "Merge the blocks", certainIf(lossless), claims),
    supersedes: ["xml-mismatch", "redundant-concept"],
  };
}
