import { InputError } from "../input-error.ts";
import type { LabelStyle } from "./label-style.ts";
import type { NewLabels, Splice } from "./syntax.ts";
import { filledCells, isHeader, parseTable, type Table, type TableRow } from "./table-parser.ts";
import { markedNames } from "./written.ts";

/** Fills each record's cell of labels. If the table has no such column, every row gets one more cell. */
export function insert(text: string, labels: NewLabels, style: LabelStyle, name: string): Splice[] {
  const table = parseTable(text, name);
  const { names, separator, rows, hasQuoting } = table;
  const isNew = !names.includes(style.column.name);
  const column = isNew ? names.length : names.indexOf(style.column.name);
  const byStart = new Map([...labels].map(([{ start }, choices]) => [start, choices]));
  const quotesAll = hasQuoting && rows.every(({ start }) => text[start] === '"');

  return rows.flatMap((row) => {
    if (isNew && filledCells(row) > column) {
      throw new InputError(
        `${name} is not changed: line ${row.line} has more cells than the header, so no column can be added.`,
      );
    }
    const choices = byStart.get(row.start);
    const heading = isNew && isHeader(row, table) ? style.column.name : "";
    if (!choices && !heading && !(isNew && row.cells.length === column)) return [];
    const value = choices ? markedNames(choices, style).join(style.separator) : heading;
    const { start, end, missing } = cellAt(text, row, column, table);
    const isQuoted = quotesAll || value.includes(separator) || text.slice(start, end).includes('"');
    return { start, end, text: separator.repeat(missing) + (isQuoted ? `"${value}"` : value) };
  });
}

/** Where a row's cell stands. `missing` counts the separators that a short row lacks before it. */
function cellAt(
  text: string,
  row: TableRow,
  column: number,
  { separator, hasQuoting }: Table,
): { start: number; end: number; missing: number } {
  const missing = column + 1 - row.cells.length;
  if (missing > 0) return { start: row.end, end: row.end, missing };
  const quoted = hasQuoting ? ` *"[^"]*(?:""[^"]*)*"(?![^${separator}])|` : "";
  const cell = new RegExp(`${quoted}[^${separator}]*`, "y");
  const raw = text.slice(row.start, row.end);
  let [start, end] = [0, -1];
  for (let at = 0; at <= column; at++) {
    cell.lastIndex = start = end + 1;
    end = start + (cell.exec(raw)?.[0].length ?? 0);
  }
  return { start: row.start + start, end: row.start + end, missing: 0 };
}
