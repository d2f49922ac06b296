import { COMMENT } from "./scan.ts";

interface Frame {
  readonly text: string;
  at: number;
  /** The macro or file that the text came from. */
  readonly origin: string;
}

const LEXEME = /\\(?:[a-zA-Z@]+|[^])|---?|``|''|[\p{L}\d]+|[^]/uy;
const SPACE = new RegExp(`[\\s${COMMENT}]*`, "y");
const GROUPING = /\\[^]|[{}]/g;

/** LaTeX as it is being expanded: a stack of texts, read from the innermost. */
export class Expansion {
  /** The acronyms that have been spelt out. */
  readonly acronyms = new Set<string>();
  readonly #frames: Frame[];

  constructor(latex: string) {
    this.#frames = [{ text: latex, at: 0, origin: "" }];
  }

  get depth(): number {
    return this.#frames.length;
  }

  isInside(origin: string): boolean {
    return this.#frames.some((frame) => frame.origin === origin);
  }

  push(text: string, origin = ""): void {
    this.#frames.push({ text, at: 0, origin });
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

  /** A group's inside, or else one command or character. An unclosed group takes all that is left. */
  argument(): string {
    this.take(SPACE);
    const { frame } = this;
    if (frame?.text[frame.at] !== "{") return this.take(/\\(?:[a-zA-Z@]+|[^])|[^}]/uy) ?? "";
    const start = frame.at + 1;
    let depth = 1;
    GROUPING.lastIndex = start;
    for (let match = GROUPING.exec(frame.text); match; match = GROUPING.exec(frame.text)) {
      if (match[0] === "{") depth++;
      if (match[0] === "}" && --depth === 0) {
        frame.at = match.index + 1;
        return frame.text.slice(start, match.index);
      }
    }
    frame.at = frame.text.length;
    return frame.text.slice(start);
  }

  /** Moves past the next `closing` in the innermost text, or to its end. */
  skipPast(closing: string): void {
    const { frame } = this;
    if (!frame) return;
    const at = frame.text.indexOf(closing, frame.at);
    frame.at = at < 0 ? frame.text.length : at + closing.length;
  }
}
