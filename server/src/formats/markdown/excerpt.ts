import type { Span } from "../../paper/files.ts";
import type { Range, FileText } from "./text.ts";

/** Lines of a file without their indentation, and the mapping of their offsets to the file's. */
export class Excerpt {
  readonly text: string;
  /** Where each line starts in the excerpt, and how much further on it stands in the file. */
  readonly #lines: { start: number; shift: number }[] = [];

  constructor(
    private readonly file: FileText,
    { start, end }: Range,
    indentation = 0,
  ) {
    let text = "";
    let shift = start;
    for (const line of file.text.slice(start, end).split(/(?<=\n)/)) {
      const cut = line.trim() ? Math.min(indentation, line.search(/[^ ]/)) : 0;
      this.#lines.push({ start: text.length, shift: (shift += cut) });
      text += line.slice(cut);
    }
    this.text = text;
  }

  span({ start, end }: Range): Span {
    return { uri: this.file.uri, start: this.#offset(start), end: this.#offset(end) };
  }

  #offset(offset: number): number {
    let [low, high] = [0, this.#lines.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#lines[middle]?.start ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return offset + (this.#lines[low]?.shift ?? 0);
  }
}
