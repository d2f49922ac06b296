import { hasExtension } from "../../../paper/uri.ts";
import { plain } from "./plain.ts";
import type { Tool, ToolContext } from "./tool.ts";

/** A Quarto paper that is made only into a web page, which shows no raw LaTeX and no private key. */
export function quartoHtml(context: ToolContext): Tool | undefined {
  const { root, formats } = context.project;
  const named = formats.filter(Boolean);
  const isHtml = named.length > 0 && named.every((format) => /(?:^|-)html\d?$/.test(format));
  if (!isHtml || !hasExtension(root.uri, ["qmd"])) return undefined;
  return {
    ...plain(context),
    whyNotPrinted: ({ kind }) =>
      kind === "prose" ? undefined : "The paper's only format is HTML, which shows only its text",
  };
}
