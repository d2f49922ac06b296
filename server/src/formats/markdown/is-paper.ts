import type { Declaration } from "../../paper/paper.ts";
import type { ToolContext, Tool } from "./dialects/tool.ts";
import { isJoss } from "./front-matter.ts";
import { isHousekeeping } from "./project/roles.ts";
import { isTrue } from "./yaml/value.ts";

const SLIDES = /reveal|beamer|slid|pptx|powerpoint|xaringan|poster/;

/** Most Markdown files are not papers, so a file needs positive signs of being one. */
export function isPaper(
  { project, front }: ToolContext,
  tool: Tool,
  declarations: readonly Declaration[],
): boolean {
  if (project.root.kind !== "markdown") return false;
  if (tool.className) return true;
  const formats = [...project.formats, project.get("documentclass")?.text ?? ""].filter(Boolean);
  const isTalk =
    isTrue(project.get("marp")) || (formats.length > 0 && formats.every((it) => SLIDES.test(it)));
  if (isTalk || isHousekeeping(project.root.uri)) return false;
  const has = (...keys: string[]): boolean => keys.some((key) => project.get(key));
  const hasAbstract = has("abstract") || !!front.abstract || !!front.abstractSection;
  return (
    declarations.some(({ entries }) => entries.some(({ concept }) => concept)) ||
    (hasAbstract && (!!front.title || has("author", "authors") || front.headings.length > 0)) ||
    isJoss(project) ||
    (has("title") && has("author", "authors") && has("bibliography", "documentclass", "keywords"))
  );
}
