import { enforce } from "../../paper/limits.ts";
import { hasExtension } from "../../paper/uri.ts";
import { LATEX } from "../latex/format.ts";
import { MARKDOWN } from "./format.ts";
import { blocksOf, type Block } from "./blocks.ts";
import type { Range, Text } from "./text.ts";
import { parseYaml } from "./yaml/parse.ts";
import type { Value } from "./yaml/value.ts";

/** One file of a Markdown paper, scanned. */
export interface Source extends Text {
  readonly kind: "markdown" | "yaml" | "latex";
  /** None unless it is Markdown. */
  readonly blocks: readonly Block[];
  /** The map of each stretch of YAML in it. */
  readonly metadata: readonly Value[];
}

/** Pandoc's templates have extensions of their own. */
const LATEX_EXTENSIONS = [...LATEX.extensions, "latex", "template"];

export function kindOf(name: string): Source["kind"] | undefined {
  if (hasExtension(name, MARKDOWN.extensions)) return "markdown";
  if (hasExtension(name, MARKDOWN.sideExtensions)) return "yaml";
  return hasExtension(name, LATEX_EXTENSIONS) ? "latex" : undefined;
}

/** `last` is the scan of an earlier text of the same file. */
export function scan(uri: string, saved: string, last?: Source): Source {
  const text = saved.replace(/\r(?!\n)/g, "\n");
  const kind = kindOf(uri) ?? "markdown";
  const blocks = kind === "markdown" ? blocksOf(text) : [];
  const stretches = yamlIn({ kind, text, blocks });
  enforce("yamlBlocks", stretches.length);
  enforce(
    "yamlLength",
    stretches.reduce((sum, { start, end }) => sum + end - start, 0),
  );
  // Typing in the body leaves the front matter as it was, and YAML is the slowest part of a scan.
  const upToLastYaml = text.slice(0, stretches.at(-1)?.end ?? 0);
  const isSame =
    last?.text.startsWith(upToLastYaml) && (yamlIn(last).at(-1)?.end ?? 0) === upToLastYaml.length;
  const metadata =
    last && isSame ? last.metadata : stretches.flatMap((it) => parseYaml(uri, text, it) ?? []);
  return { uri, saved, text, kind, blocks, metadata };
}

function yamlIn({ kind, text, blocks }: Pick<Source, "kind" | "text" | "blocks">): Range[] {
  if (kind === "yaml") return [{ start: 0, end: text.length }];
  return blocks.filter((block) => block.kind === "yaml").map(({ content }) => content);
}
