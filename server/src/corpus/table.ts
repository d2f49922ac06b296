import { CsvError, parse, type Options } from "#csv-parse";
import { InputError } from "../input-error.ts";
import { fieldNamed, LINE_END, rowOf, type BadRow, type Field, type Row } from "./fields.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** The header may be this far down, below a title or notes. */
const HEADER_LINES = 50;
const MAX_HEADER_LENGTH = 10_000;

interface Header {
  /** How many lines stand above it. */
  readonly above: number;
  readonly separator: string;
  readonly columns: readonly (Field | undefined)[];
}

/** Reads CSV or TSV. The separator is taken from the header, not from the file's name. */
export function readTable(text: string, name: string): (Row | BadRow)[] {
  const header = headerOf(text);
  if (!header) {
    throw new InputError(
      `${name} has no header row. One of its first ${HEADER_LINES} lines must name a "title" or an "abstract" column.`,
    );
  }
  const start = text.split(LINE_END, header.above).reduce((at, { length }) => {
    return at + length + (text.startsWith("\r\n", at + length) ? 2 : 1);
  }, 0);
  const body = text.slice(start);
  // Spreadsheets escape quotes correctly. Scripts and people often do not.
  const loose = header.separator === "\t" ? { quote: false } : { relax_quotes: true };
  const strictly = rowsOf(body, header, {});
  const { rows, openQuote } = strictly.openQuote ? rowsOf(body, header, loose) : strictly;
  if (!openQuote) return rows;
  throw new InputError(`${name}:${openQuote}: a quote in this row is not closed.`);
}

/** The line and separator that name the most fields. */
function headerOf(text: string): Header | undefined {
  const named = ({ columns }: Header): number => columns.filter(Boolean).length;
  return text
    .split(LINE_END, HEADER_LINES)
    .flatMap((line, above) =>
      SEPARATORS.map((separator): Header => {
        const options = { delimiter: separator, relax_quotes: true, skip_records_with_error: true };
        const [cells = []] = parse(line.slice(0, MAX_HEADER_LENGTH), options);
        return { above, separator, columns: cells.map(fieldNamed) };
      }),
    )
    .filter(({ columns }) => columns.includes("title") || columns.includes("abstract"))
    .sort((a, b) => named(b) - named(a))[0];
}

interface Table {
  readonly rows: (Row | BadRow)[];
  /** The line of the row whose quotes cannot be parsed. */
  readonly openQuote?: number;
}

function rowsOf(body: string, header: Header, quoting: Options): Table {
  const rows: Table["rows"] = [];
  let line = header.above + 1;
  let emptyLines = 0;
  const skipEmptyLines = (soFar: number): void => {
    line += soFar - emptyLines;
    emptyLines = soFar;
  };
  try {
    parse(body, {
      ...quoting,
      delimiter: header.separator,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      skip_empty_lines: true,
      ltrim: header.separator !== "\t",
      on_record(cells: string[], { empty_lines }) {
        skipEmptyLines(empty_lines);
        // Read loosely, an open quote would swallow the rows up to the next one.
        if (quoting.relax_quotes && cells.some((cell) => /^".*[\r\n]/.test(cell))) {
          throw new CsvError("CSV_QUOTE_NOT_CLOSED", "");
        }
        rows.push(...rowIn(cells, line, header));
        line += cells.join().split(LINE_END).length;
        return null;
      },
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    skipEmptyLines(Number(error.empty_lines ?? emptyLines));
    return { rows: [], openQuote: line };
  }
}

function rowIn(cells: readonly string[], line: number, { columns }: Header): (Row | BadRow)[] {
  const filled = cells.findLastIndex((cell) => cell.trim()) + 1;
  // Tables that were joined, or split into pages, repeat their header.
  const isHeader = columns.every((field, at) => !field || field === fieldNamed(cells[at] ?? ""));
  if (filled === 0 || isHeader) return [];
  if (filled > columns.length) {
    return [
      {
        line,
        reason:
          "has more cells than the header. Put quotes around text that contains the separator",
      },
    ];
  }
  const values = columns.map((field, at) => [field, cells[at]] as const);
  return [rowOf(line, values)];
}
