import type { Edit } from "../../../paper/edit.ts";
import { printingOff } from "../../latex/classes/acmart.ts";
import { writeFragment } from "../../latex/fragment.ts";
import type { Choice, Defect } from "../../../paper/paper.ts";
import { mayBeTemplate } from "../../latex/read/template.ts";
import { insert, rewrite } from "../edits.ts";
import type { Project } from "../project/project.ts";
import { fenced, wholeFile } from "../sites/raw-latex.ts";
import { LatexSite } from "../sites/latex.ts";
import type { Site } from "../sites/site.ts";
import { addLatex, literal } from "../yaml/edits.ts";
import { at, textsOf } from "../yaml/value.ts";
import { afterAbstract } from "./plain.ts";
import { classFacts, type ToolContext, type Tool } from "./tool.ts";

const DOCUMENT_CLASS =
  /^[^%\n]{0,80}\\documentclass(?:\[([^\]]{0,1000})\])?\{(?:[^{}$]{0,200}\/)?([\w-]+)\}/m;
const HEADER = "header-includes";

/** Pandoc, alone or under Quarto or R Markdown, with a class that takes concepts. */
export function pandoc(context: ToolContext): Tool | undefined {
  const { project, schemes } = context;
  const template = project.sources.find(
    ({ kind, text }) => kind === "latex" && mayBeTemplate(text),
  );
  const [, stated = "", name = project.get("documentclass")?.text ?? ""] =
    DOCUMENT_CLASS.exec(template?.text ?? "") ?? [];
  // An option between a template's `$if` and `$endif` may be off.
  const fixed = stated.replace(/\$if[^]*\$endif\$/, "");
  const facts = classFacts(name.replace(/^.*\//, ""), [
    fixed,
    ...textsOf(project.get("classoption")),
  ]);
  if (!facts) return undefined;
  const { className, inPreamble } = facts;
  // A file passed with -H takes the place of header-includes, which a template may also leave out.
  const home = template && !template.text.includes(HEADER) ? template : project.header;
  return {
    ...facts,
    insert(choices) {
      if (!inPreamble) return inBody(context, className, choices);
      if (!home) return inHeader(context, className, choices);
      return new LatexSite(wholeFile(home), className, schemes).declare([], choices);
    },
    whyNotPrinted(site) {
      if (!inPreamble || !(site instanceof LatexSite)) return undefined;
      if (site.latex.key !== HEADER || !home) return afterTitle(site);
      return home === template
        ? "The paper's template does not use header-includes"
        : "A file passed with -H replaces header-includes";
    },
    defects: (sites) =>
      sites.some(({ declarations }) => declarations.length > 0) ? printingOffDefects(project) : [],
  };
}

/** The text comes after `\maketitle`, which is what prints the concepts. */
export function afterTitle(site: Site): string | undefined {
  const isLate = site instanceof LatexSite && site.latex.place === "body";
  return isLate ? "LaTeX prints the title page before the text" : undefined;
}

export function inBody(
  context: ToolContext,
  className: string,
  choices: readonly Choice[],
): Edit[] {
  return afterAbstract(context, fenced(writeFragment(className, choices, context.schemes)));
}

export function inHeader(
  { project, schemes }: ToolContext,
  className: string,
  choices: readonly Choice[],
): Edit[] {
  const latex = writeFragment(className, choices, schemes);
  const maps = project.sources.flatMap(({ metadata }) => metadata).filter(({ flow }) => !flow);
  const map =
    maps.find((it) => at(it, HEADER)) ?? maps.find((it) => at(it, "documentclass")) ?? maps[0];
  if (map) return addLatex(project.fileOf(map), map, HEADER, latex);
  return insert(project.root, 0, `---\n${HEADER}: ${literal(latex)}\n---\n\n`);
}

function printingOffDefects(project: Project): Defect[] {
  return project.sources.flatMap((source) => {
    if (source.metadata.length === 0) return [];
    const index = source.text.search(/(?<=^[^#%\n]{0,200})printccs ?[=:] ?false/m);
    if (!source.metadata.some(({ start, end }) => start <= index && index < end)) return [];
    const start = source.text.indexOf("false", index);
    const value = { start, end: start + "false".length };
    const span = { uri: source.uri, start: index, end: value.end };
    return printingOff(span, rewrite(source, value, "true"));
  });
}
