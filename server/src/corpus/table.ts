import type { Columns } from "./columns.ts";
import { withoutHtml } from "./html.ts";
import type { BadRow, Cell, Row } from "./syntax.ts";
import { filledCells, isHeader, parseTable, type Table, type TableRow } from "./table-parser.ts";
import { fullText, LINE_END, type CorpusText } from "./text.ts";

export { insert } from "./table-writer.ts";

export function* read(text: CorpusText, columns: Columns, name: string): Generator<Row | BadRow> {
  const table = parseTable(fullText(text), name);
  const { names } = table;
  const isProse = names.map((it) => /title|abstract|keywords/.test(columns.get(it).field ?? ""));
  for (const row of table.rows) {
    if (filledCells(row) === 0 || isHeader(row, table)) continue;
    const reason = whyUnreadable(row, table);
    const cells = names.map((it, at): Cell => {
      const value = row.cells[at] ?? "";
      return [it, isProse[at] ? withoutHtml(value) : value];
    });
    yield reason ? { line: row.line, reason } : { ...row, cells };
  }
}

function whyUnreadable(row: TableRow, table: Table): string | undefined {
  if (filledCells(row) > table.names.length)
    return "has more cells than the header. Put quotes around text that contains the separator";
  const joined = row.cells.find((cell) => holdsRows(cell, row, table));
  if (joined === undefined) return undefined;
  const last = row.line + row.cells.join().split(LINE_END).length - 1;
  return `opens a quote that is closed only on line ${last}, which joins several rows. Remove the quote, or close it`;
}

/**
 * Two stray quotes make valid CSV. The cell between them has a row's worth of separators for each
 * line. A separator does not count where prose has one: before a space, in a number, as an indent.
 */
function holdsRows(cell: string, { cells }: TableRow, { names, separator }: Table): boolean {
  const lines = cell.split(LINE_END).filter((line) => line.trim());
  if (lines.length < 2) return false;
  const parts = lines.flatMap((line) => line.trim().split(separator).slice(1));
  const found = parts.filter((part) => !/^(?: |\d{3}\b)/.test(part)).length;
  const expected = (lines.length - 1) * (names.length - 1) + names.length - cells.length;
  return found > 0 && found >= expected * 0.75 && found <= expected * 1.25;
}
