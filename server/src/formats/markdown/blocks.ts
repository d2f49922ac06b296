import { enforce } from "../../paper/limits.ts";
import { leadOf, type Lead } from "../prose/leads.ts";
import { blankAsides } from "./asides.ts";
import { lineEnd, lineStart, nextLine, type Range } from "./text.ts";

/** A block of a Markdown file. Its range leaves out the last line break. */
export interface Block extends Range {
  /** A `divider` is a rule, a MyST `+++` or a `:::` fence. `latex` is passed to LaTeX as it is. */
  readonly kind: "heading" | "paragraph" | "latex" | "code" | "comment" | "yaml" | "divider";
  /** What stands between its marks or fences. */
  readonly content: Range;
  /** A heading's, from 1. */
  readonly level?: number;
  /** Its length counts from the start of the content. */
  readonly lead?: Lead;
}

type Search = (pattern: string, from: number) => Range | undefined;

const FENCE = /^ {0,3}(`{3,}(?!.*`)|~{3,})/;
const RAW_FENCE = /\{=(?:la)?tex\}|\{raw(?:\} *|:)(?:la)?tex/;
const DIVIDER = /^(?::::|\+\+\+|(?:[-*_] ?){3,99}\s*$)/;
const UNDERLINE = /^(?:=+|-{2,})\s*$/;
const PLAIN_LINES = /(?:\r?\n(?:[a-z$(]|[A-Z](?![^:\n]{2,60}:))[^\r\n<]*(?![^\r\n])){1,1000}/y;
const LIST_ITEM = /^\s*(?:[-+*•]|\d{1,2}[.)])\s/;
/** A line such as `**Editors:** ...` starts a new block, even with no blank line above it. */
const OTHER_LEAD = /^\*\*[^*→]{1,40}(?::\*\*|\*\*:)/;
const HEADING_END = /(?: #+(?: *\{[#.-][^{}]*\})?|\{[#.-][^{}]*\})\s*$/;
/** The marks around a lead. */
const LEAD_MARKS = /[*_]|<\/?(?:b|strong|em|i)>|^>/g;

/**
 * The blocks of a file, in one pass. CommonMark parsers know neither pandoc's raw LaTeX and metadata
 * blocks nor MyST's parts, and are ten times as slow as this needs to be on each keystroke.
 */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const find = searchIn(text);
  let steps = 0;
  let open: Block | undefined;
  for (let start = text.startsWith("\ufeff") ? 1 : 0; start < text.length;) {
    enforce("markdownBlocks", ++steps);
    const end = lineEnd(text, start);
    const line = text.slice(start, end);
    let block = line.trim() ? blockAt(text, { start, end }, !!open, find) : undefined;
    const isUnderline = open?.kind === "paragraph" && UNDERLINE.test(line);
    if (open && isUnderline && lineStart(text, open.end) <= open.start) {
      blocks.pop();
      block = { ...open, kind: "heading", level: line.startsWith("=") ? 1 : 2, end };
    } else if (open && block && continues(open, block, line)) {
      blocks.pop();
      block = { ...open, end: block.end, content: { start: open.start, end: block.end } };
    }
    // Unlike a fenced block, running text has no marks outside its content.
    const isText = block?.kind === "paragraph" || block?.kind === "latex";
    open =
      block && isText && block.content.start === block.start
        ? withPlainLines(text, block)
        : undefined;
    block = open ?? block;
    if (block) blocks.push(block);
    start = nextLine(text, block?.end ?? end);
  }
  return blocks;
}

/** For speed, extends a paragraph at once over the lines that cannot start another block. */
function withPlainLines(text: string, block: Block): Block {
  PLAIN_LINES.lastIndex = block.end;
  if (!PLAIN_LINES.test(text)) return block;
  const { kind, start, lead } = block;
  const end = PLAIN_LINES.lastIndex;
  return { kind, start, end, content: { start, end }, lead };
}

function continues(open: Block, next: Block, line: string): boolean {
  if (next.content.start !== next.start || next.lead || OTHER_LEAD.test(line)) return false;
  return next.kind === open.kind || next.kind === "paragraph";
}

