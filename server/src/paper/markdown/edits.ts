import type { Edit } from "../edit.ts";

export interface Text {
  readonly uri: string;
  /** As it is saved. */
  readonly saved: string;
  /** The same, offset for offset, but with a line feed for each carriage return that stands alone. */
  readonly text: string;
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** The offset of the line's break, or of the end of the text. */
export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  if (end < 0) return text.length;
  return end > offset && text[end - 1] === "\r" ? end - 1 : end;
}

export function nextLine(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}

/** Puts a margin before every line that is not blank. */
export function indent(text: string, margin: number): string {
  return text.replace(/(?<=^|\n)(?=[ \t]*\S)/g, " ".repeat(Math.max(0, margin)));
}

/** The edit that gives a range this text, in the file's line ends, without the ends that stay. */
export function rewrite(file: Text, { start, end }: Range, replacement: string): Edit[] {
  const lineBreak = /\r\n?|\n/.exec(file.saved)?.[0] ?? "\n";
  const after = replacement.replace(/\r?\n/g, lineBreak);
  const before = file.saved.slice(start, end);
  if (after === before) return [];
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  // An editor has no position inside a line break.
  if (before[head - 1] === "\r") head--;
  let tail = 0;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && before.at(-1 - tail) === "\r") tail--;
  const text = after.slice(head, after.length - tail);
  return [{ uri: file.uri, start: start + head, end: end - tail, text }];
}

export function insert(file: Text, at: number, text: string): Edit[] {
  return rewrite(file, { start: at, end: at }, text);
}

/** Removes a range together with the white space that parts it from what stands before it. */
export function remove({ uri, text }: Text, { start, end }: Range): Edit[] {
  let from = start;
  while (from > 0 && /\s/.test(text.charAt(from - 1))) from--;
  return [{ uri, start: from, end, text: "" }];
}
