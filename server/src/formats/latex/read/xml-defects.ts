import { lineEndOf, spanOf } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import type { Defect } from "../../../paper/paper.ts";
import { trimmed } from "../syntax/cursor.ts";
import type { Command, Document } from "../syntax/document.ts";
import type { Statement } from "../forms/form.ts";
import { tagsIn, xmlBody, xmlCloser, type Tag } from "../forms/xml.ts";
import { END_XML, lengthAt, paddingStart, startsLine } from "../write/lines.ts";
import type { Source } from "../syntax/scan.ts";

/** The element that each one belongs in. */
const PARENTS = new Map([
  ["ccs2012", undefined],
  ["concept", "ccs2012"],
  ["concept_id", "concept"],
  ["concept_desc", "concept"],
  ["concept_significance", "concept"],
]);

/** The problems of one `CCSXML` environment, wherever it stands. */
export function xmlDefects({ command }: Statement, document: Document): Defect[] {
  const body = xmlBody(command, document);
  const closer = xmlCloser(command, document);
  let error: Defect | undefined;
  // The rest is still read, to enforce the limit on nesting.
  for (const found of syntaxErrors(command.source, body)) error ??= found;
  return [...(error ? [error] : []), ...(closer ? badEnd(closer) : [missingEnd(command, body)])];
}

function missingEnd(command: Command, body: Span): Defect {
  const edit = { ...body, start: body.end, text: lineEndOf(command.source.text) + END_XML };
  return {
    code: "breaks-build",
    message: `This block is not closed, so LaTeX makes no PDF. Close it with ${END_XML}.`,
    span: spanOf(command),
    repair: { title: `Add ${END_XML}`, edits: [edit] },
  };
}

/** The comment package compares each line with `\end{CCSXML}`, after TeX drops its outer spaces. */
function badEnd(closer: Command): Defect[] {
  const { text } = closer.source;
  const span = spanOf(closer);
  const start = paddingStart(text, span.start);
  const end = span.end + (lengthAt(text, span.end, /[ \t]*/y) ?? 0);
  const before = startsLine(text, start) ? "" : lineEndOf(text);
  const after = lengthAt(text, end, /[^\r\n]/y) ? lineEndOf(text) : "";
  if (!before && !after && /^\t*\\end\{CCSXML\} *$/.test(text.slice(start, end))) return [];
  const edits = [{ ...span, start, end, text: before + END_XML + after }];
  const message = `LaTeX makes no PDF unless ${END_XML} stands alone at the very start of its line.`;
  const title = `Put ${END_XML} alone at the start of its line`;
  return [{ code: "breaks-build", message, span, repair: { title, edits } }];
}

const malformed = (span: Span, reason: string): Defect => ({
  code: "malformed-xml",
  message: `The CCSXML block is not valid XML: ${reason}. Rebuild it.`,
  span: spanOf(span),
});

/** Only the first is reliable, since one error causes others. */
export function* syntaxErrors(source: Source, body: Span): Generator<Defect> {
  const open: Tag[] = [];
  let done = body.start;
  let roots = 0;
  for (const tag of tagsIn(source, body)) {
    const { name } = tag;
    const inner = open.at(-1)?.name;
    yield* textErrors(source, { ...body, start: done, end: tag.start }, inner);
    done = tag.end;
    if (tag.closes) {
      const reason = inner
        ? `</${inner}> is missing before </${name}>`
        : `</${name}> has no opening tag`;
      if (open.pop()?.name !== name) yield malformed(tag, reason);
    } else if (name) {
      const parent = PARENTS.get(name);
      if (!inner && ++roots > 1) yield malformed(tag, "one <ccs2012> must hold all the concepts");
      if (!PARENTS.has(name)) yield malformed(tag, `ACM's XML has no <${name}>`);
      if (parent !== inner)
        yield malformed(
          tag,
          `<${name}> belongs ${parent ? `directly in <${parent}>` : "outermost"}`,
        );
      enforce("xmlDepth", open.push(tag));
    }
  }
  const unclosed = open.at(-1);
  yield* textErrors(source, { ...body, start: done }, unclosed?.name);
  if (unclosed) yield malformed(unclosed, `<${unclosed.name}> is never closed`);
}

function textErrors(source: Source, between: Span, element = ""): Defect[] {
  const span = trimmed(source, between);
  const text = source.masked.slice(span.start, span.end);
  if (text.includes("<")) return [malformed(span, "a tag is broken here")];
  return text && !element.startsWith("concept_")
    ? [malformed(span, "this text is outside the fields")]
    : [];
}
