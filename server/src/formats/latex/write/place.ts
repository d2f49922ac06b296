import type { Span } from "../../../paper/files.ts";
import { spanFrom } from "../forms/form.ts";
import { after, type Command, type Document } from "../syntax/document.ts";

/** Where a new declaration goes: on one side of a command that the paper has. */
export interface Place {
  readonly side: "before" | "after";
  readonly span: Span;
}

type Candidate = readonly [Place["side"], Command | undefined];

const TAKES_ARGUMENT = /^(?:title|keywords|abstract|documentclass)$/;

/** There is no place after a command whose argument is not closed. */
function placeOf([side, command]: Candidate): Place | undefined {
  if (!command) return undefined;
  const cursor = after(command);
  if (side === "after" && TAKES_ARGUMENT.test(command.name) && !cursor.argument()) return undefined;
  return { side, span: command.call?.site ?? spanFrom(command, cursor.at) };
}

/** The first candidate that TeX is sure to reach; failing that, the first that there is. */
function firstOf(document: Document, ...candidates: Candidate[]): Place | undefined {
  const inOrder: Candidate[] = [
    ...candidates.filter(([, command]) => !command?.doubtful),
    ...candidates,
    ["after", document.first("begin{document}")],
    ["after", document.first("documentclass")],
  ];
  return inOrder.map(placeOf).find(Boolean);
}

const abstractEnd = (document: Document): Command | undefined =>
  document.first("end{abstract}") ?? document.first("abstract");

const keywordsEnd = (document: Document): Command | undefined =>
  document.first("keywords") ?? document.first("end{keywords}");

/** For a class whose `\maketitle` prints the concepts: with the other front matter before it. */
export function beforeTitlePage(document: Document): Place | undefined {
  const early = (command: Command | undefined): Command | undefined =>
    command && !document.isAfter("maketitle", command) ? command : undefined;
  const keywords = early(document.first("keywords"));
  return firstOf(
    document,
    ["before", keywords && !document.isInAbstract(keywords) ? keywords : undefined],
    ["after", early(abstractEnd(document))],
    ["before", document.first("maketitle")],
    ["after", document.first("title")],
  );
}

export function inPreamble(document: Document): Place | undefined {
  const keywords = document.first("keywords");
  const early = keywords && !document.isAfter("begin{abstract}", keywords);
  return firstOf(
    document,
    ["before", early ? keywords : undefined],
    ["before", document.first("begin{document}")],
  );
}

/** For a class that prints them where they stand: between the abstract and the keywords. */
export function afterAbstract(document: Document): Place | undefined {
  const keywords = document.first("keywords");
  const follows = keywords && document.isAfter("end{abstract}", keywords);
  return firstOf(
    document,
    ["before", follows ? keywords : undefined],
    ["after", abstractEnd(document)],
    ["after", document.first("maketitle")],
  );
}

export function endOfAbstract(document: Document): Place | undefined {
  return firstOf(
    document,
    ["before", document.first("end{abstract}")],
    ["after", document.first("maketitle")],
  );
}

export function afterKeywords(document: Document): Place | undefined {
  return firstOf(
    document,
    ["after", keywordsEnd(document)],
    ["after", abstractEnd(document)],
    ["after", document.first("maketitle")],
  );
}

/** For running text, which must not come before the title is set. */
export function afterFrontMatter(document: Document): Place | undefined {
  const ends = [
    "begin{document}",
    "maketitle",
    "abstract",
    "end{abstract}",
    "end{frontmatter}",
    "end{keywords}",
    "end{IEEEkeywords}",
  ]
    .flatMap((name) => document.first(name) ?? [])
    .filter((command) => !document.isInAbstract(command))
    .sort((a, b) => b.index - a.index);
  return firstOf(document, ...ends.map((command): Candidate => ["after", command]));
}
