import { isScalar, isSeq, parseDocument } from "yaml";
import type { Edit } from "../../../paper/edit.ts";
import { insert, rewrite } from "../edits.ts";
import { indent, lineEnd, lineStart, nextLine, textOf, type Text } from "../text.ts";
import { at, textsOf, type Value } from "./value.ts";

/** The column of a value's key or dash. */
export function columnOf({ text }: Text, { lead }: Value): number {
  return lead - lineStart(text, lead);
}

/** How far a block scalar's lines are indented. */
export function marginOf(file: Text, block: Value): number {
  const source = file.text.slice(block.start, block.end);
  const stated = /^[|>][-+]?([1-9])/.exec(source)?.[1];
  if (stated) return columnOf(file, block) + Number(stated);
  return /\n( *)\S/.exec(source)?.[1]?.length ?? columnOf(file, block) + 2;
}

/** One line of text as YAML. Single quotes leave a backslash alone, which pandoc needs to see. */
export function scalar(text: string, quoted = false): string {
  const isSafe = /^[\p{L}\d\\]/u.test(text) && !/: | #|:$/.test(text);
  return isSafe && !quoted ? text : `'${text.replaceAll("'", "''")}'`;
}

export function literal(text: string): string {
  return `|\n${indent(text, 2)}`;
}

/** The offset after a value's colon or dash. */
function afterKey({ text }: Text, { lead, start }: Value): number {
  return lead + (/^(?:-|[^:\n]*:)/.exec(text.slice(lead, start))?.[0].length ?? 0);
}

/** Gives a key or an item a new value, whose later lines are written from the column of its key. */
export function setValue(file: Text, value: Value, yaml: string): Edit[] {
  const after = afterKey(file, value);
  const [first = "", ...rest] = yaml.split("\n");
  const lines = [first && ` ${first}`, ...rest.map((line) => indent(line, columnOf(file, value)))];
  // A comment after the old value would become part of a block.
  const end = rest.length > 0 ? lineEnd(file.text, value.end) : value.end;
  lines[0] =
    (lines[0] ?? "") + (value.style === "block" ? "" : file.text.slice(value.end, end).trimEnd());
  return rewrite(file, { start: after, end }, lines.join("\n"));
}

/** Adds a `key: value` or a `- item` below the last of a map's or a list's. */
export function append(file: Text, parent: Value, yaml: string): Edit[] {
  const [first = parent] = parent.children;
  return insertBelow(file, parent.end, indent(yaml, columnOf(file, first)));
}

export function removeValue(file: Text, value: Value): Edit[] {
  const before = file.text.slice(lineStart(file.text, value.lead), value.lead);
  if (before.trim()) return rewrite(file, value, "''");
  return rewrite(
    file,
    { start: value.lead - before.length, end: nextLine(file.text, value.end) },
    "",
  );
}

function insertBelow(file: Text, offset: number, lines: string): Edit[] {
  const at = nextLine(file.text, offset);
  return insert(file, at, file.text[at - 1] === "\n" ? `${lines}\n` : `\n${lines}`);
}

/** Adds raw LaTeX to the value at a key, and keeps all that the author wrote there. */
export function addLatex(file: Text, map: Value, key: string, latex: string): Edit[] {
  const value = at(map, key);
  if (map.flow) {
    const text = JSON.stringify([...textsOf(value), latex].join("\n"));
    return value?.text ? rewrite(file, value, text) : addItem(file, map, `${key}: ${text}`);
  }
  if (!value) return append(file, map, `${key}: ${literal(latex)}`);
  if (value.style === "block")
    return insertBelow(file, value.end, indent(latex, marginOf(file, value)));
  if (value.style === "list" && !value.flow) return append(file, value, `- ${literal(latex)}`);
  const source = textOf(file, value);
  const isList = value.style === "list";
  if (value.style === "map" || (isList && !isListOfTexts(source)))
    return asBlockBefore(file, value, latex);
  if (isList && source.includes("#")) return addItem(file, value, JSON.stringify(latex));
  return setValue(file, value, literal([...textsOf(value), latex].join("\n")));
}

function isListOfTexts(yaml: string): boolean {
  const { errors, contents } = parseDocument(yaml, { uniqueKeys: false });
  return errors.length === 0 && isSeq(contents) && contents.items.every(isScalar);
}

/** Adds to what stands in brackets or braces. */
function addItem(file: Text, { start, children }: Value, yaml: string): Edit[] {
  const last = children.at(-1);
  return last ? insert(file, last.end, `, ${yaml}`) : insert(file, start + 1, yaml);
}

/** What YAML misreads, as it does LaTeX with a colon, becomes the first lines of a block as it stands. */
function asBlockBefore(file: Text, value: Value, latex: string): Edit[] {
  const isBelow = lineStart(file.text, value.start) > value.lead;
  const margin = isBelow
    ? value.start - lineStart(file.text, value.start)
    : columnOf(file, value) + 1;
  return [
    ...insert(file, afterKey(file, value), isBelow ? " |" : ` |\n${" ".repeat(margin - 1)}`),
    ...insertBelow(file, value.end, indent(latex, margin)),
  ];
}
