import type { Span } from "../../../paper/files.ts";
import { Cursor } from "./cursor.ts";
import { COMMENT, type Source } from "./scan.ts";
import type { Token } from "./tokens.ts";

/** A file that a paper loads. */
export interface Inclusion {
  readonly kind: "text" | "package" | "class";
  /** As the paper names it. */
  readonly name: string;
  /** Its possible paths, best first, relative to the root file's folder. */
  readonly paths: readonly string[];
  /** The folder in which its own inclusions are searched first. */
  readonly folder: string;
  readonly doubtful: boolean;
}

/** The commands that load a file. */
export const INCLUDES: ReadonlySet<string> = new Set(
  `input @input @@input include subfile subfileinclude InputIfFileExists import subimport inputfrom subinputfrom
  includefrom subincludefrom SweaveInput usepackage RequirePackage documentclass`.split(/\s+/),
);
/** A file's name after TeX's own `\input`, which may come from a macro or its parameter. */
const UNBRACED = /(?:#\d|\\(?!relax|input)[a-zA-Z]+(?=[/.]))?(?:[\w./-]|#\d){0,200}/y;
/** Generated drawings, bibliographies and TeX's own notes: often huge, and never about the paper. */
const GENERATED = /\.(?:pgf|tikz|pdf_tex|pdf_t|pstex_t|eps_tex|bbl|aux)$|^\\jobname ?\./;

/** The files that a command loads. `folder` is the search folder that an `\import` has set. */
export function includesAt(
  { name: command, end }: Token,
  source: Source,
  folder: string,
  latex: (span: Span) => string,
): Omit<Inclusion, "doubtful">[] {
  const cursor = new Cursor(source, end);
  const argument = (): string => {
    const start = cursor.next;
    const span =
      cursor.argument() ?? (cursor.take(UNBRACED) && { uri: source.uri, start, end: cursor.at });
    return (span ? latex(span) : "").replaceAll(COMMENT, "").replaceAll('"', "").trim();
  };
  const first = argument();
  if (/(?:package|class)$/i.test(command)) {
    const kind = command === "documentclass" ? "class" : "package";
    const extension = kind === "class" ? "cls" : "sty";
    const names = first.split(",").map((name) => name.trim());
    return names.map((name) => ({ kind, name, paths: [`${name}.${extension}`], folder }));
  }
  const imports = /(?:import|from)$/.test(command);
  const name = imports ? argument() : first;
  if (!name || GENERATED.test(name)) return [];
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
