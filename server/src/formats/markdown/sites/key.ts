import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import { additions, membersAfter, changesAny } from "../../../paper/changes.ts";
import { applyWithin, type Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import type { Change, Choice, Declaration, Entry } from "../../../paper/paper.ts";
import { schemeOfProse } from "../../prose/prose.ts";
import { insert, rewrite } from "../edits.ts";
import type { SourceFile } from "../source.ts";
import { indent, lineEnd, lineStart, textOf } from "../text.ts";
import { asList, columnOf, editList, removeValue, setValue } from "../yaml/edits.ts";
import { walk, type YamlNode } from "../yaml/value.ts";
import { ItemWriter, labelOf, notesIn, readItem } from "./key-items.ts";
import { DECLARES_IN_LATEX } from "./latex.ts";
import { changesTo, type Site } from "./site.ts";

/** Keys that can mean nothing else. */
export const CCS_KEY =
  /^(?:acm[-_]?)?(?:ccs?[-_]?desc|ccs[-_]?(?:concepts?|2012|categories)|general[-_]?terms)s?$/i;
/** Keys that count only if their value looks like concepts. */
const LIKELY_KEY =
  /^(?:(?:acm[-_]?)?(?:ccs|classification|concepts|terms)|acm[-_]?class|subjclass)$/i;
const LONGEST_LIST = 100;

/** Pandoc turns a backslash and a space into the tilde of `\ccsdesc`, and would escape a real one. */
export const PANDOC_TILDE = "\\ ";

/** What separates an area from its concept under a key, if no item shows how. */
export function arrowUnder(key: string): string {
  return /desc/i.test(key) ? PANDOC_TILDE : " → ";
}

export function schemeUnder(key: string, labels: string): AcmScheme {
  return schemeOfProse(labels, /terms/i.test(key) ? "terms" : "ccs2012");
}

export function keySitesIn(source: SourceFile, schemes: Schemes): KeySite[] {
  return source.metadata.flatMap(walk).flatMap((value) => {
    if (!CCS_KEY.test(value.key) && !LIKELY_KEY.test(value.key)) return [];
    const hasInnerKey = value.children.some(({ key }) => CCS_KEY.test(key) || LIKELY_KEY.test(key));
    const isMarkup =
      DECLARES_IN_LATEX.test(textOf(source, value)) || /<ccs2012|\.tex$/.test(value.text);
    if (isMarkup || value.children.length > LONGEST_LIST || (hasInnerKey && value.style === "map"))
      return [];
    const site = new KeySite(source, value, schemes);
    const entries = site.declarations.flatMap((it) => it.entries);
    const isClear = (entry: Entry): boolean =>
      !!entry.id || entry.labels.length > 1 || site.schemes[0] === "terms";
    const hasConcepts = entries.some(
      (entry) => isClear(entry) && (entry.concept ?? /ccs/i.test(value.key)),
    );
    return CCS_KEY.test(value.key) || hasConcepts ? site : [];
  });
}

/** Concepts under a metadata key that the paper's own template prints. */
export class KeySite implements Site {
  readonly kind = "key";
  readonly defects = [];
  readonly span: Span;
  readonly schemes: readonly [AcmScheme];
  readonly declarations: readonly Declaration[];
  readonly #writer: ItemWriter;
  readonly #items: readonly { readonly item: YamlNode; readonly entries: readonly Entry[] }[];

  constructor(
    private readonly source: SourceFile,
    readonly value: YamlNode,
    schemes: Schemes,
  ) {
    const items = value.style === "list" ? value.children : [value];
    const labels = items.map((item) => labelOf(item)?.text ?? "").join("; ");
    const scheme = schemeUnder(value.key, labels);
    this.#items = items.map((item) => ({ item, entries: readItem(source, item, scheme, schemes) }));
    const entries = this.#items.flatMap((it) => it.entries);
    this.span = {
      uri: source.uri,
      start: value.keyStart,
      end: Math.max(value.end, value.keyStart + value.key.length),
    };
    this.schemes = [scheme];
    this.#writer = new ItemWriter(source, scheme, arrowUnder(value.key));
    this.declarations =
      entries.length > 0 ? [{ scheme, form: "printed", span: this.span, entries }] : [];
  }

  declare(_schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[] {
    return this.revise(changesTo(this.declarations[0]?.entries ?? [], choices));
  }

  revise(changes: readonly Change[]): Edit[] {
    const { source, value } = this;
    const added = additions(changes);
    const [first] = this.#items;
    // One text can list all concepts, unless it is meant for a `\ccsdesc`, which takes only one.
    const takesAll = !!value.text && !/desc/i.test(value.key);
    const isFree =
      !!labelOf(value)?.text && membersAfter(first?.entries ?? [], changes).length === 0;
    const inline = added.splice(0, takesAll ? Infinity : Number(isFree));
    const edits: Edit[] = [];
    const removed = new Map<YamlNode, YamlNode[]>();
    for (const { item, entries } of this.#items) {
      const members = [...membersAfter(entries, changes), ...inline.map((choice) => ({ choice }))];
      const isPlaceholder = entries.length === 0 && item.children.length === 0;
      if (members.length > 0) {
        if (changesAny(changes, entries) || inline.length > 0)
          edits.push(...this.#writer.update(item, members));
      } else if (entries.length > 0 || (isPlaceholder && item.style !== "alias"))
        removed.set(item, notesIn(item));
    }
    if (removed.size === this.#items.length && added.length === 0)
      return removeValue(source, value, notesIn(value));
    const fresh = added.map((choice) => this.#writer.create(choice, this.#example()));
    if (value.style === "list") return [...edits, ...editList(source, value, removed, fresh)];
    if (fresh.length === 0) return edits;
    if (removed.size === 0) return this.#extend(edits, fresh);
    const list = value.flow ? `[${fresh.join(", ")}]` : `\n${indent(asList(fresh), 2)}`;
    return setValue(source, value, list, notesIn(value));
  }

  /** The item whose style new items copy. */
  #example(): YamlNode {
    const example = this.#items.find(({ entries }) => entries.length > 0) ?? this.#items[0];
    return example && labelOf(example.item) ? example.item : { ...this.value, style: "plain" };
  }

  /** Turns a single value, after its own edits, into the first item of a list. */
  #extend(edits: readonly Edit[], fresh: readonly string[]): Edit[] {
    const { source, value } = this;
    if (value.flow)
      return [
        ...insert(source, value.start, "["),
        ...edits,
        ...insert(source, value.end, `, ${fresh.join(", ")}]`),
      ];
    const top = lineStart(source.text, value.start);
    const isBelow = top > value.keyStart;
    const column = isBelow ? value.start - top : columnOf(source, value) + 2;
    const range = { start: value.start, end: lineEnd(source.text, value.end) };
    const old = applyWithin(source.text, range, edits).replace(/\n(?=.*\S)/g, "\n  ");
    const list = `- ${old}\n${indent(asList(fresh), column)}`;
    if (isBelow) return rewrite(source, range, list);
    const start = source.text.slice(0, value.start).trimEnd().length;
    return rewrite(source, { ...range, start }, `\n${" ".repeat(column)}${list}`);
  }
}
