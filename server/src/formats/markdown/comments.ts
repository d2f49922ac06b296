import type { SourceFile } from "./source.ts";
import { textOf } from "./text.ts";

const HTML_COMMENT = /(?<=<!--)[^]*?(?=-->|$)/g;
/** In a YAML value, a quote, a `\n` or another comment may end it. */
const TEX_COMMENT = /(?<=(?<!\\)%)[^\r\n"'\\#<]*/g;

/** Each line of each YAML, HTML, XML and TeX comment in a file, without its marks. */
export function commentsOf(source: SourceFile): string[] {
  const yaml = source.metadata.flatMap(({ comments }) => comments);
  return [
    ...yaml.map((comment) => textOf(source, comment).slice(1)),
    ...(source.text.match(HTML_COMMENT) ?? []),
    ...(source.text.match(TEX_COMMENT) ?? []),
  ]
    .flatMap((comment) => comment.split("\n"))
    .map((line) => line.replace(/^[%\s]+/, "").trim())
    .filter(Boolean);
}
