import { extname, join, relative, resolve } from "node:path";
import { corpusFormat } from "../../corpus/format.ts";
import { InputError } from "../../input-error.ts";
import { pathOf } from "../files/disk.ts";
import { decodeText } from "../files/text.ts";

export type Format = "latex" | "markdown" | "pdf" | "corpus";

export const STANDARD_INPUT = "-";

/** What a message calls the input at a PATH. */
export const nameOf = (path: string): string => (path === STANDARD_INPUT ? "Standard input" : path);

/** A file that may hold papers. It is plain data, so that it can cross threads. */
export interface InputFile {
  /** As the user would write it. */
  readonly path: string;
  readonly format: Format;
  /** The folder whose search found it; absent if the user named the file. */
  readonly searched?: string;
  /** For a PDF, a source of the same name, from which it may have been compiled. */
  readonly twin?: string;
  /** The content of standard input, or of a file with no known extension. It includes no other. */
  readonly bytes?: Uint8Array;
}

const PART_CLASS = /\\documentclass ?(?:\[[^[\]]{0,200}\] ?)?\{(?:subfiles|standalone)\}/g;
const CLASS = /\\document(?:class|style)/g;

/** Whether it is LaTeX that cannot be a root: a fragment, or a chapter or figure that compiles alone. */
export function isPart({ format }: InputFile, text: string): boolean {
  if (format !== "latex") return false;
  const classes = text.match(CLASS)?.length;
  return classes
    ? classes === text.match(PART_CLASS)?.length
    : !/\\begin\s*\{document\}/.test(text);
}

/** The path of another file of the same paper, in the way that the user wrote this one's. */
export function pathBeside({ path }: InputFile, uri: string): string {
  const way = relative(resolve(path), pathOf(uri));
  return way ? join(path, way) : path;
}

/** Why something was passed over, in one line that names it. */
export interface Skipped {
  readonly fault: string;
  /** Worth a word, but it may well be no paper, so the run does not fail. */
  readonly minor?: boolean;
}

/** One input must not stop the others, even if it meets a bug of ours. */
export function skippedFor(error: unknown, path: string): Skipped {
  const name = nameOf(path);
  if (!(error instanceof InputError))
    return { fault: `${name} met a bug in CCS Lens: ${String(error)}` };
  return { fault: error.message.includes(name) ? error.message : `${name}: ${error.message}` };
}

/** Why an archive or a word processor's file is not read, if it is one. */
export function packedFault(path: string): Skipped | undefined {
  if (!/\.(?:zip|tar|tgz|tar\.gz|docx?|odt)$/i.test(path)) return undefined;
  return { fault: `${path} is passed over: unpack it, or export it as PDF.` };
}

const EXTENSIONS: Record<Exclude<Format, "corpus">, readonly string[]> = {
  latex: [".tex", ".ltx"],
  markdown: [".md", ".markdown", ".qmd", ".rmd"],
  pdf: [".pdf"],
};

export function formatByName(path: string): Format | undefined {
  const extension = extname(path).toLowerCase();
  const known = Object.entries(EXTENSIONS).find(([, extensions]) => extensions.includes(extension));
  return corpusFormat(path) ? "corpus" : (known?.[0] as Format | undefined);
}

const OPENINGS: readonly (readonly [Format, RegExp])[] = [
  ["markdown", /^---\s/],
  ["corpus", /^(?:\[\s*)?\{\s*"/],
  ["latex", /^[ \t]*\\(?:document(?:class|style)|title)\b|\\begin\{(?:document|abstract)\}/m],
  ["corpus", /^[ \t]*@\w+ *[{(]/m],
  [
    "corpus",
    /^(?:[^\n]*[,;\t])?"?title"?[,;\t][^\n]*abstract|^(?:[^\n]*[,;\t])?"?abstract"?[,;\t][^\n]*title/i,
  ],
];

/** For what has no telling name. Plain text counts as Markdown. */
export function formatByContent(bytes: Uint8Array, name: string): Format {
  if (Buffer.from(bytes.subarray(0, 5)).toString() === "%PDF-") return "pdf";
  const opening = decodeText(bytes, name).trimStart().slice(0, 20_000);
  return OPENINGS.find(([, pattern]) => pattern.test(opening))?.[0] ?? "markdown";
}
