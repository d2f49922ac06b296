import { LINE_END } from "./fields.ts";

/** Gives a file's text in pieces, from its start each time, so that it need never be held whole. */
export type CorpusText = () => Iterable<string>;

/** Enough to tell JSON Lines from a JSON list. */
const OPENING_LENGTH = 200;

export const wholeOf = (text: CorpusText): string => [...text()].join("");

/** The first characters after any white space. */
export function openingOf(text: CorpusText): string {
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
