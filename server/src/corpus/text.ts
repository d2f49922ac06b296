import { LINE_END } from "./fields.ts";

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

export function* linesOf(text: CorpusText): Generator<string> {
  let [open, previous] = ["", ""];
  for (const piece of text()) {
    const endsCrLf = previous.endsWith("\r") && piece.startsWith("\n");
    const [first = "", ...others] = piece.slice(endsCrLf ? 1 : 0).split(LINE_END);
    open += first;
    for (const next of others) {
      yield open;
      open = next;
    }
    previous = piece;
  }
  yield open;
}
