import { enforce } from "../../paper/limits.ts";
import { hasExtension } from "../../paper/uri.ts";
import { LATEX } from "../latex/format.ts";
import { MARKDOWN } from "./format.ts";
import { blocksOf, type Block } from "./blocks.ts";
import type { Range, FileText } from "./text.ts";
import { parseYaml } from "./yaml/parse.ts";
import type { YamlNode } from "./yaml/value.ts";

/** One file of a Markdown paper, scanned. */
export interface SourceFile extends FileText {
  readonly kind: "markdown" | "yaml" | "latex";
  /** None unless it is Markdown. */
  readonly blocks: readonly Block[];
  /** The map of each YAML block in it. */
  readonly metadata: readonly YamlNode[];
}

/** Pandoc's templates have extensions of their own. */
const LATEX_EXTENSIONS = [...LATEX.extensions, "latex", "template"];

export function kindOf(name: string): SourceFile["kind"] | undefined {
  if (hasExtension(name, MARKDOWN.extensions)) return "markdown";
  if (hasExtension(name, MARKDOWN.sideExtensions)) return "yaml";
  return hasExtension(name, LATEX_EXTENSIONS) ? "latex" : undefined;
}

/** `last` is the scan of an earlier text of the same file. */
export function scan(uri: string, saved: string, last?: SourceFile): SourceFile {
  const text = saved.replace(/\r(?!\n)/g, "\n");
  const kind = kindOf(uri) ?? "markdown";
  const blocks = kind === "markdown" ? blocksOf(text) : [];
  const ranges = yamlIn({ kind, text, blocks });
  enforce("yamlBlocks", ranges.length);
  const length = ranges.reduce((sum, { start, end }) => sum + end - start, 0);
  enforce("yamlLength", length);
  // Typing in the body leaves the front matter as it was, and YAML is the slowest part of a scan.
  const upToLastYaml = text.slice(0, ranges.at(-1)?.end ?? 0);
  const isSame =
    last?.text.startsWith(upToLastYaml) && (yamlIn(last).at(-1)?.end ?? 0) === upToLastYaml.length;
  const metadata =
    last && isSame ? last.metadata : ranges.flatMap((it) => parseYaml(uri, text, it) ?? []);
  return { uri, saved, text, kind, blocks, metadata };
}

function yamlIn({ kind, text, blocks }: Pick<SourceFile, "kind" | "text" | "blocks">): Range[] {
  if (kind === "yaml") return [{ start: 0, end: text.length }];
  return blocks.filter((block) => block.kind === "yaml").map(({ content }) => content);
}
