import bibtex, { type Item, type Value } from "bibtex-parse";
import { textOf } from "./bibtex-text.ts";
import type { Columns } from "./columns.ts";
import type { LabelStyle } from "./label-style.ts";
import type { BadRow, Cell, NewLabels, Row, Splice } from "./syntax.ts";
import { countLineEnds, fullText, type CorpusText } from "./text.ts";
import { markedNames } from "./written.ts";

/** Each entry is parsed alone, so that an unclosed brace does not affect the rest of the file. */
const ENTRY_START = /^(?=[ \t]{0,16}@\w{1,32}[ \t]{0,16}[{(])/m;
const COMMENT_LINE = /^[ \t]{0,16}%.*/gm;
/** An entry up to its key's comma, and the white space before its first field. */
const ENTRY_HEAD = /^(\s*@\w+\s*[{(](?:[^,={}]*,)?)(?:\s*?(\r\n?|\n)([ \t]*)(?=\S))?/;
const EMPTY_FIELD = /(?<=,\s{0,80})([\w:.-]{1,60})\s*=\s*(?=\{\s*\}|"\s*")./g;
const MAX_ENTRY_LENGTH = 100_000;
/** The parser backtracks over every brace that is left open. */
const MAX_BRACE_DEPTH = 32;

export function* read(text: CorpusText, columns: Columns): Generator<Row | BadRow> {
  const strings = new Map<string, string>();
  let [line, start] = [1, 0];
  for (const chunk of fullText(text).split(ENTRY_START)) {
    const end = start + chunk.length;
    const items = itemsOf(chunk);
    if (!items)
      yield {
        line,
        reason: "is not a BibTeX entry, or is too long. Check its braces and commas",
      };
    let keyAt = 0;
    for (const item of items ?? []) {
      if (item.itemtype === "string") strings.set(item.name.toLowerCase(), latexOf(item, strings));
      if (item.itemtype !== "entry") continue;
      const cells = item.fields.map((value): Cell => {
        const { name, field } = columns.get(value.name.toLowerCase());
        return [name, field && textOf(field, latexOf(value, strings))];
      });
      // Entries may share a line, and so a chunk.
      keyAt = chunk.indexOf(`${item.key},`, keyAt + 1);
      const at = Math.max(0, chunk.lastIndexOf("@", keyAt));
      yield { line, start: start + at, end, cells: [["key", item.key], ...cells] };
    }
    [line, start] = [line + countLineEnds(chunk), end];
  }
}

function itemsOf(chunk: string): Item[] | undefined {
  if (chunk.length > MAX_ENTRY_LENGTH || nestsTooDeep(chunk)) return undefined;
  try {
    // An entry that was copied from a web page is indented with no-break spaces.
    return bibtex.parse(withoutComments(chunk.replaceAll("\u00a0", " ")), { number: "string" });
  } catch {
    return undefined;
  }
}

/** A `%` starts a comment on a line of its own, and between fields. In a value it is text. */
function withoutComments(chunk: string): string {
  let [depth, quoted] = [0, false];
  return chunk.replace(COMMENT_LINE, "").replace(/[^\r\n]+/g, (line) => {
    for (const { 0: mark, index } of line.matchAll(/\\.|[{}"%]/g)) {
      if (mark === "{") depth++;
      else if (mark === "}") depth--;
      else if (mark === '"' && depth === 1) quoted = !quoted;
      else if (mark === "%" && depth === 1 && !quoted) return line.slice(0, index);
    }
    return line;
  });
}

function nestsTooDeep(chunk: string): boolean {
  let depth = 0;
  for (const [mark] of chunk.matchAll(/\\.|[{}]/g)) {
    if (mark === "}") depth = Math.max(0, depth - 1);
    if (mark === "{" && ++depth > MAX_BRACE_DEPTH) return true;
  }
  return false;
}

function latexOf(value: Value, strings: ReadonlyMap<string, string>): string {
  switch (value.datatype) {
    case "null":
      return "";
    case "identifier":
      return strings.get(value.value.toLowerCase()) ?? value.value;
    case "concatinate":
      // Strings that join strings can double in length with each line.
      return value.value.reduce(
        (whole, part) => (whole + latexOf(part, strings)).slice(0, MAX_ENTRY_LENGTH),
        "",
      );
    default:
      return value.value;
  }
}

/** Fills an entry's empty field of labels, or else adds one before its other fields. */
export function insert(text: string, labels: NewLabels, style: LabelStyle): Splice[] {
  const { name } = style.column;
  return [...labels].map(([{ start, end }, choices]) => {
    const [entry, value] = [
      text.slice(start, end),
      markedNames(choices, style).join(style.separator),
    ];
    const at = (offset: number): Omit<Splice, "text"> => ({
      start: start + offset,
      end: start + offset,
    });
    const empty = [...entry.matchAll(EMPTY_FIELD)].find((it) => it[1]?.toLowerCase() === name);
    if (empty) return { ...at(empty.index + empty[0].length), text: value };
    const [, head = "", lineEnd = "", indent = " "] = ENTRY_HEAD.exec(entry) ?? [];
    return { ...at(head.length), text: `${lineEnd}${indent}${name} = {${value}},` };
  });
}
