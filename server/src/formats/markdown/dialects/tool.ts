import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { Edit } from "../../../paper/edit.ts";
import { latexClass, optionsIn } from "../../latex/classes/classes.ts";
import { acceptedBy, isDraft } from "../../latex/classes/latex-class.ts";
import { Document } from "../../latex/syntax/document.ts";
import { scan } from "../../latex/syntax/scan.ts";
import { blockWriter } from "../../latex/write/block.ts";
import type { Choice, Defect, Dialect, Writer } from "../../../paper/paper.ts";
import type { MarkdownFrontMatter } from "../front-matter.ts";
import type { Project } from "../project/project.ts";
import type { Site } from "../sites/site.ts";

export interface ToolContext {
  readonly project: Project;
  readonly front: MarkdownFrontMatter;
  readonly schemes: Schemes;
}

/** The tool that typesets a Markdown paper: what it requires, and where concepts go. */
export interface Tool {
  /** The LaTeX class that it typesets with, if that takes concepts. */
  readonly className?: string;
  readonly requirements: Omit<Dialect, "writer">;
  readonly draft: boolean;
  /** Starts a declaration in the tool's own place. */
  insert(choices: readonly Choice[], sites: readonly Site[]): Edit[];
  /** Why the tool would not print the concepts at a site; undefined if it would. */
  readonly whyNotPrinted?: (site: Site) => string | undefined;
  /** Problems that only this tool has. */
  readonly defects?: (sites: readonly Site[]) => Defect[];
  /** Replaces the common writer. `common` makes a common writer for some of the sites. */
  readonly writer?: (sites: readonly Site[], common: (sites: readonly Site[]) => Writer) => Writer;
}

/** What follows from a LaTeX class and its options. Undefined for a class that asks for no concepts. */
export function classFacts(
  name: string,
  options: readonly string[] = [],
): (Pick<Tool, "requirements" | "draft"> & { className: string; inPreamble: boolean }) | undefined {
  const document = new Document(scan("", ""));
  const use = (set: ReadonlySet<string>): ReturnType<typeof latexClass> =>
    latexClass({ name, options: set, source: undefined, document });
  if (use(new Set()).requires.length === 0) return undefined;
  const chosen = new Set(options.flatMap(optionsIn));
  const dialect = use(chosen);
  const { scheme, requires, needsXml = false, printer } = dialect;
  return {
    className: name,
    inPreamble: printer === "maketitle",
    requirements: {
      scheme,
      requires,
      needsXml,
      accepts: acceptedBy(dialect),
      latexBlock: blockWriter(dialect),
    },
    draft: isDraft(chosen),
  };
}
