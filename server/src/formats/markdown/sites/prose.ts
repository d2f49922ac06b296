import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import { additions, membersAfter, touches, type Member } from "../../../paper/changes.ts";
import { namedBy } from "../../../paper/declared.ts";
import type { Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import type { Change, Choice, Declaration, Entry } from "../../../paper/paper.ts";
import { readProse, schemeOfProse } from "../../prose/prose.ts";
import { insert, remove, rewrite } from "../edits.ts";
import { LONGEST_TEXT, unmarked } from "../inline.ts";
import type { Section } from "../sections.ts";
import type { Source } from "../source.ts";
import { textOf, type Range } from "../text.ts";
import { freshList, layOut, styleOf } from "./prose-style.ts";
import type { Site } from "./site.ts";

const LIST_MARK = /(?<=^|\n)[ \t]{0,8}(?:[-+*]|\d{1,2}[.)])[ \t]+/g;
/** Text under a heading is a list of concepts if it has their marks, or is too short for a paragraph. */
const LIST_LIKE = /→|->|rightarrow|^\W{0,8}(?:•|[A-K]\.\d)/;
const LONGEST_STRAY_LIST = 60;
const WEIGHTS = { bold: "500", italic: "300" };

/** An item of a Markdown list, or the whole of a list that runs on. */
interface Item extends Range {
  readonly mark: string;
  readonly entries: readonly Entry[];
}

/** Concepts under a heading or after a lead in the text. */
export class ProseSite implements Site {
  readonly kind = "prose";
  readonly defects = [];
  readonly span: Span;
  readonly takes: readonly [AcmScheme];
  readonly declarations: readonly Declaration[];
  readonly #source: Source;
  readonly #items: readonly Item[];

  constructor({ source, head, body }: Section, headed: AcmScheme, schemes: Schemes) {
    const isList = (range: Range): boolean => LIST_LIKE.test(textOf(source, range));
    const beyond = body.findIndex((range, at) => at > 0 && !isList(range));
    const start = body[0]?.start ?? head.end;
    const end = Math.min(
      (beyond < 0 ? body : body.slice(0, beyond)).at(-1)?.end ?? start,
      start + LONGEST_TEXT,
    );
    const scheme = schemeOfProse(source.text.slice(start, end), headed);
    const entries = entriesIn(source, { start, end }, scheme, schemes);
    const isProse =
      end - start > LONGEST_STRAY_LIST &&
      !isList({ start, end }) &&
      !entries.some((it) => it.concept ?? namedBy(schemes[scheme], it.labels)[0]);
    const holds = entries.length > 0 && !(isProse && start > head.end);
    this.#source = source;
    this.#items = holds ? itemsIn(source, { start, end }, entries) : [];
    this.takes = [scheme];
    this.span = { uri: source.uri, start: head.start, end: holds ? end : head.end };
    this.declarations = holds ? [{ scheme, form: "printed", span: this.span, entries }] : [];
  }

  declare(_schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[] {
    const [first] = this.#items;
    if (choices.length === 0) return remove(this.#source, this.span);
    if (!first) {
      const list = freshList(this.takes[0], choices);
      const runsOn = /^[^#].*:[*_]*$/.test(textOf(this.#source, this.span).slice(0, 200));
      return insert(this.#source, this.span.end, (runsOn ? " " : "\n\n") + list);
    }
    return rewrite(
      this.#source,
      { start: first.start, end: this.#items.at(-1)?.end ?? first.end },
      this.#asItems(choices, first),
    );
  }

  revise(changes: readonly Change[]): Edit[] {
    const added = additions(changes);
    const last = this.#items.at(-1);
    if (!last || this.#items.every(({ entries }) => membersAfter(entries, changes).length === 0)) {
      return this.declare(this.takes, added);
    }
    const edits = this.#items.flatMap((item) => {
      if (!touches(changes, item.entries)) return [];
      const members = membersAfter(item.entries, changes);
      if (members.length > 0) return rewrite(this.#source, item, this.#layOut(members, item));
      return remove(this.#source, { start: item.start - item.mark.length, end: item.end });
    });
    if (added.length === 0) return edits;
    if (last.mark)
      return [
        ...edits,
        ...insert(this.#source, last.end, `\n${last.mark}${this.#asItems(added, last)}`),
      ];
    const members = [
      ...membersAfter(last.entries, changes),
      ...added.map((choice) => ({ choice })),
    ];
    return rewrite(this.#source, last, this.#layOut(members, last));
  }

  #asItems(choices: readonly Choice[], like: Item): string {
    const members = choices.map((choice) => ({ choice }));
    if (!like.mark) return this.#layOut(members, like);
    return members.map((member) => this.#layOut([member], like)).join(`\n${like.mark}`);
  }

  #layOut(members: readonly Member[], like: Item): string {
    const style = styleOf(textOf(this.#source, like), like.entries);
    return layOut(this.takes[0], members, style, ({ span }) => {
      // An entry's span stops short of the emphasis marks at its ends.
      const { text } = this.#source;
      const before =
        /[*_]*$/.exec(text.slice(Math.max(like.start, span.start - 3), span.start))?.[0] ?? "";
      const after = /^[*_]*\]?/.exec(text.slice(span.end, span.end + 4))?.[0] ?? "";
      const markdown = before + textOf(this.#source, span) + after;
      return /[*_]/.test(unmarked(markdown).text) ? markdown.replace(/[*_]/g, "") : markdown;
    });
  }
}

function entriesIn(source: Source, range: Range, scheme: AcmScheme, schemes: Schemes): Entry[] {
  const { text, emphasisAt } = unmarked(textOf(source, range));
  return readProse(scheme, { text, span: { uri: source.uri, ...range } }, schemes).map((entry) => {
    const leaf = entry.labels.at(-1);
    const emphasis = leaf && emphasisAt(leaf.span.start - range.start);
    if (scheme !== "ccs2012" || entry.weight || !emphasis) return entry;
    return { ...entry, weight: { text: WEIGHTS[emphasis], span: leaf.span } };
  });
}

function itemsIn(source: Source, list: Range, entries: readonly Entry[]): Item[] {
  const text = textOf(source, list);
  const marks = [...text.matchAll(LIST_MARK)];
  const opening = text.length - text.trimStart().length;
  const isMarked = marks[0] && marks[0].index <= opening;
  if (!isMarked)
    return [
      { start: list.start + opening, end: list.start + text.trimEnd().length, mark: "", entries },
    ];
  return marks.map(({ 0: mark, index }, at) => {
    const start = list.start + index + mark.length;
    const end = list.start + text.slice(0, marks[at + 1]?.index).trimEnd().length;
    return {
      start,
      end,
      mark,
      entries: entries.filter(({ span }) => span.start >= start && span.start < end),
    };
  });
}
