import { resolve } from "../../../taxonomy/lookup.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Member } from "../../../paper/changes.ts";
import type { Edit } from "../../../paper/edit.ts";
import { DEFAULT_WEIGHT, type Choice, type Entry, type Written } from "../../../paper/paper.ts";
import { readProse } from "../../prose/prose.ts";
import { blankAsides, keepAsides } from "../asides.ts";
import type { SourceFile } from "../source.ts";
import { textOf } from "../text.ts";
import { scalar, setValue } from "../yaml/edits.ts";
import type { YamlNode } from "../yaml/value.ts";
import { layOut, styleOf, type ListStyle } from "./prose-style.ts";

// An item under a custom key is a text, or a map with fields whose names its author chose.

export const LABEL_FIELD =
  /^(?:concept[-_]?)?(?:desc|description|class|label|name|concept|text|value|path)$/i;
export const WEIGHT_FIELD = /^(?:concept[-_]?)?(?:significance|relevance|weight|priority|score)$/i;
export const ID_FIELD = /^(?:concept[-_]?)?id$/i;
/** A value that means "no concept", or turns an option on or off. */
const NO_CONCEPT = /^(?:none|n\/a|null|~|true|false)$/i;
const ID = /^\d{8}(?:\.\d{8}){0,9}$/;
const ID_IN_ADDRESS = /(?<=\/)\d{8}(?:\.\d{8}){0,9}$/;

const field = (item: YamlNode, name: RegExp): YamlNode | undefined =>
  item.children.find(({ key }) => name.test(key));

/** A scalar's own characters, with spaces in place of YAML's marks and of asides. */
function labelSource(source: SourceFile, value: YamlNode): Written {
  const text = textOf(source, value);
  const bare =
    value.style === "quoted"
      ? ` ${text.slice(1, -1).replaceAll("\\\\", " \\")} `
      : text.replace(/^[|>].*/, (header) => " ".repeat(header.length));
  return { text: blankAsides(bare), span: { uri: source.uri, start: value.start, end: value.end } };
}

function writtenOf(value: YamlNode): Written {
  const quote = Number(value.style === "quoted");
  return {
    text: value.text,
    span: { uri: value.uri, start: value.start + quote, end: value.end - quote },
  };
}

export function labelOf(item: YamlNode): YamlNode | undefined {
  return item.style === "map" ? field(item, LABEL_FIELD) : item;
}

export function readItem(
  source: SourceFile,
  item: YamlNode,
  scheme: AcmScheme,
  schemes: Schemes,
): Entry[] {
  const label = labelOf(item);
  if (NO_CONCEPT.test(label?.text ?? "")) return [];
  const id = label && ID.test(label.text) ? label : field(item, ID_FIELD);
  const weight = field(item, WEIGHT_FIELD);
  const named =
    label && label !== id && label.style !== "alias" && label.text
      ? readProse(scheme, labelSource(source, label), schemes)
      : [];
  if (item.style !== "map" && !id) return named;
  if (!id?.text && named.length === 0) return [];
  const [byId] = id ? resolve(schemes[scheme], id.text) : [];
  const facts = {
    ...(id?.text && { id: writtenOf(id) }),
    ...(weight && { weight: writtenOf(weight) }),
  };
  const span = { uri: source.uri, start: item.start, end: item.end };
  const [first = { concept: undefined, labels: [], descriptors: [] }, ...rest] = named;
  return [{ ...first, ...facts, span, concept: byId ?? first.concept }, ...rest];
}

/** What the author wrote in a value besides concepts, which no edit may drop. */
export function notesIn(value: YamlNode): YamlNode[] {
  if (value.style === "list") return value.children.flatMap(notesIn);
  if (value.style !== "map") return keepAsides(value.text, "") ? [value] : [];
  const [label, ...numbers] = [LABEL_FIELD, WEIGHT_FIELD, ID_FIELD].map((it) => field(value, it));
  return value.children.flatMap((child) => {
    if (child === label) return notesIn(child);
    return numbers.includes(child) && /^[\d.]*$/.test(child.text) ? [] : child;
  });
}

/** Writes the items of one key. `arrow` separates labels where no item shows how. */
export class ItemWriter {
  constructor(
    private readonly source: SourceFile,
    private readonly scheme: AcmScheme,
    private readonly arrow: string,
  ) {}

  /** The YAML of a new item, in the style of an existing one. */
  create(choice: Choice, like: YamlNode): string {
    const label = labelOf(like);
    if (like.style !== "map") return this.#label([{ choice }], like, "");
    const fields = like.children.flatMap((child) => {
      const yaml =
        child === label ? this.#label([{ choice }], child, "") : this.#field(child, choice);
      return yaml === undefined ? [] : `${child.key}: ${yaml}`;
    });
    return like.flow ? `{ ${fields.join(", ")} }` : fields.join("\n");
  }

  /** Makes an item hold these members. Only the scalars that change are edited. */
  update(item: YamlNode, members: readonly Member[]): Edit[] {
    const label = labelOf(item);
    const [first] = members;
    const choice = first && "choice" in first ? first.choice : undefined;
    return (item.style === "map" ? item.children : [item]).flatMap((value) => {
      const yaml =
        value === label
          ? this.#label(members, value, value.text)
          : choice && this.#field(value, choice);
      if (yaml === undefined || yaml === value.text) return [];
      const hasWords = value !== label && /\s/.test(value.text);
      return setValue(this.source, value, yaml, hasWords ? [value] : []);
    });
  }

  #label(members: readonly Member[], like: YamlNode, old: string): string {
    const [first] = members;
    if (first && "choice" in first && ID.test(like.text)) return this.#id(first.choice, like);
    const written = blankAsides(like.text).trim();
    const style: ListStyle = {
      ...styleOf(written, [], this.arrow),
      weights: /\d[)\]]$/.test(written) ? "figures" : "none",
    };
    const list = layOut(this.scheme, members, style, ({ span }) =>
      blankAsides(textOf(this.source, span)),
    );
    const text = keepAsides(old, list.replaceAll("\\`", "`")).replace(/\s+/g, " ");
    return scalar(text, this.#quote(like) || (like.flow ? "'" : ""));
  }

  /** Undefined for a field that is the author's own. */
  #field(value: YamlNode, choice: Choice): string | undefined {
    const { concept, weight = DEFAULT_WEIGHT } = choice;
    if (WEIGHT_FIELD.test(value.key)) return scalar(String(weight), this.#quote(value));
    if (ID_FIELD.test(value.key)) return this.#id(choice, value);
    if (!ID_IN_ADDRESS.test(value.text)) return undefined;
    return scalar(value.text.replace(ID_IN_ADDRESS, concept.id), this.#quote(value));
  }

  /** Unquoted, a new id of two numbers would be read as a decimal fraction. */
  #id({ concept }: Choice, like: YamlNode): string {
    return scalar(concept.id, this.#quote(like) || (like.text === concept.id ? "" : "'"));
  }

  #quote({ style, start }: YamlNode): string {
    return style === "quoted" ? this.source.text.charAt(start) : "";
  }
}
