import { LRUCache } from "lru-cache";
import { URI, Utils } from "vscode-uri";
import { enforce } from "../../paper/limits.ts";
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

export function nameOf(uri: string): string {
  return Utils.basename(URI.parse(uri));
}

export function kindOf(uri: string): Source["kind"] | undefined {
  const name = nameOf(uri);
  if (/\.(?:md|markdown|qmd|rmd|myst)$/i.test(name)) return "markdown";
  if (/\.ya?ml$/i.test(name)) return "yaml";
  return /\.(?:tex|latex|template)$/i.test(name) ? "latex" : undefined;
}

/** Room for a few open papers and all that a search of their folders meets, so each is scanned once. */
const scans = new LRUCache<string, Source>({
  max: 256,
  maxSize: 2_000_000,
  sizeCalculation: ({ text }) => text.length + 1,
});

export function scan(uri: string, saved: string): Source {
  const last = scans.get(uri);
  const source = last?.saved === saved ? last : scanAfter(uri, saved, last);
  scans.set(uri, source);
  return source;
}

function scanAfter(uri: string, saved: string, last: Source | undefined): Source {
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
