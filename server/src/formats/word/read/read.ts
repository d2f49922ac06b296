import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import type { Declaration, Paper } from "../../../paper/paper.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import { SCHEMES } from "../../../taxonomy/taxonomy.ts";
import { splitKeywords } from "../../prose/keywords.ts";
import type { Document } from "../document/document.ts";
import { writerOf } from "../write/writer.ts";
import { isSample, readComments } from "./comments.ts";
import { dialectOf } from "./dialect.ts";
import {
  abstractOf,
  frontMatterOf,
  leadIn,
  sectionOn,
  textOf,
  type FrontMatter,
} from "./front-matter.ts";
import { entriesIn, readList } from "./lists.ts";

/** How a letter to editors or reviewers opens. It may well quote the abstract. */
const LETTER =
  /^\W*(?:dear [^.!?]{1,80}$|(?:cover(?:ing)?|response|rebuttal|revision) letter|(?:authors?\W?s?\W? )?(?:rebuttal\W*$|(?:responses?|repl(?:y|ies)|answers?) to (?:the )?(?:review|referee|editor|comment))|summary of (?:changes|revisions))/i;

const joined = (texts: readonly string[]): string => texts.join(" ").replace(/ +/g, " ").trim();

function isPaper({ lines, title, sections }: FrontMatter): boolean {
  const first = sections.find(({ topic }) => topic !== "other");
  const opening = lines.filter(({ start }) => start < (first?.lead?.start ?? Infinity));
  const hasAcmTitle = /^(?:titledocument|papertitle)$/.test(title[0]?.styles[0] ?? "");
  return (!!first || hasAcmTitle) && !opening.some(({ text }) => LETTER.test(text));
}

export function readDocument(uri: string, document: Document, schemes: Schemes): Paper {
  const { view, lines } = document;
  const front = frontMatterOf(lines);
  const xml = readComments(uri, document, schemes);
  let length = 0;
  const lists = front.sections.flatMap((section) => {
    const topic = SCHEMES.find((scheme) => scheme === section.topic);
    if (!topic) return [];
    for (const line of new Set([section.lead, ...section.parts.map((it) => it.line)]))
      for (const { printed } of line?.pieces ?? [])
        enforce("wordLists", (length += printed.length));
    return readList(section, topic, { uri, view, schemes, inXml: xml.entries });
  });

  const declarations = lists.flatMap((list): Declaration[] => {
    const entries = entriesIn(list);
    const [first, last] = [entries[0]?.span, entries.at(-1)?.span];
    if (!first || !last) return [];
    return [{ scheme: list.scheme, form: "printed", span: { ...first, end: last.end }, entries }];
  });
  const { span, entries, defects } = xml;
  if (span && entries.length + defects.length > 0) {
    const hiddenSample = isSample(xml, lists.flatMap(entriesIn));
    declarations.push({ scheme: "ccs2012", form: "xml", span, entries, hiddenSample });
  }

  const dialect = dialectOf(document, front, lists, xml);
  const abstract = abstractOf(front);
  const marked = lists[0]?.section.lead ?? abstract.at(-1)?.line ?? lines[0];
  const anchor: Span = { uri, start: marked?.start ?? 0, end: marked?.end ?? 1 };
  const keywords = sectionOn(front, "keywords")?.parts.map((it) => joined([textOf(it)])) ?? [];
  return {
    uri,
    class: "word",
    isPaper: isPaper(front),
    draft: front.lines.some(({ text }) => /^ *Anonymous Author/i.test(text)),
    title: joined(front.title.map(({ text }) => text)).replace(/^Title: | ?[∗†‡]{1,3}$/g, ""),
    abstract: joined(abstract.map(textOf)),
    keywords: keywords.flatMap(splitKeywords),
    headings: lines
      .filter((it) => it.isHeading && it.start > (front.lines.at(-1)?.start ?? 0) && !leadIn(it))
      .map(({ text }) => joined([text.replace(/^[\d. ]+/, "")])),
    dialect: {
      ...dialect,
      writer: writerOf({ uri, document, front, lists, xml, schemes, accepts: dialect.accepts }),
    },
    declarations,
    defects,
    anchor,
    silenced: [],
    sources: new Map([[uri, view]]),
    unread: [],
  };
}
