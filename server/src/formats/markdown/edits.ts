import { lineEndOf, type Edit } from "../../paper/edit.ts";
import { lineEnd, type Range, type FileText } from "./text.ts";

/** The smallest edit that gives a range this text, with the file's line ends. */
export function rewrite(file: FileText, { start, end }: Range, replacement: string): Edit[] {
  const after = replacement.replace(/\r?\n/g, lineEndOf(file.saved));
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

export function insert(file: FileText, at: number, text: string): Edit[] {
  return rewrite(file, { start: at, end: at }, text);
}

/** Adds a paragraph below the line of an offset. */
export function insertBlock(file: FileText, after: number, block: string): Edit[] {
  const at = lineEnd(file.text, after);
  const isFollowed = /^\r?\n[ \t]{0,8}\S/.test(file.text.slice(at, at + 12));
  return insert(file, at, `\n\n${block}${isFollowed ? "\n" : ""}`);
}

/** Removes a range together with the white space before it. */
export function remove({ uri, text }: FileText, { start, end }: Range): Edit[] {
  let from = start;
  while (from > 0 && /\s/.test(text.charAt(from - 1))) from--;
  return [{ uri, start: from, end, text: "" }];
}
