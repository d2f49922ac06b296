/** Every format. Each list of extensions in the product comes from here. Readers load on demand. */
import { hasExtension } from "../paper/uri.ts";
import type { Format, SourceFormat } from "./format.ts";
import { LATEX } from "./latex/format.ts";
import { MARKDOWN } from "./markdown/format.ts";
import { UNSUPPORTED } from "./unsupported.ts";
import { WORD } from "./word/format.ts";
import { ZIP } from "./zip/format.ts";

/** Where several signatures match, the first counts. */
export const FORMATS: readonly Format[] = [
  {
    kind: "binary",
    name: "PDF",
    extensions: ["pdf"],
    signature: /^%PDF-/,
    load: () => import("./pdf/read.ts"),
  },
  WORD,
  ZIP,
  MARKDOWN,
  ...UNSUPPORTED,
  {
    kind: "corpus",
    name: "JSON Lines",
    syntax: "json-lines",
    extensions: ["jsonl", "ndjson"],
    signature: /^(?:\[\s*)?\{\s*"/,
  },
  {
    kind: "source",
    name: "CCS block",
    extensions: [],
    signature: /^(?:<\?xml[^<>]*>\s*)?<(?:ccs2012|concept)\b|^•[^\n→]{1,60}→/,
    load: () => import("./latex/bare-block.ts"),
  },
  { kind: "corpus", name: "RIS", syntax: "ris", extensions: ["ris"], signature: /^TY {1,2}- /m },
  LATEX,
  {
    kind: "corpus",
    name: "BibTeX",
    syntax: "bibtex",
    extensions: ["bib", "bibtex"],
    signature: /^[ \t]*@\w+ *[{(]\s*[^\s,={}]*\s*[,=]/m,
  },
  {
    kind: "corpus",
    name: "CSV",
    syntax: "table",
    extensions: ["csv", "tsv", "tab"],
    signature:
      /^(?:[^\n]*[,;\t])?"?(?:title"?[,;\t][^\n]*(?:abstract|ccs|classification)|abstract"?[,;\t][^\n]*title|dc\.title\b)/i,
  },
];

export const SOURCE_FORMATS = FORMATS.filter((format) => format.kind === "source");

/** The extensions of the files that can be a paper, in any form that we read. */
export const PAPER_EXTENSIONS = FORMATS.flatMap(({ kind, extensions }) =>
  kind === "source" || kind === "binary" ? extensions : [],
);

/** A glob for these extensions, in any letter case that people use. */
export function globOf(extensions: readonly string[]): string {
  const spellings = extensions.flatMap((it) => [it, it.toLowerCase(), it.toUpperCase()]);
  return `**/*.{${[...new Set(spellings)].join()}}`;
}

/** The format that a file's name or URI tells. */
export function formatByName(name: string): Format | undefined {
  return FORMATS.find(({ extensions }) => hasExtension(name, extensions));
}

/** The format of which a file is a side file, such as a style file or metadata. */
export function formatOfSideFile(name: string): SourceFormat | undefined {
  return SOURCE_FORMATS.find(({ sideExtensions = [] }) => hasExtension(name, sideExtensions));
}

const OPENING_LENGTH = 20_000;

/** The format that a file's first characters tell. Plain text counts as Markdown. */
export function formatByContent(text: string): Format {
  const opening = text.slice(0, OPENING_LENGTH);
  return FORMATS.find(({ signature }) => signature?.test(opening)) ?? MARKDOWN;
}

/** The binary format or the archive that a file's first bytes tell. */
export function formatByFirstBytes(bytes: Uint8Array): Format | undefined {
  const format = formatByContent(String.fromCharCode(...bytes.subarray(0, 64)));
  return format.kind === "binary" || format.kind === "archive" ? format : undefined;
}

/** The format to read a file in an editor as. The editor's language counts where the name tells nothing. */
export function sourceFormatOf(uri: string, languageId = ""): SourceFormat {
  const named = formatByName(uri) ?? formatOfSideFile(uri);
  if (named?.kind === "source") return named;
  return SOURCE_FORMATS.find(({ languageIds }) => languageIds?.includes(languageId)) ?? MARKDOWN;
}
