import type { Span } from "../../paper/files.ts";
import { splitKeywords } from "../prose/keywords.ts";
import type { Block } from "./blocks.ts";
import { printedText } from "./inline.ts";
import type { Project } from "./project/project.ts";
import { isHeading, sectionAt, sectionsOf, type NamedSection } from "./sections.ts";
import { kindOf, type SourceFile } from "./source.ts";
import { lineEnd, textOf } from "./text.ts";
import { at, type YamlNode } from "./yaml/value.ts";

/** A paper's title, abstract and keywords, from its metadata or the top of its text. */
export interface MarkdownFrontMatter {
  readonly title: string;
  readonly abstract: string;
  readonly keywords: readonly string[];
  readonly headings: readonly string[];
  /** The sections of all its files that a lead names. */
  readonly sections: readonly NamedSection[];
  /** The abstract, if it stands in the text. */
  readonly abstractSection?: NamedSection;
  /** The title, if it stands in the text. */
  readonly titleBlock?: Block;
  /** The title, or else the root's first line. */
  readonly anchor: Span;
}

/** More headings and keywords than these tell a classifier nothing new. */
const MOST_LISTED = 200;

export function frontMatterOf(project: Project): MarkdownFrontMatter {
  const { root, sources } = project;
  const sections = sources.flatMap(sectionsOf);
  const title = project.get("title");
  const titleBlock = title ? undefined : titleIn(root);
  const abstract = project.get("abstract") ?? project.get("parts", "abstract");
  const abstractSection = abstract?.text
    ? undefined
    : (sections.find(({ topic }) => topic === "abstract") ??
      (isJoss(project) ? summaryIn(root) : undefined));
  const headings = sources.flatMap((source) =>
    source.blocks
      .filter((block) => block.kind === "heading" && !block.lead && block !== titleBlock)
      .map((block) => ({ source, block })),
  );
  const first = titleBlock ?? root.blocks.find(({ kind }) => kind !== "comment" && kind !== "yaml");
  const start = title?.keyStart ?? first?.start ?? 0;
  const { uri, text } = title ? project.fileOf(title) : root;
  return {
    title: titleBlock
      ? headingText(root, titleBlock)
      : printedText(title ? scalarText(title, project) : ""),
    abstract: printedText(
      abstractSection ? sectionText(abstractSection) : abstractText(abstract, project),
    ),
    keywords: keywordsOf(project, sections),
    headings: headings.slice(0, MOST_LISTED).map(({ source, block }) => headingText(source, block)),
    sections,
    abstractSection,
    titleBlock,
    anchor: { uri, start, end: Math.max(lineEnd(text, start), Math.min(start + 1, text.length)) },
  };
}

/** The Journal of Open Source Software and related journals have a summary and tags, and no abstract. */
export function isJoss(project: Project): boolean {
  return ["tags", "affiliations", "bibliography"].every((key) => project.get(key));
}

function titleIn(root: SourceFile): Block | undefined {
  const block = root.blocks.find(
    (it) =>
      isHeading(root, it) ||
      (/^% (?!ccs-lens)/.test(root.text.slice(it.start, it.start + 12)) && it.start === 0),
  );
  return block?.lead ? undefined : block;
}

function summaryIn(root: SourceFile): NamedSection | undefined {
  const at = root.blocks.findIndex(
    (it) => it.kind === "heading" && /^summary/i.test(textOf(root, it.content)),
  );
  const head = root.blocks[at];
  return head && sectionAt(root, at, head, "abstract");
}

function headingText(source: SourceFile, { content }: Block): string {
  const text = textOf(source, content).slice(0, 1000).trimEnd();
  const bare = text.replace(/^% | {0,4}\{[#.-][^{}]*\}$/g, "").replace(/ #+$/, "");
  return /[^\p{L}\d ]/u.test(bare) ? printedText(bare) : bare.trim();
}

function sectionText({ source, body }: NamedSection): string {
  return body.map((range) => textOf(source, range)).join("\n\n");
}

/** YAML reads `title: Maps: A Survey` as a map, but the author meant a text. */
function scalarText(value: YamlNode, project: Project): string {
  const isOneLine =
    value.children.length > 0 &&
    !textOf(project.fileOf(value), { ...value, start: value.keyStart }).includes("\n");
  return isOneLine ? textOf(project.fileOf(value), value) : value.text;
}

/** MyST lets the value be the name of a file. */
function abstractText(value: YamlNode | undefined, project: Project): string {
  if (!value) return "";
  const name = encodeURI(value.text.slice(0, 200).replace(/^\.\/|\p{Cs}/gu, ""));
  const file = project.sources.find(
    ({ uri }) => name && kindOf(uri) === "markdown" && uri.split("?")[0]?.endsWith(`/${name}`),
  );
  return file?.text ?? scalarText(value, project);
}

function keywordsOf(project: Project, sections: readonly NamedSection[]): string[] {
  const value =
    project.get("acm-metadata", "keywords") ?? project.get("keywords") ?? project.get("keyword");
  const section = sections.find(({ topic }) => topic === "keywords");
  if (section && !value) {
    const [list] = section.body;
    const text = list ? textOf(section.source, list) : "";
    return splitKeywords(printedText(text.replace(/\n\s?[-+*] /g, "; "))).slice(0, MOST_LISTED);
  }
  const list = value ?? project.get("tags");
  if (!list?.children.length)
    return splitKeywords(printedText(list?.text ?? "")).slice(0, MOST_LISTED);
  return list.children
    .slice(0, MOST_LISTED)
    .map((item) => printedText((at(item, "label") ?? at(item, "name") ?? item).text.slice(0, 200)))
    .filter(Boolean);
}
