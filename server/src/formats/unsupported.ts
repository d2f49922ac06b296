import type { UnsupportedFormat } from "./format.ts";

const format = (name: string, extensions: string, signature?: RegExp): UnsupportedFormat => ({
  kind: "unsupported",
  name,
  extensions: extensions.split(" "),
  signature,
});

const text: typeof format = (...facts) => ({ ...format(...facts), isText: true });

/** Without an entry here, a named file of one of these formats would be taken for Markdown. */
export const UNSUPPORTED: readonly UnsupportedFormat[] = [
  text("Typst", "typ", /^#(?:import "|show[ :]|set \w+\(|let \w+)/m),
  text("LyX", "lyx", /^#LyX /),
  text("Org", "org", /^#\+(?:title|latex_class|author):/im),
  text("Scribble", "scrbl", /^#lang scribble/m),
  text("reStructuredText", "rst rest", /^\.\. [\w:-]+::(?: |$)/m),
  text("AsciiDoc", "adoc asciidoc", /^= \S.*\r?\n(?:.+\r?\n){0,2}:[\w-]+:/),
  text("Madoko", "mdk"),
  text("Texinfo", "texi texinfo", /^\\input texinfo/),
  text("ConTeXt", "mkiv mkxl", /^\\starttext/m),
  text("TeXmacs", "tm", /^<TeXmacs\|/),
  text("troff", "roff ms mom"),
  text("Textile", "textile"),
  text("DocBook", "dbk docbook"),
  text("JATS", "jats nxml", /^(?:<[?!][^<>]*>\s*)+<article[\s>]/),
  text("MediaWiki", "wiki mediawiki"),
  text("Muse", "muse"),
  text("SILE", "sil"),
  text("Djot", "dj djot"),
  text("txt2tags", "t2t"),
  { ...text("Jupyter", "ipynb", /^\{\s*"cells":/), isAccessory: true },
  { ...text("HTML", "html htm xhtml", /^<(?:!doctype html|html)/i), isAccessory: true },
  format("RTF", "rtf", /^\{\\rtf/),
  { ...format("Word 97–2003", "doc"), advice: "Save this old .doc file from Word as .docx." },
  format("OpenDocument", "odt fodt"),
  format("Pages", "pages"),
  format("WordPerfect", "wpd"),
  format("InDesign", "indd idml"),
  format("EPUB", "epub"),
  format("DjVu", "djvu"),
  format("XPS", "xps oxps"),
  format("PostScript", "ps", /^%!PS/),
  format("DVI", "dvi"),
  {
    ...format("tar, 7z or rar", "tar tgz tar.gz tar.bz2 tar.xz 7z rar"),
    advice: "Unpack it, or give a zip or the paper's PDF.",
  },
];
