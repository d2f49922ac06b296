import type { Taxonomy } from "../../../taxonomy/taxonomy.ts";
import { conceptXml } from "../../../paper/ccsxml.ts";
import { namedBy } from "../../../paper/declared.ts";
import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import type { Entry, Written } from "../../../paper/paper.ts";
import { latexIn, split, trimmed } from "../syntax/cursor.ts";
import type { Command, Document } from "../syntax/document.ts";
import { END_XML } from "../write/lines.ts";
import { COMMENT, HIDDEN, type Source } from "../syntax/scan.ts";
import { BETWEEN_LABELS } from "./ccsdesc.ts";
import { spanFrom, type Form } from "./form.ts";

export interface Tag extends Span {
  readonly name: string;
  readonly closes: boolean;
}

const TAG = /<!--(?:[^<]|<(?!!--))*?-->|<\?[^<>]*>|<(\/?)([\w:.-]+)(?:\s[^<>]*)?>/g;
const XML_LINES = new RegExp(`(?:[\\s${COMMENT}]*<[^\\r\\n\\\\]*){0,50000}`, "y");
const FIELDS = ["concept_id", "concept_desc", "concept_significance"] as const;
type Field = (typeof FIELDS)[number];

/** The `CCSXML` environment. */
export const XML: Form = {
  kind: "xml",
  commands: ["begin{CCSXML}"],
  separator: "\n",
  frame: ["\\begin{CCSXML}\n<ccs2012>\n", `\n</ccs2012>\n${END_XML}`],
  entry(choice, like = "") {
    const indent = (tag: string): string => new RegExp(`\\n([ \\t]*)${tag}`).exec(like)?.[1] ?? "";
    return conceptXml(choice, indent("<concept_id>")).replace(
      /\n(?=<\/concept>)/,
      `\n${indent("</concept>")}`,
    );
  },
  read(command, document, { ccs2012 }) {
    const body = xmlBody(command, document);
    const span = spanFrom(command, xmlCloser(command, document)?.end ?? body.end);
    return { scheme: "ccs2012", span, entries: entriesIn(command.source, body, ccs2012) };
  },
};

/** An `\end` with the paper's own text before it is another block's: rewriting up to it would lose that text. */
export function xmlCloser(command: Command, document: Document): Command | undefined {
  const closer = document.closerOf(command);
  return closer && document.within(command, closer).every(({ name }) => /ccsdesc|CCSXML/.test(name))
    ? closer
    : undefined;
}

/** The inside of the environment. An unclosed one holds the lines of XML that follow. */
export function xmlBody(command: Command, document: Document): Span {
  XML_LINES.lastIndex = command.end;
  const end =
    xmlCloser(command, document)?.start ??
    command.end + (XML_LINES.exec(command.source.masked)?.[0].length ?? 0);
  return { uri: command.uri, start: command.end, end };
}

/** Comments and declarations are tags with no name. */
export function* tagsIn({ masked }: Source, { uri, start, end }: Span): Generator<Tag> {
  for (const { 0: tag, 1: slash, 2: name = "", index } of masked.slice(start, end).matchAll(TAG)) {
    yield { uri, start: start + index, end: start + index + tag.length, name, closes: !!slash };
  }
}

/** Gathers fields and not elements, so that a block with damaged tags still gives its concepts. */
export function entriesIn(source: Source, body: Span, taxonomy: Taxonomy): Entry[] {
  const entries: Entry[] = [];
  let fields: Partial<Record<Field, Span>> = {};
  let span: Span | undefined;
  let open: Tag | undefined;
  const finish = (): void => {
    if (span && Object.keys(fields).length > 0)
      entries.push(entryOf(source, span, fields, taxonomy));
    enforce("entries", entries.length);
    [fields, span] = [{}, undefined];
  };
  for (const tag of tagsIn(source, body)) {
    const field = FIELDS.find((name) => name === open?.name);
    const value = open && trimmed(source, { ...body, start: open.end, end: tag.start });
    if (open && !tag.name && value?.start === value?.end) {
      // A comment before a field's value is not a part of it.
      open = { ...open, end: tag.end };
      continue;
    }
    if (field) fields[field] = value;
    open = tag.closes ? undefined : tag;
    if (!tag.name.startsWith("concept")) continue;
    if (open && (tag.name === "concept" || tag.name in fields)) finish();
    span = { uri: body.uri, start: span?.start ?? tag.start, end: tag.end };
    if (tag.closes && tag.name === "concept") finish();
  }
  finish();
  return entries;
}

function entryOf(
  source: Source,
  span: Span,
  { concept_id, concept_desc, concept_significance }: Partial<Record<Field, Span>>,
  taxonomy: Taxonomy,
): Entry {
  const written = (part: Span): Written => ({
    text: latexIn(source, part)
      .replace(new RegExp(`[\\s${COMMENT}${HIDDEN}]+`, "g"), " ")
      .replaceAll("&amp;", "&"),
    span: part,
  });
  const id = concept_id && written(concept_id);
  const labels = concept_desc ? split(source, concept_desc, BETWEEN_LABELS).map(written) : [];
  const concept = taxonomy.get(id?.text ?? "") ?? namedBy(taxonomy, labels)[0];
  const weight = concept_significance && written(concept_significance);
  return { span, concept, labels, descriptors: [], ...(id && { id }), ...(weight && { weight }) };
}
