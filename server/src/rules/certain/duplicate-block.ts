import type { Declaration, Entry, Paper } from "../../paper/paper.ts";
import { labelsOf, weightOf } from "../claims.ts";
import { certainIf, overlaps, removal } from "../fixes.ts";
import { rebuildFixes } from "../rebuilding.ts";
import type { Report, Rule, RuleContext } from "../rule.ts";

export const duplicateBlock: Rule = {
  code: "duplicate-block",
  severity: "warning",
  certain: true,
  summary: "The concepts are declared twice.",
  explanation: `The publisher's system reads only one \`CCSXML\` block, and repeated \`\\ccsdesc\` lines print twice.`,
  howToFix: `Remove a block that repeats another, or merge XML blocks that differ. Both are certain if no weight is lost.`,
  example: {
    class: "lipics-v2021",
    latex: String.raw`\ccsdesc[500]{Theory of computation~Type theory}
\keywords{types}
\ccsdesc[500]{Theory of computation~Type theory}`,
  },

  *check(context) {
    // Only one branch of a conditional is typeset.
    const blocks = context.declarations.filter((d) => d.entries.length > 0 && !d.conditional);
    const earlier = new Set<string>();
    const repeats: Declaration[] = [];
    const others: Declaration[] = [];
    for (const block of blocks) {
      const keys = block.entries.map((entry) => `${block.form} ${keyOf(entry)}`);
      (keys.every((key) => earlier.has(key)) ? repeats : others).push(block);
      for (const key of keys) earlier.add(key);
    }
    const [, second] = others.filter(({ form }) => form === "xml");
    if (second) yield secondXmlBlock(context, second);
    else if (repeats[0]) yield repeated(context.paper, repeats[0], repeats, others);
  },
};

/** All that an entry says. */
function keyOf(entry: Entry): string {
  const descriptors = entry.descriptors.map(({ text }) => text);
  return JSON.stringify([entry.id?.text, labelsOf(entry), weightOf(entry), descriptors]);
}

function repeated(
  paper: Paper,
  { span }: Declaration,
  repeats: Declaration[],
  originals: Declaration[],
): Report {
  const entries = repeats.flatMap((repeat) => repeat.entries);
  // If one block is included twice, removing the repeat would remove both.
  const reread = repeats.some((repeat) => originals.some((d) => overlaps(d.span, repeat.span)));
  return {
    message: reread
      ? "The block of concepts is included twice. Include or call it only once."
      : "The same concepts are declared a second time. Remove the second copy.",
    span,
    fixes: reread ? [] : removal(paper, "Remove the repeated block", "certain", entries),
    covers: entries,
  };
}

function secondXmlBlock(context: RuleContext, { span }: Declaration): Report {
  const all = context.claims.filter(({ scheme }) => scheme === "ccs2012");
  const firsts = new Map(all.toReversed().map((claim) => [claim.concept, claim]));
  const claims = all.filter((claim) => firsts.get(claim.concept) === claim);
  const lossless = all.every(({ concept, entry }) => {
    const kept = firsts.get(concept)?.printed;
    return kept && weightOf(kept) === weightOf(entry);
  });
  return {
    message: "The paper has two CCSXML blocks, and only one is read. Merge them.",
    span,
    fixes: rebuildFixes(context, "Merge the blocks", certainIf(lossless), claims),
    supersedes: ["xml-mismatch", "redundant-concept"],
  };
}
