import bibtex, { type Item, type Value } from "bibtex-parse";
import { plainText } from "../formats/latex/syntax/plain-text.ts";
import { fieldNamed, LINE_END, rowOf, type BadRow, type Field, type Row } from "./fields.ts";

/** Each entry is parsed alone, so that one open brace does not take the rest of the file with it. */
const ENTRY_START = /^(?=[ \t]{0,16}@\w{1,32}[ \t]{0,16}[{(])/m;
const COMMENT_LINE = /^[ \t]{0,16}%.*/gm;
const LONGEST_ENTRY = 100_000;
/** The parser backtracks over every brace that is left open. */
const DEEPEST_BRACE = 32;

export function* readBibtex(text: string): Generator<Row | BadRow> {
  const strings = new Map<string, string>();
  let line = 1;
  for (const stretch of text.split(ENTRY_START)) {
    const items = itemsOf(stretch);
    if (!items)
      yield {
        line,
        reason: "is not a BibTeX entry, or is far too long. Check its braces and commas",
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
    line += stretch.split(LINE_END).length - 1;
  }
}

function itemsOf(stretch: string): Item[] | undefined {
  if (stretch.length > LONGEST_ENTRY || nestsTooDeep(stretch)) return undefined;
  try {
    // An entry that was copied from a web page is indented with no-break spaces.
    return bibtex.parse(stretch.replaceAll("\u00a0", " ").replace(COMMENT_LINE, ""), {
      number: "string",
    });
  } catch {
    return undefined;
  }
}

function nestsTooDeep(stretch: string): boolean {
  let depth = 0;
  for (const [mark] of stretch.matchAll(/\\.|[{}]/g)) {
    if (mark === "}") depth = Math.max(0, depth - 1);
    if (mark === "{" && ++depth > DEEPEST_BRACE) return true;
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
        (whole, part) => (whole + latexOf(part, strings)).slice(0, LONGEST_ENTRY),
        "",
      );
    default:
      return value.value;
  }
}

function textOf(field: Field, latex: string): string {
  // To BibTeX a percent sign begins no comment, and exported abstracts leave it bare.
  const escaped = latex.replace(/(?<!\\)%/g, "\\%");
  if (field === "title" || field === "abstract" || field === "keywords") return plainText(escaped);
  // Among labels, a tie stands between the steps of a path.
  return plainText(escaped.replace(/(?<!\\)~/g, " → "));
}
