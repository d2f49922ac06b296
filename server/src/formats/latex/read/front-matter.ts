import type { Span } from "../../../paper/files.ts";
import type { Paper } from "../../../paper/paper.ts";
import { splitKeywords } from "../../prose/keywords.ts";
import { after, BOLD, type Command, type Document } from "../syntax/document.ts";
import { listAfterLead, LEADS } from "../forms/lead.ts";

const KEYWORDS_LEAD = /^(?:(?:Author )?Key ?words(?: and phrases)?|Index Terms)$/i;
const CCS_LEAD = /^(?:CCS Concepts|Categories and Subject Descriptors|General Terms)$/i;
const HEADINGS = new Set(["subtitle", "chapter", "section", "subsection"]);
const MAX_HEADINGS = 200;
const MAX_ABSTRACTS = 5;
/** An abstract with no `\end` is still being typed. It is cut at the length of a long abstract. */
const MAX_UNCLOSED_LENGTH = 5_000;

export function frontMatter(
  document: Document,
): Pick<Paper, "title" | "abstract" | "keywords" | "headings"> {
  const headings = document.commands
    .filter(({ name }) => HEADINGS.has(name))
    .slice(0, MAX_HEADINGS);
  return {
    title: titleOf(document),
    abstract: abstractOf(document),
    keywords: keywordsOf(document),
    headings: headings.flatMap((command) => document.argument(command) || []),
  };
}

/** Each `\title` overrides the one before, until `\maketitle` prints it. */
function titleOf(document: Document): string {
  const titles = [...document.all("title"), ...document.all("icmltitle")];
  const printed = titles.filter((command) => !document.isAfter("maketitle", command));
  const command = printed.findLast(({ doubtful }) => !doubtful) ?? printed[0] ?? titles[0];
  return (command && document.argument(command)) ?? "";
}

/** Where `\maketitle` prints the abstract, each overrides the one before. An empty one is skipped. */
function abstractOf(document: Document): string {
  const heading = document
    .all("section")
    .slice(0, 1)
    .filter((command) => /^abstract$/i.test(document.argument(command) ?? ""));
  const all = [...document.all("begin{abstract}"), ...document.all("abstract")].slice(
    0,
    MAX_ABSTRACTS,
  );
  const title = document.first("maketitle")?.index ?? 0;
  const last = all.findLast(({ index, doubtful }) => index < title && !doubtful) ?? [];
  for (const command of [last, all, heading].flat()) {
    const text = abstractAt(command, document);
    if (text) return text;
  }
  return "";
}

function abstractAt(command: Command, document: Document): string {
  const cursor = after(command);
  const argument = command.name.startsWith("begin") ? undefined : cursor.argument();
  const closer = command.name.startsWith("begin") ? document.closerOf(command) : undefined;
  const span = (command.name !== "section" && argument) || {
    uri: command.uri,
    start: cursor.at,
    end: closer?.start ?? unclosedEnd(command, cursor.at, document),
  };
  // Keywords and concepts that are formatted by hand often come at the end of the abstract.
  const lead = commandsIn(span, document).find(
    (it) =>
      LEADS.includes(it.name) && (listAfterLead(it, KEYWORDS_LEAD) ?? listAfterLead(it, CCS_LEAD)),
  );
  return document.written(command, { ...span, end: lead?.start ?? span.end }).text;
}

function unclosedEnd(command: Command, start: number, document: Document): number {
  const end = Math.min(command.source.text.length, start + MAX_UNCLOSED_LENGTH);
  const commands = commandsIn({ uri: command.uri, start, end }, document);
  return commands.find(({ name }) => !BOLD.test(name))?.start ?? end;
}

function commandsIn({ uri, start, end }: Span, { commands }: Document): Command[] {
  return commands.filter((it) => it.uri === uri && start <= it.start && it.start < end);
}

function keywordsOf(document: Document): string[] {
  for (const command of document.commands) {
    const span = keywordsAt(command, document);
    const list = span ? document.written(command, span).text : "";
    const keywords = splitKeywords(list);
    if (keywords.length > 0) return keywords;
  }
  return [];
}

function keywordsAt(command: Command, document: Document): Span | undefined {
  if (/^keywords?$/.test(command.name)) {
    // In a paper on languages, `\keyword` is more often the author's own macro for `if` and `while`.
    if (command.name === "keyword" && !document.isClassCommand(command)) return undefined;
    const cursor = after(command);
    return cursor.argument() ?? cursor.paragraph();
  }
  if (/^begin\{(?:IEEE)?keywords?\}$/.test(command.name)) {
    const closer = document.closerOf(command);
    if (!closer) return undefined;
    // elsarticle lists other schemes' codes after the keywords.
    const body = command.source.masked.slice(command.end, closer.start);
    const length = body.search(/\\(?:MSC|PACS|JEL)\b|$/);
    return { uri: command.uri, start: command.end, end: command.end + length };
  }
  return LEADS.includes(command.name) && document.isFrontMatter(command)
    ? listAfterLead(command, KEYWORDS_LEAD)?.list
    : undefined;
}
