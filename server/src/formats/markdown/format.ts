import type { SourceFormat } from "../format.ts";

export const MARKDOWN = {
  kind: "source",
  name: "Markdown",
  extensions: ["md", "markdown", "qmd", "Rmd", "myst"],
  sideExtensions: ["yml", "yaml"],
  languageIds: ["markdown", "quarto", "rmd"],
  signature: /^---\s/,
  load: () => import("./read.ts"),
} satisfies SourceFormat;