function blockAt(text: string, range: Range, inParagraph: boolean, find: Search): Block {
  const line = text.slice(range.start, range.end);
  const { start, end } = range;
  const fenced = (kind: Block["kind"], closer: Range): Block => {
    const from = Math.min(nextLine(text, start), closer.start);
    return { kind, start, end: closer.end, content: { start: from, end: closer.start } };
  };
  const upTo = (kind: Block["kind"], closer?: Range): Block => {
    const whole = { start, end: closer ? lineEnd(text, closer.end) : end };
    return { kind, start, end: whole.end, content: whole };
  };

  const fence = FENCE.exec(line)?.[1];
  if (fence) {
    const closer = find(`^ {0,3}${fence.charAt(0)}{${fence.length},}[ \\t]*$`, end);
    const atEnd = { start: text.length, end: text.length };
    return fenced(RAW_FENCE.test(line) ? "latex" : "code", closer ?? atEnd);
  }
  if (!inParagraph && line.trimEnd() === "---" && opensYaml(text, end, start <= 1)) {
    const closer = find("^(?:---|\\.\\.\\.)[ \\t]*$", end);
    // Until its fence is typed, front matter ends where the text seems to begin.
    const last = closer ?? (start <= 1 ? find("(?<=\\n)(?=\\r?\\n\\S)|(?![^])", end) : undefined);
    if (last) return fenced("yaml", last);
  }
  if (DIVIDER.test(line)) return upTo("divider");
  const marks = /^ {0,3}(#{1,6})(?:[ \t]+|$)/.exec(line);
  if (marks?.[1]) {
    const content = { start: start + marks[0].length, end };
    const lead = leadIn(line.slice(marks[0].length), true);
    return { kind: "heading", ...range, content, level: marks[1].length, lead };
  }
  if (!inParagraph && /^(?: {4}|\t)/.test(line) && !LIST_ITEM.test(line)) return upTo("code");

  const comment = line.includes("<!--") ? line.lastIndexOf("<!--") : -1;
  const closer = comment < 0 || line.includes("`") ? undefined : find("-->", start + comment);
  if (/^\s*(?:<!--|%)/.test(line)) return upTo("comment", closer);
  if (/^\s*\\begin\{CCSXML\}/.test(line)) return upTo("latex", find("\\\\end\\{CCSXML\\}", start));
  if (/^\s*\\[a-zA-Z]/.test(line)) return upTo("latex");
  return { ...upTo("paragraph", closer), lead: leadIn(line, !inParagraph) };
}

/** After `---`, a key shows that it opens metadata and is not a horizontal rule. */
function opensYaml(text: string, fenceEnd: number, atTop: boolean): boolean {
  const start = nextLine(text, fenceEnd);
  const key = atTop ? /^(?:\s*#.*\n)*\s*["']?[\w-]+["']? ?:|^---/ : /^[\w-]+:(?:\s|$)/;
  return key.test(text.slice(start, start + (atTop ? 2000 : 100)));
}

/** A lead such as `**Keywords:**`. Inside a paragraph, it needs emphasis or a colon. */
function leadIn(line: string, opensBlock: boolean): Lead | undefined {
  if (!opensBlock && !/^[*_<]|^[A-Z12][^:]{2,60}:/.test(line)) return undefined;
  const head = blankAsides(line.slice(0, 120))
    .trimEnd()
    .replace(HEADING_END, (all) => " ".repeat(all.length));
  const bare = head.replace(LEAD_MARKS, (mark) => " ".repeat(mark.length));
  const skipped = /^\s*(?:\d\.?\s+(?=[A-Z]))?/.exec(bare)?.[0].length ?? 0;
  const lead = leadOf(bare.slice(skipped));
  if (!lead) return undefined;
  const end = skipped + lead.length;
  const closing = /^(?:[*_]+|<\/(?:b|strong|em|i)>)*/.exec(head.slice(end))?.[0] ?? "";
  const isMarked = /[*_<]/.test(head.slice(0, skipped));
  return lead.setOff || (isMarked && closing)
    ? { ...lead, length: end + (isMarked ? closing.length : 0) }
    : undefined;
}

/** Finds the next match of a pattern. It remembers failed searches, so that the scan stays linear. */
function searchIn(text: string): Search {
  const absent = new Set<string>();
  return (pattern, from) => {
    const search = new RegExp(pattern, "gm");
    search.lastIndex = from;
    const match = absent.has(pattern) ? null : search.exec(text);
    if (!match) absent.add(pattern);
    return match ? { start: match.index, end: search.lastIndex } : undefined;
  };
}
