export interface FileText {
  readonly uri: string;
  /** As it is saved. */
  readonly saved: string;
  /** The saved text, with a line feed for each lone carriage return. Offsets are the same. */
  readonly text: string;
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

export function textOf({ text }: FileText, { start, end }: Range): string {
  return text.slice(start, end);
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

/** Indents every line that is not blank. */
export function indent(text: string, indentation: number): string {
  return text.replace(/(?<=^|\n)(?=[ \t]*\S)/g, " ".repeat(Math.max(0, indentation)));
}
