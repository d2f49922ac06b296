import type { Place } from "./syntax.ts";

/** Each reader finds line ends itself, because normalising them would copy the whole file. */
export const LINE_END = /\r\n?|\n/;

/** Reads a file's text in chunks, from the start on each call, so it is never all in memory. */
export type CorpusText = () => Iterable<string>;

/** Enough to tell JSON Lines from a JSON list. */
const OPENING_LENGTH = 200;

export const fullText = (text: CorpusText): string => [...text()].join("");

/** The first characters after any white space. */
export function textStart(text: CorpusText): string {
  let opening = "";
  for (const piece of text()) {
    opening = (opening + piece).trimStart();
    if (opening.length >= OPENING_LENGTH) break;
  }
  return opening.slice(0, OPENING_LENGTH);
}

export interface Line extends Place {
  /** Without its line end. */
  readonly text: string;
}

export function* linesOf(text: CorpusText): Generator<Line> {
  let [open, previous, line, start] = ["", "", 1, 0];
  for (const piece of text()) {
    const endsCrLf = previous.endsWith("\r") && piece.startsWith("\n");
    if (endsCrLf) start++;
    for (const part of piece.slice(Number(endsCrLf)).split(/(\r\n?|\n)/)) {
      if (!/^[\r\n]/.test(part)) open += part;
      else {
        yield { text: open, line: line++, start, end: start + open.length };
        start += open.length + part.length;
        open = "";
      }
    }
    previous = piece;
  }
  yield { text: open, line, start, end: start + open.length };
}

export const countLineEnds = (text: string): number => text.split(LINE_END).length - 1;
