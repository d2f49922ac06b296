import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import { additions, membersAfter, touches, type Member } from "../../../paper/changes.ts";
import type { Edit } from "../../../paper/edit.ts";
import type { Span } from "../../../paper/files.ts";
import type { Change, Choice, Declaration, Entry } from "../../../paper/paper.ts";
import { schemeOfProse } from "../../prose/prose.ts";
import { rewrite } from "../edits.ts";
import type { Source } from "../source.ts";
import { indent, textOf } from "../text.ts";
import { append, columnOf, removeValue, setValue } from "../yaml/edits.ts";
import { walk, type Value } from "../yaml/value.ts";
import { labelOf, readItem, writeItem } from "./key-items.ts";
import { DECLARES_IN_LATEX } from "./latex.ts";
import type { Site } from "./site.ts";

/** Keys that can mean nothing else. */
export const CCS_KEY =
  /^(?:acm[-_]?)?(?:ccs?[-_]?desc|ccs[-_]?(?:concepts?|2012|categories)|general[-_]?terms)s?$/i;
/** Keys that hold concepts only if what they hold says so. */
const LIKELY_KEY =
  /^(?:(?:acm[-_]?)?(?:ccs|classification|concepts|terms)|acm[-_]?class|subjclass)$/i;
const LONGEST_LIST = 100;

/** Pandoc turns a backslash and a space into the tilde of `\ccsdesc`, and would escape a real one. */
export const PANDOC_TILDE = "\\ ";

/** What parts an area from its concept under a key that has no example to follow. */
export function arrowUnder(key: string): string {
  return /desc/i.test(key) ? PANDOC_TILDE : " → ";
}

export function schemeUnder(key: string, labels: string): AcmScheme {
  return schemeOfProse(labels, /terms/i.test(key) ? "terms" : "ccs2012");
}

export function keySitesIn(source: Source, schemes: Schemes): KeySite[] {
  return source.metadata.flatMap(walk).flatMap((value) => {
    if (!CCS_KEY.test(value.key) && !LIKELY_KEY.test(value.key)) return [];
    const inner = value.children.some(({ key }) => CCS_KEY.test(key) || LIKELY_KEY.test(key));
    const isMarkup =
      DECLARES_IN_LATEX.test(textOf(source, value)) || /<ccs2012|\.tex$/.test(value.text);
    if (isMarkup || value.children.length > LONGEST_LIST || (inner && value.style === "map"))
      return [];
    const site = new KeySite(source, value, schemes);
    const entries = site.declarations.flatMap((it) => it.entries);
    const isPlain = (entry: Entry): boolean =>
      !!entry.id || entry.labels.length > 1 || site.takes[0] === "terms";
    const says = entries.some(
      (entry) => isPlain(entry) && (entry.concept ?? /ccs/i.test(value.key)),
    );
    return CCS_KEY.test(value.key) || says ? site : [];
  });
}

/** Concepts under a metadata key that the paper's own template prints. */
export class KeySite implements Site {
  readonly kind = "key";
  readonly defects = [];
  readonly span: Span;
  readonly takes: readonly [AcmScheme];
  readonly declarations: readonly Declaration[];
  readonly #items: readonly { readonly item: Value; readonly entries: readonly Entry[] }[];

  constructor(
    private readonly source: Source,
    readonly value: Value,
    schemes: Schemes,
  ) {
    const items = value.style === "list" ? value.children : [value];
    const labels = items.map((item) => labelOf(item)?.text ?? "").join("; ");
    const scheme = schemeUnder(value.key, labels);
    this.#items = items.map((item) => ({ item, entries: readItem(source, item, scheme, schemes) }));
    const entries = this.#items.flatMap((it) => it.entries);
    this.span = {
      uri: source.uri,
      start: value.lead,
      end: Math.max(value.end, value.lead + value.key.length),
    };
    this.takes = [scheme];
    this.declarations =
      entries.length > 0 ? [{ scheme, form: "printed", span: this.span, entries }] : [];
  }

  declare(_schemes: readonly AcmScheme[], choices: readonly Choice[]): Edit[] {
    const members = choices.map((choice) => ({ choice }));
    return this.#set(
      this.#isOneText() && members.length > 0
        ? [this.#write(members)]
        : members.map((member) => this.#write([member])),
    );
  }

  revise(changes: readonly Change[]): Edit[] {
    const { source, value } = this;
    const added = additions(changes).map((choice) => ({ choice }));
    const after = this.#items.map(({ item, entries }) => {
      const members = [
        ...membersAfter(entries, changes),
        ...(this.#isOneText() ? added.splice(0) : []),
      ];
      const isSame = !touches(changes, entries) && members.length === entries.length;
      return { item, isSame, yaml: members.length > 0 ? this.#write(members, item) : undefined };
    });
    const fresh = added.map((member) => this.#write([member]));
    if (value.style !== "list" || value.flow || !after.some(({ yaml }) => yaml)) {
      const kept = after.flatMap(({ item, isSame, yaml }) =>
        yaml && isSame && item.flow ? textOf(source, item) : (yaml ?? []),
      );
      return this.#set([...kept, ...fresh]);
    }
    const edits = after.flatMap(({ item, isSame, yaml }) => {
      if (isSame) return [];
      const margin = columnOf(source, { ...item, lead: item.start });
      return yaml
        ? rewrite(source, item, indent(yaml, margin).trimStart())
        : removeValue(source, item);
    });
    return fresh.length > 0 ? [...edits, ...append(source, value, asList(fresh))] : edits;
  }

  /** Whether the value is one text that lists them all. A `\ccsdesc` takes only one. */
  #isOneText(): boolean {
    return !!this.value.text && !/desc/i.test(this.value.key);
  }

  #write(members: readonly Member[], like = this.#items[0]?.item ?? this.value): string {
    return writeItem(this.source, members, this.takes[0], like, arrowUnder(this.value.key));
  }

  #set(items: readonly string[]): Edit[] {
    const { source, value } = this;
    const [only] = items;
    if (only === undefined) return removeValue(source, value);
    const isLone =
      items.length === 1 && value.style !== "list" && (value.style === "map" || !!value.text);
    if (value.flow) return rewrite(source, value, isLone ? only : `[${items.join(", ")}]`);
    if (isLone && value.style !== "map") return setValue(source, value, only);
    const [first] = value.children;
    const margin = first ? columnOf(source, first) - columnOf(source, value) : 2;
    return setValue(source, value, `\n${indent(isLone ? only : asList(items), margin)}`);
  }
}

function asList(items: readonly string[]): string {
  return items.map((item) => `- ${indent(item, 2).trimStart()}`).join("\n");
}
