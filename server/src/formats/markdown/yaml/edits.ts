import { isScalar, isSeq, parseDocument } from "yaml";
import type { Edit } from "../../../paper/edit.ts";
import { insert, rewrite } from "../edits.ts";
import {
  indent,
  lineEnd,
  lineStart,
  nextLine,
  textOf,
  type Range,
  type FileText,
} from "../text.ts";
import { at, textsOf, type YamlNode } from "./value.ts";

/** The column of a value's key or dash. */
export function columnOf({ text }: FileText, { keyStart }: YamlNode): number {
  return keyStart - lineStart(text, keyStart);
}

/** How far a block scalar's lines are indented. */
export function indentOf(file: FileText, block: YamlNode): number {
  const source = file.text.slice(block.start, block.end);
  const stated = /^[|>][-+]?([1-9])/.exec(source)?.[1];
  if (stated) return columnOf(file, block) + Number(stated);
  return /\n( *)\S/.exec(source)?.[1]?.length ?? columnOf(file, block) + 2;
}

/**
 * One line of text as YAML, with the given quote if that is `'` or `"`. Otherwise it gets single
 * quotes if it needs any, because they leave a backslash alone.
 */
export function scalar(text: string, quote = ""): string {
  if (quote === '"') return JSON.stringify(text);
  const isSafe = /^[\p{L}\d\\]/u.test(text) && !/: | #|:$/.test(text);
  return isSafe && quote !== "'" ? text : `'${text.replaceAll("'", "''")}'`;
}

export function literal(text: string): string {
  return `|\n${indent(text, 2)}`;
}

/** The offset after a value's colon or dash, and after its anchor if it has one. */
function afterKey({ text }: FileText, { keyStart, start }: YamlNode): number {
  const key = /^(?:-|[^:\n]*:)(?:\s+&\S+)?/.exec(text.slice(keyStart, start));
  return keyStart + (key?.[0].length ?? 0);
}

/** The offset of the end of the line, or of the comment lines below it that are right of `column`. */
function endOfComments({ text }: FileText, offset: number, column: number): number {
  const comments = new RegExp(`(?:\\s*\\n[ \\t]{${column + 1},}#.*)*`, "y");
  comments.lastIndex = lineEnd(text, offset);
  comments.test(text);
  return comments.lastIndex;
}

/** The comments in a range, and the `kept` values as comments, one line each and in order. */
function commentsIn(
  file: FileText,
  value: YamlNode,
  range: Range,
  kept: readonly YamlNode[],
): string[] {
  const values = kept.map(({ keyStart, end }) => ({ start: keyStart, end }));
  const isIn = ({ start }: Range, outer: Range): boolean =>
    outer.start <= start && start < outer.end;
  return value.comments
    .filter((comment) => isIn(comment, range) && !values.some((it) => isIn(comment, it)))
    .concat(values)
    .sort((a, b) => a.start - b.start)
    .flatMap((it) => textOf(file, it).split(/\r?\n/))
    .map((line) => (line.startsWith("#") ? line : `# ${line}`.trimEnd()));
}

function asLines(lines: readonly string[], column: number): string {
  return indent(lines.map((line) => `${line}\n`).join(""), column);
}

/** Puts comment lines above the line of a value's key or dash. */
export function insertAbove(
  file: FileText,
  { keyStart }: YamlNode,
  comments: readonly string[],
): Edit[] {
  const start = lineStart(file.text, keyStart);
  return insert(file, start, asLines(comments, file.text.slice(start, keyStart + 1).search(/\S/)));
}

/**
 * Gives a key or an item a new value, whose later lines are indented from the column of its key.
 * The comments in the old value stay, and its `kept` parts become comments.
 */
export function setValue(
  file: FileText,
  value: YamlNode,
  yaml: string,
  kept: readonly YamlNode[] = [],
): Edit[] {
  const column = columnOf(file, value);
  if (value.inFlow) {
    const comments = commentsIn(file, value, value, kept);
    const before = comments.map((line) => ` ${line}\n${" ".repeat(column)}`);
    return rewrite(file, value, before.join("") + yaml);
  }
  const [first = "", ...rest] = yaml.split("\n");
  if (rest.length === 0 && value.text)
    return rewrite(file, value, [yaml, ...commentsIn(file, value, value, kept)].join(" "));
  // An indented comment below the old value would become part of a new block.
  const range = { start: afterKey(file, value), end: endOfComments(file, value.end, column) };
  const comments = commentsIn(file, value, range, kept);
  const keyLine = { start: range.start, end: lineEnd(file.text, range.start) };
  const beside = comments.splice(0, commentsIn(file, value, keyLine, []).length);
  const head = [first, ...beside].map((part) => part && ` ${part}`).join("");
  return [
    ...insertAbove(file, value, comments),
    ...rewrite(file, range, [head, ...rest.map((line) => indent(line, column))].join("\n")),
  ];
}

/** Removes a key or an item. Its comments stay, and its `kept` parts become comments. */
export function removeValue(
  file: FileText,
  value: YamlNode,
  kept: readonly YamlNode[] = [],
): Edit[] {
  const start = lineStart(file.text, value.keyStart);
  const sharesLine = value.inFlow || file.text.slice(start, value.keyStart).trim() !== "";
  // An alias elsewhere may need the anchor.
  const hasAnchor = /\s&\S+$/.test(file.text.slice(value.keyStart, afterKey(file, value)));
  if (sharesLine || hasAnchor) return setValue(file, value, "''", kept);
  const column = columnOf(file, value);
  const range = { start, end: nextLine(file.text, endOfComments(file, value.end, column)) };
  return rewrite(file, range, asLines(commentsIn(file, value, range, kept), column));
}

