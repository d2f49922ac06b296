import type { SourceFormat } from "../format.ts";
import { LATEX } from "../latex/format.ts";

export const MARKDOWN = {
  kind: "source",
  name: "Markdown",
  extensions: ["md", "markdown", "qmd", "Rmd", "myst"],
  sideExtensions: ["yml", "yaml"],
  languageIds: ["markdown", "quarto", "rmd"],
  signature: /^---\s/,
  load: () => import("./read.ts"),
  slotAt: async (text, offset, dialect) =>
    (await LATEX.slotAt(text, offset, dialect)) ??
    (await import("./slot.ts")).markdownSlot(text, offset),
} satisfies SourceFormat;
