import { InputError } from "../input-error.ts";
import { labelKey } from "./lookup.ts";
import { asKey, MAX_LEVELS, treeOf } from "./own-tree.ts";
import type { TaxonomyOutline } from "./taxonomy.ts";

/** Separators that never occur in a label. */
const ARROW = /→|->|=>|[>›»~\t|]|::/;
/** These also occur in labels ("TCP/IP"), so one is a separator only if half the lines have it. */
const PUNCTUATION = [" / ", ";", "/", "\\", ","];
const LIST_MARK = /^[-*+•] /;

interface Node {
  readonly key: string;
  readonly label: string;
  readonly depth: number;
  /** By `labelKey`, so that a path may be typed again in another case. */
  readonly children: Map<string, Node>;
}

/**
 * Reads a tree that has one path a line, as in `Networks > Routing`. An indented line continues
 * the line above it that is indented less. `name` is what a message calls the file.
 */
export function readPathList(text: string, name: string): TaxonomyOutline {
  const lines = text
    .normalize()
    .split(/\r\n?|\n/)
    .filter((line) => !/^\s*(?:#|$)/.test(line));
  const separator = separatorOf(lines);
  const nodes = new Map<string, Node>();
  const top: Node = { key: "", label: "", depth: 0, children: new Map() };

  const childOf = (parent: Node, label: string): Node => {
    const known = parent.children.get(labelKey(label));
    if (known) return known;
    if (parent.depth === MAX_LEVELS) {
      throw new InputError(`${name} is deeper than the limit of ${MAX_LEVELS} levels.`);
    }
    // Equal labels under different parents, such as "Other", are different concepts.
    const plain = asKey(label.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase());
    const key = plain && !nodes.has(plain) ? plain : `${plain}#${nodes.size + 1}`;
    const node = { key, label, depth: parent.depth + 1, children: new Map<string, Node>() };
    nodes.set(key, node);
    parent.children.set(labelKey(label), node);
    return node;
  };

  // If the lines are whole paths, indents are ignored.
  const isOutline = !lines.some((line) => line.trim().split(separator).length > 1);
  let open: { indent: number; node: Node }[] = [];
  for (const line of lines) {
    const indent = isOutline ? line.search(/\S/) : 0;
    open = open.filter((above) => above.indent < indent);
    const labels = line
      .trim()
      .replace(LIST_MARK, "")
      .split(separator)
      .map(unquoted)
      .filter(labelKey);
    open.push({ indent, node: labels.reduce(childOf, open.at(-1)?.node ?? top) });
  }
  const concepts = [...nodes.values()].map(({ key, label, children }) => ({
    key,
    label,
    narrower: [...children.values()].map((child) => child.key),
  }));
  return treeOf(concepts, "custom", name);
}

function separatorOf(lines: readonly string[]): RegExp | string {
  if (lines.some((line) => ARROW.test(line.trim()))) return ARROW;
  const isCommon = (mark: string): boolean =>
    lines.filter((line) => line.includes(mark)).length >= lines.length / 2;
  return PUNCTUATION.find(isCommon) ?? ARROW;
}

const unquoted = (label: string): string => label.replace(/\s+/g, " ").trim().replace(/^"|"$/g, "");
