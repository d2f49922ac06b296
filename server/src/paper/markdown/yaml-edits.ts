import type { Edit } from "../edit.ts";
import { insert, rewrite } from "./edits.ts";
import { indent, lineEnd, lineStart, nextLine, type Text } from "./text.ts";
import { at, type Value } from "./yaml.ts";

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

/** Gives a key or an item a new value, whose later lines are written from the column of its key. */
export function setValue(file: Text, value: Value, yaml: string): Edit[] {
  const after =
    value.lead +
    (/^(?:-|[^:\n]*:)/.exec(file.text.slice(value.lead, value.start))?.[0].length ?? 0);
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

/** Adds raw LaTeX to the value at a key, which may be absent, empty, text or a list of texts. */
export function addLatex(file: Text, map: Value, key: string, latex: string): Edit[] {
  const value = at(map, key);
  if (!value) return append(file, map, `${key}: ${literal(latex)}`);
  if (value.style === "block") {
    return insertBelow(file, value.end, indent(latex, marginOf(file, value)));
  }
  if (value.style === "list" && !value.flow) return append(file, value, `- ${literal(latex)}`);
  const before = [value, ...value.children].map(({ text }) => text).filter(Boolean);
  return setValue(file, value, literal([...before, latex].join("\n")));
}
