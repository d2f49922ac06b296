import { applyWithin, type Edit } from "../../paper/edit.ts";
import type { Span } from "../../paper/files.ts";
import { rewrite } from "./edits.ts";
import { indent, lineStart, nextLine, type Range, type Text } from "./text.ts";

/** Lines of a file without their margin, as a YAML block's reader gets them, and the way back. */
export class Excerpt {
  readonly text: string;
  /** Where each line starts in the excerpt, and how much further on it stands in the file. */
  readonly #lines: { start: number; shift: number }[] = [];

  constructor(
    private readonly file: Text,
    { start, end }: Range,
    private readonly margin = 0,
  ) {
    let text = "";
    let shift = start;
    for (const line of file.text.slice(start, end).split(/(?<=\n)/)) {
      const cut = line.trim() ? Math.min(margin, line.search(/[^ ]/)) : 0;
      this.#lines.push({ start: text.length, shift: (shift += cut) });
      text += line.slice(cut);
    }
    this.text = text;
  }

  span({ start, end }: Range): Span {
    return { uri: this.file.uri, start: this.#offset(start), end: this.#offset(end) };
  }

  /** The same edits to the file, in which each new line gets the margin. */
  edits(edits: readonly Edit[]): Edit[] {
    if (this.margin === 0)
      return edits.flatMap((edit) => rewrite(this.file, this.span(edit), edit.text));
    const runs: { start: number; end: number; edits: Edit[] }[] = [];
    for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
      const lines = { start: lineStart(this.text, edit.start), end: nextLine(this.text, edit.end) };
      const last = runs.at(-1);
      if (last && lines.start < last.end) last.end = lines.end;
      else runs.push({ ...lines, edits: [] });
      runs.at(-1)?.edits.push(edit);
    }
    return runs.flatMap(({ start, end, edits }) => {
      const lines = applyWithin(this.text, { start, end }, edits);
      const outer = (offset: number): number => lineStart(this.file.text, this.#offset(offset));
      const range = {
        start: outer(start),
        end: end < this.text.length ? outer(end) : this.#offset(end),
      };
      return rewrite(this.file, range, indent(lines, this.margin));
    });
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
