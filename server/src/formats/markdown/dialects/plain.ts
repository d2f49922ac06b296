import { SCHEMES, type AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Edit } from "../../../paper/edit.ts";
import { insert, insertBlock } from "../edits.ts";
import { isJoss } from "../front-matter.ts";
import { endOf } from "../sections.ts";
import { newList } from "../sites/prose-style.ts";
import { textOf } from "../text.ts";
import { isTrue } from "../yaml/value.ts";
import type { ToolContext, Tool } from "./tool.ts";

const LEADS: Readonly<Record<AcmScheme, string>> = {
  ccs2012: "CCS Concepts",
  ccs1998: "Categories and Subject Descriptors",
  terms: "General Terms",
};

/**
 * Markdown that uses no LaTeX class with CCS commands, such as JOSS and MyST. Concepts are
 * optional, and are written as text.
 */
export function plain(context: ToolContext): Tool {
  const { project, front } = context;
  const headed = SCHEMES.filter((scheme) => front.sections.some(({ topic }) => topic === scheme));
  return {
    requirements: {
      scheme: headed[0] === "ccs1998" ? "ccs1998" : "ccs2012",
      accepts: SCHEMES,
      requires: [],
      conceptsAreOptional: headed.length > 0 || (!!front.abstract && !isJoss(project)),
      needsXml: false,
    },
    draft: isTrue(project.get("draft")),
    insert(choices, sites) {
      const text = SCHEMES.flatMap((scheme) => {
        const own = choices.filter(({ concept }) => concept.scheme === scheme);
        return own.length > 0 ? headedList(LEADS[scheme], newList(scheme, own), context) : [];
      }).join("\n\n");
      // General Terms follow the categories.
      const categories = sites.find(
        ({ kind, schemes }) => kind === "prose" && schemes[0] === "ccs1998",
      );
      if (!categories || choices.some(({ concept }) => concept.scheme !== "terms"))
        return afterAbstract(context, text);
      return insertBlock(project.fileOf(categories.span), categories.span.end, text);
    },
  };
}

/** Under a heading like the abstract's, or else after a lead in bold. */
function headedList(
  lead: string,
  list: string,
  { front: { abstractSection } }: ToolContext,
): string {
  const head = abstractSection?.head;
  if (!abstractSection || !head?.level) return `**${lead}:** ${list}`;
  const isUnnumbered = /\{[^{}]*(?:unnumbered|-\})/.test(
    textOf(abstractSection.source, head).slice(-100),
  );
  return `${"#".repeat(head.level)} ${lead}${isUnnumbered ? " {-}" : ""}\n\n${list}`;
}

/** Puts a block after the abstract, or at the top of the text if the abstract is in the metadata. */
export function afterAbstract({ project: { root }, front }: ToolContext, block: string): Edit[] {
  const { abstractSection, titleBlock } = front;
  if (!abstractSection) {
    const [first] = root.blocks;
    const isAtTop = titleBlock && root.blocks.indexOf(titleBlock) < 2;
    const above = isAtTop ? titleBlock : first?.kind === "yaml" && first;
    return above
      ? insertBlock(root, above.end, block)
      : insert(root, first?.start ?? 0, `${block}\n\n`);
  }
  const { source, head } = abstractSection;
  const end = endOf(abstractSection);
  const closer =
    head.kind === "divider" ? source.blocks.find(({ start }) => start > end) : undefined;
  return insertBlock(source, closer?.kind === "divider" ? closer.end : end, block);
}
