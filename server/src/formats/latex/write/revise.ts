import { choiceOf } from "../../../paper/declared.ts";
import type { Edit } from "../../../paper/edit.ts";
import type { Change, Choice, Entry } from "../../../paper/paper.ts";
import type { Document } from "../syntax/document.ts";
import type { Statement } from "../forms/form.ts";
import { indented, removeLines, unindented } from "./lines.ts";
import { entryKey } from "../read/statements.ts";

/** What becomes of each changed entry: another choice, or nothing. */
type Fates = Map<Entry, Choice | undefined>;

export interface Revision {
  /** Of the statements that stay. */
  readonly edits: Edit[];
  /** The statements that have no entry left. */
  readonly emptied: Statement[];
  /** Additions in a scheme for which no statement stays. */
  readonly unplaced: Choice[];
}

export function reviseStatements(
  statements: readonly Statement[],
  changes: readonly Change[],
  document: Document,
): Revision {
  const fates: Fates = new Map();
  const additions: Choice[] = [];
  for (const { remove, add } of changes) {
    const home = remove && statements.find(({ entries }) => entries.includes(remove));
    const inPlace = home && add?.concept.scheme === home.scheme;
    if (home) fates.set(remove, inPlace ? add : undefined);
    if (add && !inPlace && !additions.some(({ concept }) => concept === add.concept))
      additions.push(add);
  }
  for (const [entry, twin] of twins(statements)) {
    if (fates.has(entry) && !fates.has(twin)) fates.set(twin, fates.get(entry));
  }

  const isLeft = (entry: Entry): boolean => !fates.has(entry) || !!fates.get(entry);
  const emptied = statements.filter(({ entries }) => entries.length > 0 && !entries.some(isLeft));
  const staying = statements.filter((it) => it.entries.some(isLeft));
  const edits = staying.flatMap((statement) => {
    if (additions.length === 0 && !statement.entries.some((entry) => fates.has(entry))) return [];
    const kin = staying.filter(
      (it) => it.scheme === statement.scheme && it.form.kind === statement.form.kind,
    );
    const held =
      kin.at(-1) === statement &&
      kin
        .flatMap(({ entries }) => entries)
        .map((it) => (fates.has(it) ? fates.get(it) : it)?.concept);
    const added = held
      ? additions.filter(
          ({ concept }) => concept.scheme === statement.scheme && !held.includes(concept),
        )
      : [];
    return editsOf(statement, fates, added, document);
  });
  const unplaced = additions.filter(
    ({ concept }) => !staying.some(({ scheme }) => scheme === concept.scheme),
  );
  const blank = statements.filter(
    (it) => it.entries.length === 0 && unplaced.some(({ concept }) => concept.scheme === it.scheme),
  );
  return { edits, emptied: [...emptied, ...blank], unplaced };
}

/** Pairs each XML entry with the printed one that says the same, both ways. A repeat has no twin. */
function twins(statements: readonly Statement[]): [Entry, Entry][] {
  const entriesIn = (kind: string): Entry[] =>
    statements.flatMap(({ form, scheme, entries }) =>
      form.kind === kind && scheme === "ccs2012" ? entries : [],
    );
  const inXml = new Map(
    entriesIn("xml")
      .toReversed()
      .map((entry) => [entryKey(entry), entry]),
  );
  return entriesIn("printed").flatMap((entry): [Entry, Entry][] => {
    const twin = inXml.get(entryKey(entry));
    inXml.delete(entryKey(entry));
    return twin
      ? [
          [entry, twin],
          [twin, entry],
        ]
      : [];
  });
}

function editsOf(
  { form, entries }: Statement,
  fates: Fates,
  added: readonly Choice[],
  document: Document,
): Edit[] {
  const last = entries.findLastIndex((entry) => !fates.has(entry) || fates.get(entry));
  return entries.flatMap((entry, at): Edit[] => {
    const { span } = entry;
    const [before, next] = [entries[at - 1], entries[at + 1]];
    const isTouched =
      fates.has(entry) || (before && fates.has(before)) || (at === last && added.length > 0);
    if (!isTouched) return [];
    const text = document.textOf(span.uri);
    const old = text.slice(span.start, span.end);
    if (fates.has(entry) && !fates.get(entry)) {
      if (form.separator === "\n") return [removeLines(text, span)];
      // An item of a list takes a separator with it.
      return [
        at < last
          ? { ...span, end: next?.span.start ?? span.end, text: "" }
          : { ...span, start: before?.span.end ?? span.start, text: "" },
      ];
    }
    // In `Area → One; Two`, the second entry needs its own area once the first has changed.
    const orphaned =
      before && fates.has(before) && (entry.labels[0]?.span.start ?? Infinity) < span.start;
    const choice =
      fates.get(entry) ?? (orphaned && form.separator !== "\n" ? choiceOf(entry) : undefined);
    const lines = (block: string): string => indented(text, span.start, block);
    const like = unindented(text, span);
    const fresh = choice ? lines(form.entry(choice, like)) : old;
    const appended =
      at === last ? added.map((it) => lines(form.separator + form.entry(it, like))).join("") : "";
    const end = form.separator === "\n" ? afterComment(text, span.end) : span.end;
    return [
      ...(fresh === old ? [] : [{ ...span, text: fresh }]),
      ...(appended ? [{ ...span, start: end, end, text: appended }] : []),
    ];
  });
}

/** A comment on an entry's line stays with that entry. */
function afterComment(text: string, offset: number): number {
  const comment = /[ \t]*%[^\r\n]*/y;
  comment.lastIndex = offset;
  return offset + (comment.exec(text)?.[0].length ?? 0);
}
