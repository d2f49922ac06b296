import { memoizeWeakly } from "../../../memoize.ts";
import { kindOf, type SourceFile } from "../source.ts";
import { textOf } from "../text.ts";
import { textsOf, walk } from "../yaml/value.ts";

/** Keys of pandoc, Quarto, R Markdown and MyST whose values are files that the paper is made with. */
const FILE_KEY =
  /^(?:metadata-files?|include-in-header|include-before-body|in_header|before_body|template(?:-partials)?|input-files?|extends|abstract|[\w-]{0,9}ccs[\w-]*)$/;
const FILE_NAME = /^[^\n{}]{1,200}$/;
const INPUT = /\\(?:input|include)\s?\{([^{}\n]{1,200})\}/g;
const INCLUDES = [
  // Quarto, knitr, MyST, and pandoc's include filters.
  /\{\{< {0,4}include {1,4}["']?([^"'<>\n]{1,200}?)["']? {0,4}>\}\}/,
  /^```+ ?\{r\b[^\n]{0,200}?child ?= ?["']([^"'\n]{1,200})["']/,
  /^(?:```+|:::+)\{include\} {1,4}(\S{1,200})/,
  /^!include {1,4}(\S{1,200})/,
];
const INCLUDE = new RegExp(INCLUDES.map(({ source }) => source).join("|"), "gm");

/** The paths of the files that a file names as parts of its paper, in order. */
export const referencesOf = memoizeWeakly((source: SourceFile): readonly string[] => {
  if (source.kind === "latex") return inputsIn(source.text);
  const inMetadata = source.metadata.flatMap(walk).flatMap((value) => {
    if (!FILE_KEY.test(value.key)) return inputsIn(value.text);
    return walk(value)
      .flatMap(textsOf)
      .filter((text) => FILE_NAME.test(text) && kindOf(text));
  });
  const inBody = source.blocks.flatMap((block) => {
    if (block.kind === "latex") return inputsIn(textOf(source, block));
    if (block.kind === "comment" || block.kind === "yaml") return [];
    // Only a code block's opening fence can include a file. The rest of it is an example.
    const text = textOf(
      source,
      block.kind === "code" ? { ...block, end: block.content.start } : block,
    );
    if (!text.includes("include") && !text.includes("child")) return [];
    return [...text.matchAll(INCLUDE)].map((match) => match.slice(1).join(""));
  });
  return [...new Set([...inMetadata, ...inBody])];
});

function inputsIn(latex: string): string[] {
  if (!latex.includes("\\in")) return [];
  return [...latex.replace(/(?<!\\)%.*/g, "").matchAll(INPUT)].flatMap(([, path = ""]) => {
    if (path.endsWith(".tex")) return path;
    return /\.\w+$/.test(path) ? [] : `${path}.tex`;
  });
}
