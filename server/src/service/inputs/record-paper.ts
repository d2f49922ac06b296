import { schemesOf } from "../../corpus/labelling.ts";
import { LOWER_CASE_CODE } from "../../corpus/labels.ts";
import { itemsOf } from "../../corpus/values.ts";
import { isMarkup, MODEL_MARK } from "../../corpus/written.ts";
import { CODE } from "../../formats/prose/categories.ts";
import { readProse } from "../../formats/prose/prose.ts";
import { InputError } from "../../input-error.ts";
import type { Declaration, Paper } from "../../paper/paper.ts";
import { fromRecord } from "../../paper/record.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { describe } from "../files/locations.ts";
import type { RecordInput } from "./input.ts";

/** ACM's printed line, or 1998 codes. Any other list has been read into the record already. */
function printedList(uri: string, cell: string, schemes: Schemes): Declaration | undefined {
  const text = cell
    .replaceAll(MODEL_MARK, " ".repeat(MODEL_MARK.length))
    .replaceAll("|", ";")
    .replace(LOWER_CASE_CODE, (letter) => letter.toUpperCase());
  const hasCodes = text.search(CODE) >= 0;
  if (hasCodes === /•|→/.test(text) || /\d{8}/.test(text)) return undefined;
  const scheme = hasCodes ? "ccs1998" : "ccs2012";
  const span = { uri, start: 0, end: text.length };
  return { scheme, form: "printed", span, entries: readProse(scheme, { text, span }, schemes) };
}

/**
 * A record as a paper to check, with its concepts as they were written: the readers of papers read
 * its cell, which is its only source. Throws an `InputError` if its file has no column of concepts.
 */
export async function paperOfRecord(
  { record, written = "", file }: RecordInput,
  schemes: Schemes,
): Promise<Paper> {
  if (file.otherColumns) {
    throw new InputError(
      `${describe(file.name)} is not checked: no column of concepts was found. Its columns are: ${file.otherColumns.join(", ")}. Name the right one with --column.`,
    );
  }
  // A record lists under no scheme a cell in which nothing is a concept.
  const unknown = schemesOf(record).length > 0 ? [] : itemsOf(written);
  const ccs2012 = [...record.ccs2012, ...unknown.map((id) => ({ id, weight: null }))];
  const paper = fromRecord({ ...record, ccs2012 }, schemes, written);
  if (isMarkup(written)) {
    const { readBareBlock } = await import("../../formats/latex/bare-block.ts");
    return withDeclarations(paper, readBareBlock(paper.uri, written, schemes));
  }
  const list = printedList(paper.uri, written, schemes);
  return list ? withDeclarations(paper, { declarations: [list], defects: [] }) : paper;
}

/** The record's labels in any other scheme stay. */
function withDeclarations(paper: Paper, read: Pick<Paper, "declarations" | "defects">): Paper {
  const others = paper.declarations.filter(
    ({ scheme, entries }) =>
      entries.some(({ concept }) => concept) &&
      !read.declarations.some((it) => it.scheme === scheme),
  );
  return { ...paper, ...read, declarations: [...read.declarations, ...others] };
}
