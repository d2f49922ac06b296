import type { Span } from "../../../paper/files.ts";
import { split as splitPassage } from "../../prose/passage.ts";
import { COMMENT, HIDDEN, type Source } from "./scan.ts";

const SPACE = new RegExp(`[\\s${COMMENT}${HIDDEN}]*`, "y");
const BRACKET_OR_GROUP = /\\[^]|[[\]{}]/g;
const BRACE = /\\[^]|[{}]/g;
const BLANK_LINE = /(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]/;
const FRONT_MATTER_COMMAND =
  /\\(?:keywords|terms|category|(?:sub)?section|begin|end|input|include|maketitle|par|else|fi|newpage|vfill)\b/;
const MAX_PARAGRAPH_LENGTH = 5_000;

/** Reads the arguments that follow a command. It moves only past what it finds. */
export class Cursor {
  constructor(
    readonly source: Source,
    public at: number,
  ) {}

  /** The offset of the next character that is not white space or a comment. */
  get next(): number {
    SPACE.lastIndex = this.at;
    SPACE.test(this.source.masked);
    return Math.max(this.at, SPACE.lastIndex);
  }

  /** The next text, if it matches a sticky pattern. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.next;
    const found = pattern.exec(this.source.masked)?.[0];
    if (found !== undefined) this.at = pattern.lastIndex;
    return found;
  }

  /** The content of the next `{...}`. */
  group(): Span | undefined {
    const open = this.next;
    return this.#inside(open, this.source.closers.get(open));
  }

  /** The content of the next `[...]`. */
  option(): Span | undefined {
    const { masked, closers } = this.source;
    const open = this.next;
    if (masked[open] !== "[") return undefined;
    BRACKET_OR_GROUP.lastIndex = open + 1;
    for (let match = BRACKET_OR_GROUP.exec(masked); match; match = BRACKET_OR_GROUP.exec(masked)) {
      if (match[0] === "]") return this.#inside(open, match.index);
      const close = closers.get(match.index);
      if (close !== undefined) BRACKET_OR_GROUP.lastIndex = close + 1;
      else if (match[0].length === 1) break;
    }
    return undefined;
  }

  /** The braced argument, after any star and option: the `Long` of `\section*[Short]{Long}`. */
  argument(): Span | undefined {
    this.take(/\*/y);
    this.option();
    return this.group();
  }

  /** The text up to a blank line or to where `stop` matches, for a command that takes no braces. */
  paragraph(stop = FRONT_MATTER_COMMAND): Span | undefined {
    const start = this.next;
    const ahead = this.source.masked.slice(start, start + MAX_PARAGRAPH_LENGTH);
    const stops = [ahead.search(stop), ahead.search(BLANK_LINE), unmatchedBrace(ahead)];
    const end = start + Math.min(...stops.filter((at) => at >= 0));
    const span = trimmed(this.source, { uri: this.source.uri, start, end });
    if (span.start === span.end) return undefined;
    this.at = span.end;
    return span;
  }

  #inside(open: number, close: number | undefined): Span | undefined {
    if (close === undefined) return undefined;
    this.at = close + 1;
    return { uri: this.source.uri, start: open + 1, end: close };
  }
}

/** The offset of the first `}` that closes a group opened before `start`, or else the text's length. */
export function unmatchedBrace(text: string, start = 0): number {
  let depth = 0;
  BRACE.lastIndex = start;
  for (let match = BRACE.exec(text); match; match = BRACE.exec(text)) {
    if (match[0] === "{") depth++;
    if (match[0] === "}" && depth-- === 0) return match.index;
  }
  return text.length;
}

const UNPRINTED = new RegExp(`${COMMENT}+(?:\r\n?|\n)?[ \t]*|${HIDDEN}+`, "g");

/** The LaTeX of a span as TeX sees it: a comment also removes the line end after it. */
export function latexIn({ masked }: Source, span?: Pick<Span, "start" | "end">): string {
  // A placeholder stays, so that a control word before it still ends there.
  return masked
    .slice(span?.start, span?.end)
    .replace(UNPRINTED, (unprinted) => (unprinted.startsWith(HIDDEN) ? HIDDEN : COMMENT));
}

const BLANK = new RegExp(`[\\s${COMMENT}${HIDDEN}]`);

/** The span without white space and comments at its ends. */
export function trimmed({ masked }: Source, { uri, start, end }: Span): Span {
  while (start < end && BLANK.test(masked.charAt(start))) start++;
  while (start < end && BLANK.test(masked.charAt(end - 1))) end--;
  return { uri, start, end };
}

/** The trimmed, non-empty parts of a span, between matches of a global pattern. */
export function split(source: Source, span: Span, separator: RegExp): Span[] {
  const passage = { text: source.masked.slice(span.start, span.end), span };
  return splitPassage(passage, separator)
    .map((part) => trimmed(source, part.span))
    .filter((part) => part.start < part.end);
}
