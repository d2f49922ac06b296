import { choiceOf } from "../../../paper/declared.ts";
import type { Edit } from "../../../paper/edit.ts";
import type { Change, Choice, Entry } from "../../../paper/paper.ts";
import type { Statement } from "../forms/form.ts";
import type { Document } from "../syntax/document.ts";
import { indented, lengthAt, removeLines, unindented } from "./lines.ts";

/** From each changed entry to its replacement, or to undefined if it is removed. */
type Replacements = ReadonlyMap<Entry, Choice | undefined>;

interface Revision {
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
  const replacements = new Map<Entry, Choice | undefined>();
  const additions: Choice[] = [];
  for (const { remove, add } of changes) {
    const owner = remove && statements.find(({ entries }) => entries.includes(remove));
    const inPlace = owner && add?.concept.scheme === owner.scheme;
    if (owner) replacements.set(remove, inPlace ? add : undefined);
    if (add && !inPlace && !additions.some(({ concept }) => concept === add.concept))
      additions.push(add);
  }
  const staying = statements.filter(({ entries }) => entries.some((it) => stays(it, replacements)));
  const edits = staying.flatMap((statement) => {
    const added = additionsTo(statement, staying, additions, replacements);
    return editsOf(statement, replacements, added, document);
  });
  const unplaced = additions.filter(
    ({ concept }) => !staying.some(({ scheme }) => scheme === concept.scheme),
  );
  // A statement that was empty before, such as `\terms{}`, is rewritten only if it gets entries.
  const emptied = statements.filter((it) =>
    it.entries.length > 0
      ? !staying.includes(it)
      : unplaced.some(({ concept }) => concept.scheme === it.scheme),
  );
  return { edits, emptied, unplaced };
}

const stays = (entry: Entry, replacements: Replacements): boolean =>
  !replacements.has(entry) || !!replacements.get(entry);

/** New concepts go into the last statement of each form, unless that form has them already. */
function additionsTo(
  statement: Statement,
  all: readonly Statement[],
  additions: readonly Choice[],
  replacements: Replacements,
): Choice[] {
  return additions.filter(({ concept }) => {
    const similar = all.filter(
      ({ scheme, form }) => scheme === concept.scheme && form.kind === statement.form.kind,
    );
    const names = (it: Entry): boolean =>
      (replacements.has(it) ? replacements.get(it) : it)?.concept === concept;
    return similar.at(-1) === statement && !similar.some(({ entries }) => entries.some(names));
  });
}

function editsOf(
  { form, entries }: Statement,
  replacements: Replacements,
  added: readonly Choice[],
  document: Document,
): Edit[] {
  const isList = form.separator !== "\n";
  const last = entries.findLastIndex((entry) => stays(entry, replacements));
  return entries.flatMap((entry, at): Edit[] => {
    const { span } = entry;
    const text = document.textOf(span.uri);
    const [previous, next] = [entries[at - 1], entries[at + 1]];
    if (!stays(entry, replacements)) {
      if (!isList) return [removeLines(text, span)];
      // An item of a list takes a separator with it.
      const range =
        at < last
          ? { end: next?.span.start ?? span.end }
          : { start: previous?.span.end ?? span.start };
      return [{ ...span, ...range, text: "" }];
    }
    const write = (choice: Choice, prefix = ""): string =>
      indented(text, span.start, prefix + form.entry(choice, unindented(text, span)));
    // In `Area → One; Two`, the second entry needs its own area once the first has changed.
    const losesArea = isList && previous && replacements.has(previous) && sharesArea(entry);
    const choice = replacements.get(entry) ?? (losesArea ? choiceOf(entry) : undefined);
    const edits = choice ? [{ ...span, text: write(choice) }] : [];
    if (at === last && added.length > 0) {
      const end = isList ? span.end : afterComment(text, span.end);
      edits.push({
        ...span,
        start: end,
        end,
        text: added.map((it) => write(it, form.separator)).join(""),
      });
    }
    return edits.filter((edit) => edit.text !== text.slice(edit.start, edit.end));
  });
}

const sharesArea = ({ labels: [area], span }: Entry): boolean =>
  !!area && area.span.start < span.start;

/** A comment on an entry's line stays with that entry. */
function afterComment(text: string, offset: number): number {
  return offset + (lengthAt(text, offset, /[ \t]*%[^\r\n]*/y) ?? 0);
}