/** Adds a `key: value` or a `- item` below the last child of a block map or list. */
export function append(file: FileText, parent: YamlNode, yaml: string): Edit[] {
  const column = columnOf(file, parent.children[0] ?? parent);
  return insertBelow(file, endOfComments(file, parent.end, column), indent(yaml, column));
}

export function asList(items: readonly string[]): string {
  return items.map((item) => `- ${indent(item, 2).trimStart()}`).join("\n");
}

/** Removes items from a list and adds others at its end. `removed` gives each item's kept parts. */
export function editList(
  file: FileText,
  list: YamlNode,
  removed: ReadonlyMap<YamlNode, readonly YamlNode[]>,
  added: readonly string[],
): Edit[] {
  const { start, children, flow } = list;
  if (!flow) {
    const removals = [...removed].flatMap(([item, kept]) => removeValue(file, item, kept));
    return added.length > 0 ? [...removals, ...append(file, list, asList(added))] : removals;
  }
  const last = children.at(-1);
  if (!last) return insert(file, start + 1, added.join(", "));
  const lastKept = children.findLast((item) => !removed.has(item));
  return children.flatMap((item) => {
    const kept = removed.get(item);
    if (item === last && added.length > 0)
      return kept ? setValue(file, item, added.join(", "), kept) : addAfter(file, item, added);
    if (kept) return removeFromFlow(file, item, kept);
    const becomesLast = item === lastKept && item !== last && added.length === 0;
    return becomesLast ? removeComma(file, item) : [];
  });
}

/** Removes the comma that follows an item in brackets, even after comments. */
function removeComma(file: FileText, item: YamlNode): Edit[] {
  const comma = /((?:\s|#[^\n]*\n)*),(?: +(?![ #]))?/y;
  comma.lastIndex = item.end;
  const gap = comma.exec(file.text)?.[1];
  if (gap === undefined) return [];
  return rewrite(file, { start: item.end + gap.length, end: comma.lastIndex }, "");
}

function removeFromFlow(file: FileText, item: YamlNode, kept: readonly YamlNode[]): Edit[] {
  const before = file.text.slice(lineStart(file.text, item.start), item.start);
  const after = file.text.slice(item.end, lineEnd(file.text, item.end));
  if (!before.trim() && /^ *, *(?: #|$)/.test(after))
    return removeValue(file, { ...item, inFlow: false }, kept);
  return [...setValue(file, item, "", kept), ...removeComma(file, item)];
}

/** New items go on lines of their own if a comment ends the line, so that it stays with its item. */
function addAfter(file: FileText, last: YamlNode, added: readonly string[]): Edit[] {
  const end = lineEnd(file.text, last.end);
  const comma = /^ *(,?)[ \t]+#/.exec(file.text.slice(last.end, end))?.[1];
  if (comma === undefined || (!comma && removeComma(file, last).length > 0))
    return insert(file, last.end, `, ${added.join(", ")}`);
  return [
    ...insert(file, last.end, comma ? "" : ","),
    ...insert(file, end, `\n${indent(added.join(",\n"), columnOf(file, last))}`),
  ];
}

function insertBelow(file: FileText, offset: number, lines: string): Edit[] {
  const at = nextLine(file.text, offset);
  return insert(file, at, file.text[at - 1] === "\n" ? `${lines}\n` : `\n${lines}`);
}

/** Adds raw LaTeX to the value at a key, and keeps all that the author wrote there. */
export function addLatex(file: FileText, map: YamlNode, key: string, latex: string): Edit[] {
  const value = at(map, key);
  if (map.flow) {
    const text = JSON.stringify([...textsOf(value), latex].join("\n"));
    return value?.text
      ? rewrite(file, value, text)
      : editList(file, map, new Map(), [`${key}: ${text}`]);
  }
  if (!value) return append(file, map, `${key}: ${literal(latex)}`);
  if (value.style === "block")
    return insertBelow(file, value.end, indent(latex, indentOf(file, value)));
  if (value.style === "list" && !value.flow) return append(file, value, `- ${literal(latex)}`);
  const source = textOf(file, value);
  const isList = value.style === "list";
  if (value.style === "map" || (isList && !isListOfTexts(source)))
    return asBlockBefore(file, value, latex);
  if (isList && source.includes("#"))
    return editList(file, value, new Map(), [JSON.stringify(latex)]);
  return setValue(file, value, literal([...textsOf(value), latex].join("\n")));
}

function isListOfTexts(yaml: string): boolean {
  const { errors, contents } = parseDocument(yaml, { uniqueKeys: false });
  return errors.length === 0 && isSeq(contents) && contents.items.every(isScalar);
}

/** Makes a block of a value that YAML misreads, such as LaTeX with a colon, and adds to it. */
function asBlockBefore(file: FileText, value: YamlNode, latex: string): Edit[] {
  const isBelow = lineStart(file.text, value.start) > value.keyStart;
  const margin = isBelow
    ? value.start - lineStart(file.text, value.start)
    : columnOf(file, value) + 1;
  return [
    ...insert(file, afterKey(file, value), isBelow ? " |" : ` |\n${" ".repeat(margin - 1)}`),
    ...insertBelow(file, value.end, indent(latex, margin)),
  ];
}
