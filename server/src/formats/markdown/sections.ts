import type { Topic } from "../prose/leads.ts";
import { blankAsides } from "./asides.ts";
import type { Block } from "./blocks.ts";
import { DECLARES_IN_LATEX } from "./sites/latex.ts";
import type { SourceFile } from "./source.ts";
import { textOf, type Range } from "./text.ts";

/** What stands under a heading or after a lead, such as the abstract or a list of keywords. */
export interface NamedSection {
  readonly source: SourceFile;
  readonly topic: Topic;
  /** The heading, the paragraph that opens with the lead, or the divider that opens a MyST part. */
  readonly head: Block;
  /** The rest of the head after its lead, if it has any text, and the blocks that follow. */
  readonly body: readonly Range[];
}

const ABSTRACT_PART = /^\+\+\+.*["']part["']: *["']abstract["']|^:::+ *(?:\{[ .#]*)?abstract\b/i;
const ARROW = /→|->/;
const BOLD_LINE = /^(\*\*|__)[^*_\n]{1,100}\1[ \t]*(?:\r?\n|$)/;

/** Whether it is a heading, or a line in bold that stands for one. */
export function isHeading(source: SourceFile, block: Block): boolean {
  if (block.kind !== "paragraph") return block.kind === "heading";
  return (
    /[*_]/.test(source.text.charAt(block.start)) &&
    BOLD_LINE.test(blankAsides(textOf(source, block)))
  );
}

export function sectionsOf(source: SourceFile): NamedSection[] {
  return source.blocks.flatMap((head, at) => {
    const isPart =
      head.kind === "divider" && ABSTRACT_PART.test(textOf(source, head).slice(0, 200));
    const topic = isPart ? "abstract" : head.lead?.topic;
    if (!topic || topic === "other") return [];
    const section = sectionAt(source, at, head, topic);
    // CCS alone is also a process calculus, and carbon capture.
    const isBare = /^\W*CCS\W*$/.test(
      source.text.substring(head.start, head.content.start + (head.lead?.length ?? 0)),
    );
    return isBare && !section.body.some((range) => ARROW.test(textOf(source, range)))
      ? []
      : section;
  });
}

export function sectionAt(source: SourceFile, at: number, head: Block, topic: Topic): NamedSection {
  const rest = {
    start: head.content.start + (head.lead?.length ?? Infinity),
    end: head.content.end,
  };
  const isInline = /[\p{L}\d]/u.test(
    blankAsides(textOf(source, rest)).replace(/\{[#.-][^{}]*\}\s*$/, ""),
  );
  const body: Range[] = isInline ? [rest] : [];
  // A lead with text on its line, as in `Abstract: We show`, covers only that paragraph.
  for (let next = at + 1; !isInline; next++) {
    const block = source.blocks[next];
    if (!block || block.lead || block.kind === "divider" || block.kind === "yaml") break;
    const isConcept =
      topic !== "abstract" && block.kind === "paragraph" && ARROW.test(textOf(source, block));
    if (isHeading(source, block) && !isConcept) break;
    const isText =
      block.kind === "latex" &&
      topic === "abstract" &&
      !DECLARES_IN_LATEX.test(textOf(source, block));
    if (block.kind === "paragraph" || isText) body.push(block);
    else if (block.kind !== "comment") break;
  }
  return { source, topic, head, body };
}

export function endOf({ head, body }: NamedSection): number {
  return body.at(-1)?.end ?? head.end;
}
