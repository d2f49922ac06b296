import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import { additions, membersAfter, changesAny, type Member } from "../../../paper/changes.ts";
import { namedBy } from "../../../paper/declared.ts";
import type { Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import type { Change, Choice, Declaration, Entry } from "../../../paper/paper.ts";
import { readProse, schemeOfProse } from "../../prose/prose.ts";
import { blankAsides, keepAsides } from "../asides.ts";
import { insert, insertBlock, remove, rewrite } from "../edits.ts";
import { LONGEST_TEXT, unmarked } from "../inline.ts";
import type { NamedSection } from "../sections.ts";
import type { SourceFile } from "../source.ts";
import { lineEnd, textOf, type Range } from "../text.ts";
import { newList, layOut, styleOf } from "./prose-style.ts";
import { changesTo, type Site } from "./site.ts";

const LIST_MARK = /(?<=^|\n)[ \t]{0,8}(?:[-+*]|\d{1,2}[.)])[ \t]{1,4}/g;
/** Text under a heading is a list of concepts if it has their marks, or is too short for a paragraph. */
const LIST_LIKE = /→|->|rightarrow|^\W{0,8}(?:•|[A-K]\.\d)/;
/** What closes a heading: its hashes, attributes or underline. */
const HEADING_MARKS = /^[-=#*_:. ]*(?:\{[#.-][^{}]*\})?\s*/;
const LONGEST_UNMARKED_LIST = 60;

/** An item of a Markdown list, or a whole list that is written as one paragraph. */
interface ListItem extends Range {
  readonly mark: string;
  /** The end of its last line, which is past any asides after it. */
  readonly lineEnd: number;
  readonly entries: readonly Entry[];
}

/** Concepts under a heading or after a lead in the text. */
export class ProseSite implements Site {
  readonly kind = "prose";
  readonly defects = [];
  readonly span: Span;
  readonly schemes: readonly [AcmScheme];
  readonly declarations: readonly Declaration[];
  readonly #source: SourceFile;
  readonly #leadEnd: number;
  readonly #items: readonly ListItem[];

  constructor({ source, head, body }: NamedSection, headed: AcmScheme, schemes: Schemes) {
    const isList = (range: Range): boolean => LIST_LIKE.test(listText(source, range));
    const isItem = (range: Range): boolean => textOf(source, range).search(LIST_MARK) === 0;
    const beyond = body.findIndex(
      (range, at) => at > 0 && !isList(range) && !body.slice(at - 1, at + 1).every(isItem),
    );
    const start = body[0]?.start ?? head.end;
    const end = Math.min(
      (beyond < 0 ? body : body.slice(0, beyond)).at(-1)?.end ?? start,
      start + LONGEST_TEXT,
    );
    const scheme = schemeOfProse(listText(source, { start, end }), headed);
    const entries = entriesIn(source, { start, end }, scheme, schemes);
    const isProse =
      listText(source, { start, end }).trim().length > LONGEST_UNMARKED_LIST &&
      !isList({ start, end }) &&
      !entries.some((it) => it.concept ?? namedBy(schemes[scheme], it.labels)[0]);
    const holds = entries.length > 0 && !(isProse && start > head.end);
    this.#source = source;
    this.#leadEnd = head.content.start + (head.lead?.length ?? 0);
    this.#items = holds ? itemsIn(source, { start, end }, entries) : [];
    this.schemes = [scheme];
    this.span = { uri: source.uri, start: head.start, end: holds ? end : head.end };
    this.declarations = holds ? [{ scheme, form: "printed", span: this.span, entries }] : [];
  }

  declare(_schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[] {
    return this.revise(changesTo(this.declarations[0]?.entries ?? [], choices));
  }

  revise(changes: readonly Change[]): Edit[] {
    const added = additions(changes);
    const staying = this.#items.filter(
      ({ entries }) => entries.length === 0 || membersAfter(entries, changes).length > 0,
    );
    if (staying.length === 0 && added.length === 0) return this.#removeAll();
    if (this.#items.length === 0) return this.#start(added);
    // With no item left, the first one takes the new concepts.
    const last = staying.at(-1) ?? this.#items[0];
    return this.#items.flatMap((item) => {
      const members = membersAfter(item.entries, changes);
      const below = item === last ? added.map((choice): Member => ({ choice })) : [];
      if (!item.mark) members.push(...below.splice(0));
      else if (staying.length === 0) members.push(...below.splice(0, 1));
      const isSame = !changesAny(changes, item.entries) && members.length === item.entries.length;
      const edits = isSame ? [] : this.#update(item, members, item.start < (last?.start ?? 0));
      const lines = below.map((member) => `\n${item.mark}${this.#layOut([member], item)}`);
      return [...edits, ...insert(this.#source, item.lineEnd, lines.join(""))];
    });
  }

  #start(choices: readonly Choice[]): Edit[] {
    const isInline = /^[^#].*:[*_]*$/.test(textOf(this.#source, this.span).slice(0, 200));
    const list = newList(this.schemes[0], choices);
    return isInline
      ? insert(this.#source, this.span.end, ` ${list}`)
      : insertBlock(this.#source, this.span.end, list);
  }

  /** Removes the heading and the items, and leaves what stands between them. */
  #removeAll(): Edit[] {
    const source = this.#source;
    const starts = [...this.#items.map(({ start, mark }) => start - mark.length), this.span.end];
    const gapBefore = (at: number, start: number): string =>
      source.text.slice(start, starts[at]).trim();
    const kept = [
      gapBefore(0, this.#leadEnd).replace(HEADING_MARKS, ""),
      ...this.#items.flatMap((item, at) => [
        keepAsides(textOf(source, item), ""),
        gapBefore(at + 1, item.end),
      ]),
    ]
      .filter(Boolean)
      .join("\n");
    return kept ? rewrite(source, this.span, kept) : remove(source, this.span);
  }

  /** Makes an item hold these members, or removes it if there are none. */
  #update(item: ListItem, members: readonly Member[], isFollowed: boolean): Edit[] {
    const source = this.#source;
    if (members.length > 0)
      return rewrite(source, item, keepAsides(textOf(source, item), this.#layOut(members, item)));
    const line = { start: item.start - item.mark.length, end: item.lineEnd };
    const kept = keepAsides(textOf(source, { ...line, start: item.start }), "");
    if (kept) return rewrite(source, line, kept);
    if (!isFollowed) return remove(source, line);
    const gap = /^\s*\n/.exec(source.text.slice(line.end))?.[0] ?? "";
    return rewrite(source, { ...line, end: line.end + gap.length }, "");
  }

  #layOut(members: readonly Member[], like: ListItem): string {
    const style = styleOf(listText(this.#source, like), like.entries);
    return layOut(this.schemes[0], members, style, ({ span }) => {
      // An entry's span does not include the emphasis marks around it.
      const { text } = this.#source;
      const before =
        /[*_]*$/.exec(text.slice(Math.max(like.start, span.start - 3), span.start))?.[0] ?? "";
      const after = /^[*_]*\]?/.exec(text.slice(span.end, span.end + 4))?.[0] ?? "";
      const markdown = before + listText(this.#source, span).replace(/ +/g, " ") + after;
      return /[*_]/.test(unmarked(markdown).text) ? markdown.replace(/[*_]/g, "") : markdown;
    });
  }
}

function listText(source: SourceFile, range: Range): string {
  return blankAsides(textOf(source, range));
}

function entriesIn(source: SourceFile, range: Range, scheme: AcmScheme, schemes: Schemes): Entry[] {
  const { text, weights } = unmarked(listText(source, range));
  return readProse(scheme, { text, span: { uri: source.uri, ...range } }, schemes).map((entry) => {
    const leaf = entry.labels.at(-1);
    const emphasis = leaf && weights[leaf.span.start - range.start];
    if (scheme !== "ccs2012" || entry.weight || !emphasis) return entry;
    return { ...entry, weight: { text: String(emphasis), span: leaf.span } };
  });
}

function itemsIn(source: SourceFile, list: Range, entries: readonly Entry[]): ListItem[] {
  const text = listText(source, list);
  const found = [...text.matchAll(LIST_MARK)].map(({ 0: mark, index }) => ({ mark, index }));
  const opening = text.search(/\S/);
  const marks = found[0] && found[0].index <= opening ? found : [{ mark: "", index: opening }];
  return marks.map(({ mark, index }, at) => {
    const start = list.start + index + mark.length;
    const end = Math.max(start, list.start + text.slice(0, marks[at + 1]?.index).trimEnd().length);
    return {
      start,
      end,
      mark,
      lineEnd: list.start + lineEnd(text, end - list.start),
      entries: entries.filter(({ span }) => span.start >= start && span.start < end),
    };
  });
}
