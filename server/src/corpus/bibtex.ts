import bibtex, { type Item, type Value } from "bibtex-parse";
import { plainText } from "../formats/latex/syntax/plain-text.ts";
import { fieldNamed, LINE_END, rowOf, type BadRow, type Field, type Row } from "./fields.ts";

/** Each entry is parsed alone, so that an unclosed brace does not affect the rest of the file. */
const ENTRY_START = /^(?=[ \t]{0,16}@\w{1,32}[ \t]{0,16}[{(])/m;
const COMMENT_LINE = /^[ \t]{0,16}%.*/gm;
const MAX_ENTRY_LENGTH = 100_000;
/** The parser backtracks over every brace that is left open. */
const MAX_BRACE_DEPTH = 32;

export function* readBibtex(text: string): Generator<Row | BadRow> {
  const strings = new Map<string, string>();
  let line = 1;
  for (const chunk of text.split(ENTRY_START)) {
    const items = itemsOf(chunk);
    if (!items)
      yield {
        line,
        reason: "is not a BibTeX entry, or is too long. Check its braces and commas",
      };
    for (const item of items ?? []) {
      if (item.itemtype === "string") strings.set(item.name.toLowerCase(), latexOf(item, strings));
      if (item.itemtype !== "entry") continue;
      const values = item.fields.map((value) => {
        const field = fieldNamed(value.name);
        return [field, field && textOf(field, latexOf(value, strings))] as const;
      });
      yield rowOf(line, [["id", item.key], ...values]);
    }
    line += chunk.split(LINE_END).length - 1;
  }
}

function itemsOf(chunk: string): Item[] | undefined {
  if (chunk.length > MAX_ENTRY_LENGTH || nestsTooDeep(chunk)) return undefined;
  try {
    // An entry that was copied from a web page is indented with no-break spaces.
    return bibtex.parse(chunk.replaceAll("\u00a0", " ").replace(COMMENT_LINE, ""), {
      number: "string",
    });
  } catch {
    return undefined;
  }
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

function textOf(field: Field, latex: string): string {
  // In BibTeX a percent sign does not start a comment, and exported abstracts do not escape it.
  const escaped = latex.replace(/(?<!\\)%/g, "\\%");
  if (field === "title" || field === "abstract" || field === "keywords") return plainText(escaped);
  // In labels, `~` separates the steps of a path.
  return plainText(escaped.replace(/(?<!\\)~/g, " → "));
}
