import type { Site } from "./sites/site.ts";
import { LatexSite } from "./sites/latex.ts";
import type { Source } from "./source.ts";
import { textOf } from "./text.ts";

const HTML_COMMENT = /(?<=<!--)[^]*?(?=-->|$)/g;
const TEX_COMMENT = /(?<=(?<!\\)%).*/g;

/** Each line of each YAML, HTML and XML comment, and of the TeX comments beside concepts. */
export function commentsOf(sources: readonly Source[], sites: readonly Site[]): string[] {
  const latex = sites.flatMap((site) => (site instanceof LatexSite ? site.latex : []));
  return [
    ...sources.flatMap((source) =>
      source.metadata.flatMap(({ comments }) => comments.map((it) => textOf(source, it).slice(1))),
    ),
    ...sources.flatMap(({ text }) => text.match(HTML_COMMENT) ?? []),
    ...latex.flatMap((text) => text.match(TEX_COMMENT) ?? []),
  ]
    .flatMap((comment) => comment.split("\n"))
    .map((line) => line.trim())
    .filter(Boolean);
}
