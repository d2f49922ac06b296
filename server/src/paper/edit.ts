import type { Span } from "./files.ts";

export interface Edit extends Span {
  readonly text: string;
}

/** Applies one file's edits, which must not overlap. Those at one offset land in their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < done) throw new Error(`Edits overlap at offset ${edit.start} of ${edit.uri}`);
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** The line end that new lines get: the text's first. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/**
 * Makes edits safe to apply together. They can collide where one text is read twice, as that of a
 * macro or an included file can be. Then the first wins, and an insertion waits until its end.
 */
export function disjoint(edits: readonly Edit[]): Edit[] {
  const kept: Edit[] = [];
  for (const edit of edits.toSorted(byPlace)) {
    const last = kept.at(-1);
    if (last?.uri !== edit.uri || last.end <= edit.start) kept.push(edit);
    else if (edit.start === edit.end || edit.end > last.end) {
      kept.push({ ...edit, start: last.end, end: Math.max(last.end, edit.end) });
    }
  }
  return kept;
}

export function byPlace(a: Span, b: Span): number {
  return a.uri.localeCompare(b.uri) || a.start - b.start || a.end - b.end;
}
