import type { SourceFormat } from "../format.ts";

const PART_CLASS = /\\documentclass ?(?:\[[^[\]]{0,200}\] ?)?\{(?:subfiles|standalone)\}/g;
const CLASS = /\\document(?:class|style)/g;

/** Sources with code in them, from which a tool makes a `.tex` file: Haskell, Agda, R and noweb. */
export const LITERATE_EXTENSIONS = ["lhs", "lagda", "Rnw", "Snw", "Rtex", "nw"];

export const LATEX = {
  kind: "source",
  name: "LaTeX",
  extensions: ["tex", "ltx", "latex", ...LITERATE_EXTENSIONS],
  sideExtensions: ["sty", "cls"],
  languageIds: ["latex", "tex", "plaintex", "rsweave", "rnoweb", "literate haskell", "lhaskell"],
  signature: /^[ \t]*\\(?:document(?:class|style)|title)\b|\\begin\{(?:document|abstract)\}/m,
  /** A fragment, or a chapter or figure that also compiles alone. */
  isPart(text) {
    const classes = text.match(CLASS)?.length;
    if (classes) return classes === text.match(PART_CLASS)?.length;
    return !/\\begin\s*\{document\}/.test(text);
  },
  load: () => import("./reader.ts"),
  slotAt: async (...place) => (await import("./write/slot.ts")).latexSlot(...place),
} satisfies SourceFormat;
