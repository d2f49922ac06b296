import { holds, lineEndOf, type Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import { lineage } from "../../../taxonomy/taxonomy.ts";
import type { Statement } from "../forms/form.ts";
import type { Document } from "../syntax/document.ts";
import { COMMENT, type Source } from "../syntax/scan.ts";
import { lineStart } from "./lines.ts";

type Range = Omit<Span, "uri">;

const LINE_END = /\r\n?|\n/;
/** One that is never closed ends with its line. */
const XML_COMMENT = /<!--(?:(?:(?!<!--|\\end\{CCSXML)[^])*?-->|.*)/y;
/** Commands with their layout arguments, XML's declaration, and what is left of a damaged tag. */
const MARKUP =
  /\\(?:begin|end|(?:text)?color|[hv]space)\s?\{[^{}]*\}|\\fontsize(?:\{[^{}]*\}){2}|\\[a-z]+|<\?[^<>]*>|<\/?c\w*(?![^<>]*>)/gi;
/** The words of ACM's XML, and of the headings that introduce a list. */
const SYNTAX_WORDS = `ccs2012 concept id desc significance amp gt ACM CCS Concepts Categories and
  Subject Descriptors Classification Keywords General Terms`;

/** The comments of TeX and of XML in a stretch, with their marks. */
function commentsIn({ text, masked }: Source, { start, end }: Range): Range[] {
  const comments: Range[] = [];
  const openings = new RegExp(`${COMMENT}+|<!--`, "g");
  for (const { 0: opening, index } of masked.slice(start, end).matchAll(openings)) {
    const at = (XML_COMMENT.lastIndex = start + index);
    if (at < (comments.at(-1)?.end ?? 0)) continue;
    const { length } = XML_COMMENT.exec(text)?.[0] ?? opening;
    comments.push({ start: at, end: Math.min(end, at + length) });
  }
  return comments;
}

const hasContent = (comment: string): boolean => /[^%\s]/.test(comment);

/** As `Dialect.comments`. */
export function commentLines({ sources }: Document): string[] {
  return [...sources.values()]
    .flatMap((source) =>
      commentsIn(source, { start: 0, end: source.text.length }).flatMap(({ start, end }) =>
        source.text.slice(start, end).split(LINE_END),
      ),
    )
    .map((line) => line.trim())
    .filter(hasContent);
}

/** In lower case and without accents. A code such as `D.3.4` is one word. */
function wordsIn(latex: string): string[] {
  const plain = latex
    .replace(MARKUP, " ")
    .normalize("NFD")
    .replace(/\p{M}|\\["'`^]|\{(\w)\}(?=\w)/gu, "$1");
  return plain.toLowerCase().match(/[\p{L}\d]+(?:\.[\p{L}\d]+)*/gu) ?? [];
}

/** The longest of ACM's labels has fewer words. */
const LONGEST_LABEL = 16;

/** The words that an edit may delete. What an author added after a real label is not among them. */
function wordsOfEntries(statements: readonly Statement[]): Set<string> {
  const entries = statements.flatMap((it) => it.entries);
  const labels = entries
    .flatMap(({ concept }) => (concept ? lineage(concept) : []))
    .map(({ label }) => wordsIn(label));
  const real = new Set(labels.map(String));
  const startsWithLabel = (words: string[]): boolean =>
    words.slice(0, LONGEST_LABEL).some((_, at) => real.has(String(words.slice(0, at + 1))));
  const written = entries.flatMap(({ id, labels, weight, descriptors }) => [
    ...labels.map(({ text }) => wordsIn(text)).filter((words) => !startsWithLabel(words)),
    ...[id, weight, ...descriptors].map((it) => wordsIn(it?.text ?? "")),
  ]);
  return new Set([wordsIn(SYNTAX_WORDS), ...labels, ...written].flat());
}

/** A stretch's comments, and its lines that hold more than entries, as comments of XML or of TeX. */
function notesIn(
  source: Source,
  range: Range,
  known: ReadonlySet<string>,
  inXml: boolean,
): string[] {
  const notes: string[] = [];
  let done = range.start;
  for (const { start, end } of [...commentsIn(source, range), { ...range, start: range.end }]) {
    for (const line of source.text.slice(done, start).split(LINE_END)) {
      if (wordsIn(line).every((word) => known.has(word))) continue;
      notes.push(inXml ? `<!-- ${line.trim().replace(/-(?=-)/g, "- ")} -->` : line.trim());
    }
    notes.push(...source.text.slice(start, end).split(LINE_END));
    done = end;
  }
  return notes
    .filter(hasContent)
    .map((note) => (inXml || note.startsWith("%") ? note : `% ${note}`));
}

/**
 * Adds to edits, which are in order and do not overlap, so that they lose nothing but entries.
 * Whatever else they delete, such as a comment or a `\todo`, is put above their line as a comment.
 */
export function keepingComments(
  edits: readonly Edit[],
  statements: readonly Statement[],
  { sources }: Document,
): Edit[] {
  const known = wordsOfEntries(statements);
  const blocks = statements.filter(({ form }) => form.kind === "xml");
  const result: Edit[] = [];
  let above: Span | undefined;
  for (const [at, edit] of edits.entries()) {
    const source = sources.get(edit.uri);
    if (!source) continue;
    const { uri, text } = source;
    const previous = edits[at - 1];
    const sharesLine =
      previous?.uri === uri && !LINE_END.test(text.slice(previous.end, edit.start));
    const start = above && sharesLine ? above.start : lineStart(text, edit.start);
    const place = (above = { uri, start, end: start });
    const inXml = blocks.some(({ span }) => span.start < start && holds(span, place));
    const lines = notesIn(source, edit, known, inXml).map((note) => note + lineEndOf(text));
    if (lines.length > 0) result.push({ ...place, text: lines.join("") });
  }
  return [...result, ...edits];
}
