import type { Span } from "../../../paper/files.ts";
import { Cursor } from "./cursor.ts";
import { COMMENT, type Source, type Token } from "./scan.ts";

/** A file that a paper asks for. */
export interface Inclusion {
  readonly kind: "text" | "package" | "class";
  /** As the paper names it. */
  readonly name: string;
  /** Where it may be, best first, from the root's folder. */
  readonly paths: readonly string[];
  /** The folder in which its own inclusions are looked for first. */
  readonly folder: string;
  readonly doubtful: boolean;
}

const INPUT = /^(?:input|include|subfile|subfileinclude|InputIfFileExists)$/;
const IMPORT = /^(?:sub)?(?:import|inputfrom|includefrom)$/;
const PACKAGE = /^(?:usepackage|RequirePackage)$/;
const COMMANDS = new Set(
  `input include subfile subfileinclude InputIfFileExists import subimport inputfrom subinputfrom
  includefrom subincludefrom usepackage RequirePackage documentclass`.split(/\s+/),
);
/** Generated drawings and bibliographies: often huge, and never about the paper. */
const NO_PROSE = /\.(?:pgf|tikz|pdf_tex|pdf_t|pstex_t|eps_tex|bbl)$/;

export function isInclusion(name: string): boolean {
  return COMMANDS.has(name);
}

/** The files that a command asks for, while `\import` has moved the search to `folder`. */
export function includesAt(
  { name: command, end }: Token,
  source: Source,
  folder: string,
  latex: (span: Span) => string,
): Omit<Inclusion, "doubtful">[] {
  const cursor = new Cursor(source, end);
  const argument = (): string => {
    const span = cursor.argument();
    const text = span ? latex(span) : (cursor.take(/[\w./-]{1,200}/y) ?? "");
    return text.replaceAll(COMMENT, "").replaceAll('"', "").trim();
  };
  const first = argument();
  if (!INPUT.test(command) && !IMPORT.test(command)) {
    const [kind, extension] = PACKAGE.test(command)
      ? (["package", "sty"] as const)
      : (["class", "cls"] as const);
    const names = first.split(",").map((name) => name.trim());
    return names.map((name) => ({ kind, name, paths: [`${name}.${extension}`], folder }));
  }
  const imports = IMPORT.test(command);
  const name = imports ? argument() : first;
  if (!name || NO_PROSE.test(name)) return [];
  const base = imports
    ? `${command.startsWith("sub") ? folder : ""}${first.replace(/(?<=[^/])$/, "/")}`
    : folder;
  const files = name.endsWith(".tex") ? [name] : [`${name}.tex`, name];
  const paths = [
    ...new Set([base, imports ? base : ""].flatMap((at) => files.map((file) => at + file))),
  ];
  const own = command.startsWith("subfile") ? name.slice(0, name.lastIndexOf("/") + 1) : "";
  return [{ kind: "text", name, paths, folder: base + own }];
}
