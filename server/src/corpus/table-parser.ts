import { CsvError, parse, type Options } from "#csv-parse";
import { InputError } from "../input-error.ts";
import { fieldNamed, type Field } from "./fields.ts";
import type { Place } from "./syntax.ts";
import { countLineEnds, LINE_END, linesOf, type Line } from "./text.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** The header may be this far down, below a title or notes. */
const HEADER_LINES = 50;
const MAX_HEADER_LENGTH = 10_000;

export interface TableRow extends Place {
  readonly cells: readonly string[];
}

export interface Table {
  readonly separator: string;
  readonly names: readonly string[];
  readonly fields: readonly (Field | undefined)[];
  /** From the header on. Empty lines are left out. */
  readonly rows: readonly TableRow[];
  /** False if a quote is an ordinary character, as in TSV that a script wrote. */
  readonly hasQuoting: boolean;
}

interface Header extends Pick<Table, "separator" | "names" | "fields"> {
  /** How many lines stand above it. */
  readonly above: number;
}

/** Parses CSV or TSV. The separator is taken from the header, not from the file's name. */
export function parseTable(text: string, name: string): Table {
  const header = headerOf(text);
  if (!header) {
    throw new InputError(
      `${name} has no header row. One of its first ${HEADER_LINES} lines must name a "title" or an "abstract" column.`,
    );
  }
  const lines = [...linesOf(() => [text])];
  // Spreadsheets escape quotes correctly. Scripts and people often do not.
  const loose = header.separator === "\t" ? { quote: false } : { relax_quotes: true };
  let openQuote = 0;
  for (const quoting of [{}, loose]) {
    const rows = rowsOf(text, lines, header, quoting);
    if (typeof rows !== "number") return { ...header, rows, hasQuoting: !("quote" in quoting) };
    openQuote = rows;
  }
  throw new InputError(`${name}:${openQuote}: a quote in this row is not closed.`);
}

/** The line and separator that name the most fields. */
function headerOf(text: string): Header | undefined {
  const named = ({ fields }: Header): number => fields.filter(Boolean).length;
  return text
    .split(LINE_END, HEADER_LINES)
    .flatMap((line, above) =>
      SEPARATORS.map((separator) => {
        const options = { delimiter: separator, relax_quotes: true, skip_records_with_error: true };
        const [cells = []] = parse(line.slice(0, MAX_HEADER_LENGTH), options);
        const names = cells.map((cell) => cell.trim());
        return { above, separator, names, fields: names.map(fieldNamed) };
      }),
    )
    .filter(({ fields }) => fields.includes("title") || fields.includes("abstract"))
    .sort((a, b) => named(b) - named(a))[0];
}

/** The rows, or the line of the one whose quotes cannot be parsed. */
function rowsOf(
  text: string,
  lines: readonly Line[],
  { above, separator }: Header,
  quoting: Options,
): TableRow[] | number {
  const rows: TableRow[] = [];
  // The lines so far, without the empty ones, which the parser counts.
  let taken = above;
  try {
    parse(text.slice(lines[above]?.start), {
      ...quoting,
      delimiter: separator,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      skip_empty_lines: true,
      ltrim: separator !== "\t",
      on_record(cells: string[], { empty_lines }) {
        // Read loosely, an open quote would swallow the rows up to the next one.
        if (quoting.relax_quotes && cells.some((cell) => /^".*[\r\n]/.test(cell))) {
          throw new CsvError("CSV_QUOTE_NOT_CLOSED", "", undefined, { empty_lines });
        }
        const line = taken + empty_lines + 1;
        taken += countLineEnds(cells.join()) + 1;
        const [first, last] = [lines[line - 1], lines[taken + empty_lines - 1]];
        rows.push({ line, start: first?.start ?? 0, end: last?.end ?? text.length, cells });
        return null;
      },
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return taken + Number(error.empty_lines) + 1;
  }
}

export const filledCells = ({ cells }: TableRow): number =>
  cells.findLastIndex((cell) => cell.trim()) + 1;

/** Tables that were joined, or split into pages, repeat their header. */
export const isHeader = ({ cells }: TableRow, { fields }: Table): boolean =>
  fields.every((field, at) => !field || field === fieldNamed(cells[at]?.trim() ?? ""));
