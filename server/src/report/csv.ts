import { stringify } from "#csv-stringify";

/** A table for a spreadsheet, in which no cell can become a formula. It has no final line end. */
export function csvOf(rows: readonly object[], columns: readonly string[]): string {
  return stringify([...rows], {
    header: true,
    columns: [...columns],
    // Without the mark, Excel misreads the arrows and accents.
    bom: true,
    escape_formulas: true,
    // LibreOffice also splits at these, so an unquoted one could start a formula.
    quoted_match: /[;\t]/,
  }).trimEnd();
}
