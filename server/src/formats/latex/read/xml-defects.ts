import { lineEndOf } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import { enforce } from "../../../paper/limits.ts";
import type { Defect } from "../../../paper/paper.ts";
import { trimmed } from "../syntax/cursor.ts";
import type { Document } from "../syntax/document.ts";
import type { Statement } from "../forms/form.ts";
import { tagsIn, xmlBody, xmlCloser, type Tag } from "../forms/xml.ts";
import { END_XML, paddingStart, startsLine } from "../write/lines.ts";
import type { Source } from "../syntax/scan.ts";

/** The element that each one belongs in. */
const PARENTS = new Map([
  ["ccs2012", undefined],
  ["concept", "ccs2012"],
  ["concept_id", "concept"],
  ["concept_desc", "concept"],
  ["concept_significance", "concept"],
]);

/** The faults of one `CCSXML` environment in itself. */
export function xmlDefects({ command }: Statement, document: Document): Defect[] {
  const { source, uri, start, end } = command;
  const body = xmlBody(command, document);
  const closer = xmlCloser(command, document);
  const [span, fault] = firstFault(source, body) ?? [];
  const defects: Defect[] = [];
  if (span && fault) {
    defects.push({
      code: "malformed-xml",
      message: `The CCSXML block does not parse: ${fault}. Rebuild it.`,
      span,
    });
  }
  if (closer) return [...defects, ...badEnd(source, { uri, start: closer.start, end: closer.end })];
  const edit = { uri, start: body.end, end: body.end, text: lineEndOf(source.text) + END_XML };
  return [
    ...defects,
    {
      code: "breaks-build",
      message: `This block never ends, so LaTeX makes no PDF. Close it with ${END_XML}.`,
      span: { uri, start, end },
      repair: { title: `Add ${END_XML}`, edits: [edit] },
    },
  ];
}

/** The comment package compares each line with `\end{CCSXML}`, after TeX drops its outer spaces. */
function badEnd({ text }: Source, span: Span): Defect[] {
  const lineEnd = lineEndOf(text);
  const start = paddingStart(text, span.start);
  const rest = /([ \t]*)([^\r\n]?)/y;
  rest.lastIndex = span.end;
  const [, padding = "", more = ""] = rest.exec(text) ?? [];
  const alone = startsLine(text, span.start);
  const exact = text.slice(span.start, span.end) === END_XML;
  if (
    alone &&
    exact &&
    !more &&
    !padding.includes("\t") &&
    !text.slice(start, span.start).includes(" ")
  )
    return [];
  const repaired = (alone ? "" : lineEnd) + END_XML + (more ? lineEnd : "");
  return [
    {
      code: "breaks-build",
      message: `LaTeX makes no PDF unless ${END_XML} stands alone at the very start of its line.`,
      span,
      repair: {
        title: `Put ${END_XML} alone at the start of its line`,
        edits: [{ uri: span.uri, start, end: span.end + padding.length, text: repaired }],
      },
    },
  ];
}

function firstFault(source: Source, body: Span): [Span, string] | undefined {
  const open: Tag[] = [];
  let fault: [Span, string] | undefined;
  let done = body.start;
  let roots = 0;
  const checkText = (end: number): void => {
    const text = trimmed(source, { uri: body.uri, start: done, end });
    if (text.start === text.end) return;
    if (source.masked.slice(text.start, text.end).includes("<"))
      fault ??= [text, "a tag is broken here"];
    else if (!open.at(-1)?.name.startsWith("concept_"))
      fault ??= [text, "this text is in no field"];
  };
  for (const tag of tagsIn(source, body)) {
    const { uri, start, end, name, closes } = tag;
    const span = { uri, start, end };
    checkText(start);
    done = end;
    if (!name) continue;
    const inner = open.at(-1);
    if (closes) {
      const closed = open.pop();
      if (closed?.name !== name)
        fault ??= [
          span,
          closed ? `</${closed.name}> is missing before </${name}>` : `</${name}> closes nothing`,
        ];
      continue;
    }
    if (!inner && ++roots > 1) fault ??= [span, "one <ccs2012> must hold all the concepts"];
    const parent = PARENTS.get(name);
    if (!PARENTS.has(name)) fault ??= [span, `ACM's XML has no <${name}>`];
    else if (parent !== inner?.name)
      fault ??= [span, `<${name}> belongs ${parent ? `directly in <${parent}>` : "outermost"}`];
    enforce("xmlDepth", open.push(tag));
  }
  checkText(body.end);
  const unclosed = open.at(-1);
  return (
    fault ??
    (unclosed && [
      { uri: unclosed.uri, start: unclosed.start, end: unclosed.end },
      `<${unclosed.name}> is never closed`,
    ])
  );
}
