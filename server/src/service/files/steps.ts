/** Edits as whole lines to replace, for a person who makes them by hand. */
import { TextDocument } from "vscode-languageserver-textdocument";
import { applyWithin, byPlace, type Edit } from "../../paper/edit.ts";
import type { Span } from "../../paper/files.ts";
import type { Paper } from "../../paper/paper.ts";
import type { Revision } from "./save.ts";

export interface Step {
  readonly file: string;
  /** Where `removed` starts, or the line above which `added` goes. Lines count from 1. */
  readonly line: number;
  readonly removed: readonly string[];
  readonly added: readonly string[];
  /** The line that follows `removed`, unless the file ends there. */
  readonly next?: string;
}

/** Places with at most this many lines between them are one step. */
const GAP = 3;

/** The lines from `first` to `last`, counted from 0. */
interface Group {
  readonly first: number;
  last: number;
  readonly spans: (Edit | Span)[];
}

const linesOf = (text: string): string[] =>
  text ? text.replace(/(?:\r\n?|\n)$/, "").split(/\r\n?|\n/) : [];

/**
 * A declaration that changes is replaced whole. The steps go from the end of the file to its start, so
 * that none moves the lines of the next.
 */
export function stepsOf({ uri, name, before, edits }: Revision, { declarations }: Paper): Step[] {
  const document = TextDocument.create(uri, "", 0, before);
  const lineAt = (offset: number): number => document.positionAt(offset).line;
  const startOf = (line: number): number => document.offsetAt({ line, character: 0 });
  const blocks = declarations.map(({ span }) => span).filter((span) => span.uri === uri);
  const groups: Group[] = [];
  for (const span of [...edits, ...blocks].sort(byPlace)) {
    const [first, last] = [lineAt(span.start), lineAt(span.end)];
    let group = groups.at(-1);
    if (!group || first > group.last + GAP + 1) groups.push((group = { first, last, spans: [] }));
    group.last = Math.max(group.last, last);
    group.spans.push(span);
  }
  return groups.reverse().flatMap(({ first, last, spans }) => {
    const own = edits.filter((edit) => spans.includes(edit));
    if (own.length === 0) return [];
    const range = { start: startOf(first), end: startOf(last + 1) };
    const removed = linesOf(before.slice(range.start, range.end));
    const added = linesOf(applyWithin(before, range, own));
    let line = first + 1;
    // The line beside which a new block goes stays as it is.
    const isNew = own.length === spans.length;
    while (isNew && removed.length > 0 && removed.at(-1) === added.at(-1))
      for (const it of [removed, added]) it.pop();
    for (; isNew && removed.length > 0 && removed[0] === added[0]; line++)
      for (const it of [removed, added]) it.shift();
    const after = line - 1 + removed.length;
    const [next] = linesOf(before.slice(startOf(after), startOf(after + 1)));
    return { file: name, line, removed, added, next };
  });
}
