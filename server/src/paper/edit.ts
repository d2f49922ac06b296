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

/** A stretch of a text, after edits that lie within it. */
export function applyWithin(
  text: string,
  { start, end }: Omit<Span, "uri">,
  edits: readonly Edit[],
): string {
  const moved = edits.map((edit) => ({
    ...edit,
    start: edit.start - start,
    end: edit.end - start,
  }));
  return applyEdits(text.slice(start, end), moved);
}

/** Merges two rounds of edits to one file into one round. `text` is the file between the two. */
export function composeEdits(
  earlier: readonly Edit[],
  text: string,
  later: readonly Edit[],
): Edit[] {
  // Where each edit lies in `text`, and how much longer an earlier one made that stretch.
  let shift = 0;
  const stretches = [
    ...earlier.map(({ uri, start, end, text: { length } }) => {
      const grown = length - (end - start);
      shift += grown;
      return { uri, start: end + shift - length, end: end + shift, grown, edits: [] as Edit[] };
    }),
    ...later.map((edit) => ({ ...edit, grown: 0, edits: [edit] })),
  ].sort(byPlace);
  const joined: typeof stretches = [];
  for (const stretch of stretches) {
    const last = joined.at(-1);
    if (!last || last.end < stretch.start) joined.push(stretch);
    else {
      last.end = Math.max(last.end, stretch.end);
      last.grown += stretch.grown;
      last.edits.push(...stretch.edits);
    }
  }
  shift = 0;
  return joined.map(({ uri, start, end, grown, edits }) => ({
    uri,
    start: start - shift,
    end: end - (shift += grown),
    text: applyWithin(text, { start, end }, edits),
  }));
}

/** The line end that new lines get: the text's first. */
export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? "\n";
}

/**
 * Makes edits safe to apply together. They can collide where one text is read twice, as that of a
 * macro or an included file can be. Then the first wins, and an insertion moves to its end.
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

/** The span alone, of something that has more fields. */
export const spanOf = ({ uri, start, end }: Span): Span => ({ uri, start, end });

export function holds(outer: Span, inner: Span): boolean {
  return outer.uri === inner.uri && outer.start <= inner.start && inner.end <= outer.end;
}

export function byPlace(a: Span, b: Span): number {
  return a.uri.localeCompare(b.uri) || a.start - b.start || a.end - b.end;
}
