import { resolve } from "../../../taxonomy/lookup.ts";
import type { Schemes } from "../../../taxonomy/schemes.ts";
import type { AcmScheme } from "../../../taxonomy/taxonomy.ts";
import type { Member } from "../../../paper/changes.ts";
import { DEFAULT_WEIGHT, type Choice, type Entry, type Written } from "../../../paper/paper.ts";
import { readProse } from "../../prose/prose.ts";
import type { Source } from "../source.ts";
import { textOf } from "../text.ts";
import { scalar } from "../yaml/edits.ts";
import type { Value } from "../yaml/value.ts";
import { layOut, styleOf, type Style } from "./prose-style.ts";

// An item under a private key is a text, or a map with fields whose names its author chose.

export const LABEL_FIELD =
  /^(?:concept[-_]?)?(?:desc|description|class|label|name|concept|text|value|path)$/i;
export const WEIGHT_FIELD = /^(?:concept[-_]?)?(?:significance|relevance|weight|priority|score)$/i;
export const ID_FIELD = /^(?:concept[-_]?)?id$/i;
/** An explicit nothing, or a switch. */
const NO_CONCEPT = /^(?:none|n\/a|null|~|true|false)$/i;
const ID = /^\d{8}(?:\.\d{8}){0,9}$/;
const ID_IN_ADDRESS = /(?<=\/)\d{8}(?:\.\d{8}){0,9}$/;

const field = (item: Value, name: RegExp): Value | undefined =>
  item.children.find(({ key }) => name.test(key));

/** A scalar's own characters, with a space for each that only YAML needs. */
function passageOf(source: Source, value: Value): Written {
  const text = textOf(source, value);
  const bare =
    value.style === "quoted"
      ? ` ${text.slice(1, -1).replaceAll("\\\\", " \\")} `
      : text.replace(/^[|>].*/, (header) => " ".repeat(header.length));
  return { text: bare, span: { uri: source.uri, start: value.start, end: value.end } };
}

function writtenOf(value: Value): Written {
  const quote = Number(value.style === "quoted");
  return {
    text: value.text,
    span: { uri: value.uri, start: value.start + quote, end: value.end - quote },
  };
}

export function labelOf(item: Value): Value | undefined {
  return item.style === "map" ? field(item, LABEL_FIELD) : item;
}

export function readItem(
  source: Source,
  item: Value,
  scheme: AcmScheme,
  schemes: Schemes,
): Entry[] {
  const label = labelOf(item);
  if (NO_CONCEPT.test(label?.text ?? "")) return [];
  const id = label && ID.test(label.text) ? label : field(item, ID_FIELD);
  const weight = field(item, WEIGHT_FIELD);
  const named =
    label && label !== id && label.style !== "alias" && label.text
      ? readProse(scheme, passageOf(source, label), schemes)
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

/** The YAML of an item that holds these, in the manner of one that the list has. */
export function writeItem(
  source: Source,
  members: readonly Member[],
  scheme: AcmScheme,
  like: Value,
  arrow: string,
): string {
  const label = labelOf(like);
  const written = label?.text ?? "";
  const hasFigures = /\d[)\]]$/.test(written);
  const style: Style = {
    ...styleOf(written || arrow, []),
    weights: hasFigures ? "figures" : "none",
  };
  const text = (kept: readonly Member[]): string =>
    layOut(scheme, kept, style, ({ span }) => textOf(source, span)).replaceAll("\\`", "`");
  const quoted = like.flow || label?.style === "quoted";
  const [first] = members;
  const choice = first && "choice" in first ? first.choice : undefined;
  const labelled =
    choice && ID.test(written) ? `'${choice.concept.id}'` : scalar(text(members), quoted);
  if (like.style !== "map") return labelled;
  const fields = like.children.flatMap((child) => {
    const value =
      child === label ? labelled : choice ? fieldFor(child, choice) : textOf(source, child);
    return value === undefined ? [] : `${child.key}: ${value}`;
  });
  return like.flow ? `{ ${fields.join(", ")} }` : fields.join("\n");
}

/** Undefined for a field that says something of the old concept which we cannot say of the new. */
function fieldFor(
  { key, text, style }: Value,
  { concept, weight = DEFAULT_WEIGHT }: Choice,
): string | undefined {
  if (WEIGHT_FIELD.test(key)) return scalar(String(weight), style === "quoted");
  // Unquoted, an id of two numbers would be read as a decimal fraction.
  if (ID_FIELD.test(key)) return scalar(concept.id, true);
  return ID_IN_ADDRESS.test(text)
    ? scalar(text.replace(ID_IN_ADDRESS, concept.id), style === "quoted")
    : undefined;
}
