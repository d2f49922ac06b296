import { lineEndOf, type Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";

// Edits of whole lines that keep the file's line ends and indentation. A block's lines end in `\n`.

/** TeX looks for this line verbatim: with a space before it or anything after, there is no PDF. */
export const END_XML = "\\end{CCSXML}";

const isBreak = (character: string | undefined): boolean =>
  character === undefined || character === "\n" || character === "\r";

/** The offset before the spaces and tabs that precede `offset`. */
export function paddingStart(text: string, offset: number): number {
  while (text[offset - 1] === " " || text[offset - 1] === "\t") offset--;
  return offset;
}

export function lineStart(text: string, offset: number): number {
  while (!isBreak(text[offset - 1])) offset--;
  return offset;
}

export function startsLine(text: string, offset: number): boolean {
  return isBreak(text[paddingStart(text, offset) - 1]);
}

const indentAt = (text: string, offset: number): string =>
  startsLine(text, offset) ? text.slice(paddingStart(text, offset), offset) : "";

/** The length of the match of a sticky pattern at an offset; undefined if there is none. */
export function lengthAt(text: string, offset: number, pattern: RegExp): number | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0].length;
}

/** The block as it goes into the text at `offset`: each later line is indented like that one. */
export function indented(text: string, offset: number, block: string): string {
  const indent = indentAt(text, offset);
  return block
    .split("\n")
    .map((line, at) => (at === 0 || line === "" || line === END_XML ? line : indent + line))
    .join(lineEndOf(text));
}

/** A stretch as a block: the reverse of `indented`. */
export function unindented(text: string, { start, end }: Span): string {
  const block = text.slice(start, end).replace(/\r\n?/g, "\n");
  return block.replaceAll(`\n${indentAt(text, start)}`, "\n");
}

/** A block that ends in a line end is followed by exactly one blank line. */
export function replaceLines(text: string, span: Span, block: string): Edit {
  const paragraphEnds = lengthAt(text, span.end, /[ \t]*(?:\r\n?|\n)[ \t]*[\r\n]/y) !== undefined;
  const lineEnds = lengthAt(text, span.end, / *(?:[\r\n]|$)/y) !== undefined;
  let lines = paragraphEnds ? block.replace(/\n$/, "") : block;
  if (!lineEnds && (lines.endsWith(END_XML) || lines.endsWith("\n"))) lines += "\n";
  return { ...span, text: indented(text, span.start, lines) };
}

/** Removes the whole lines, if nothing else stands on them. */
export function removeLines(text: string, span: Span): Edit {
  const rest = lengthAt(text, span.end, /[ \t]*(?:\r\n?|\n|$)/y);
  if (rest === undefined || !startsLine(text, span.start)) return { ...span, text: "" };
  return { uri: span.uri, start: paddingStart(text, span.start), end: span.end + rest, text: "" };
}

/** Keeps what the author wrote, and hides it from TeX. */
export function commentOut(text: string, span: Span): Edit {
  const lines = unindented(text, span).replace(/^/gm, "% ");
  const endsLine = lengthAt(text, span.end, /[ \t]*(?:[%\r\n]|$)/y) !== undefined;
  return { ...span, text: indented(text, span.start, endsLine ? lines : `${lines}\n`) };
}

/** Puts a block and a blank line above a command, and above the comment that introduces it. */
export function insertBefore(text: string, { uri, start }: Span, block: string): Edit {
  const lineEnd = lineEndOf(text);
  const lines = indented(text, start, `${block.trimEnd()}\n\n`);
  if (!startsLine(text, start)) return { uri, start, end: start, text: lineEnd + lines };
  const margin = paddingStart(text, start);
  let top = margin;
  while (top > 0) {
    const above = lineStart(text, top - lineEnd.length);
    if (above <= 0 || lengthAt(text, above, /[ \t]*%/y) === undefined) break;
    top = above;
  }
  return { uri, start: top, end: top, text: text.slice(margin, start) + lines };
}

/** Puts a blank line and a block below a command, and below any comment on its line. */
export function insertAfter(text: string, { uri, start, end }: Span, block: string): Edit {
  const rest = lengthAt(text, end, /[ \t]*(?:%[^\r\n]*)?(?=[\r\n]|$)/y);
  const at = end + (rest ?? 0);
  const ends = lengthAt(text, at, /(?:\r\n?|\n)[ \t]*[\r\n]/y) !== undefined;
  const closing = rest === undefined ? "\n\n" : ends ? "" : "\n";
  const margin = lineStart(text, start);
  const first = margin + (lengthAt(text, margin, /[ \t]*/y) ?? 0);
  const lines = indented(text, first, `\n\n${block.trimEnd()}${closing}`);
  return { uri, start: at, end: at, text: lines };
}
