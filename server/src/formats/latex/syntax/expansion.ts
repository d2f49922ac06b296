import { unmatchedBrace } from "./cursor.ts";
import { substitute, type Budget, type Signature } from "./macros.ts";
import { COMMENT } from "./scan.ts";

interface Frame {
  readonly text: string;
  at: number;
  /** The macro or file that the text came from. */
  readonly origin: string;
}

const LEXEME = /\\(?:[a-zA-Z@]+|[^])|---?|``|''|[\p{L}\d]+|[^]/uy;
const SPACE = new RegExp(`[\\s${COMMENT}]*`, "y");
/** Real macros nest only a few levels. A deeper one is recursive, and is dropped. */
const MAX_DEPTH = 24;

/** LaTeX as it is being expanded: a stack of texts, read from the innermost. */
export class Expansion {
  readonly usedAcronyms = new Set<string>();
  readonly #frames: Frame[] = [];

  constructor(
    latex: string,
    private readonly budget: Budget,
  ) {
    this.push(latex);
  }

  isInside(origin: string): boolean {
    return this.#frames.some((frame) => frame.origin === origin);
  }

  push(latex: string, origin = "", args: readonly string[] = []): void {
    const text = substitute(latex, args, this.budget);
    if (this.#frames.length < MAX_DEPTH) this.#frames.push({ text, at: 0, origin });
  }

  /** Reads a macro's arguments and pushes its body, unless it would recurse without end. */
  call(name: string, { parameters, fallback }: Signature, body: string): void {
    const args = Array.from({ length: parameters }, (_, index) =>
      index === 0 && fallback !== undefined ? (this.option() ?? fallback) : this.argument(),
    );
    const recurses = this.isInside(name) && (parameters === 0 || body.includes(`\\${name}`));
    if (!recurses) this.push(body, name, args);
  }

  /** The innermost text that has anything left. */
  get frame(): Frame | undefined {
    return this.#frames.findLast(({ text, at }) => at < text.length);
  }

  /** The next command, word, ligature or character. */
  next(): string | undefined {
    const { frame } = this;
    if (!frame) return undefined;
    this.#frames.length = this.#frames.lastIndexOf(frame) + 1;
    return this.take(LEXEME);
  }

  /** The next text, if it matches a sticky pattern. */
  take(pattern: RegExp): string | undefined {
    const { frame } = this;
    if (!frame) return undefined;
    pattern.lastIndex = frame.at;
    const found = pattern.exec(frame.text)?.[0];
    frame.at += found?.length ?? 0;
    return found;
  }

  option(): string | undefined {
    return this.take(/\s?\[[^[\]]*\]/y)
      ?.trim()
      .slice(1, -1);
  }

  /** A group's content, or else one command or character. An unclosed group runs to the end. */
  argument(): string {
    this.take(SPACE);
    const { frame } = this;
    if (frame?.text[frame.at] !== "{") return this.take(/\\(?:[a-zA-Z@]+|[^])|[^}]/uy) ?? "";
    const start = frame.at + 1;
    const end = unmatchedBrace(frame.text, start);
    frame.at = end + 1;
    return frame.text.slice(start, end);
  }

  /** Moves past the next `closing` in the innermost text, or to its end. */
  skipPast(closing: string): void {
    const { frame } = this;
    if (!frame) return;
    const at = frame.text.indexOf(closing, frame.at);
    frame.at = at < 0 ? frame.text.length : at + closing.length;
  }
}
