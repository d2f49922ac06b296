import { CsvError, parse, type Options } from "csv-parse/sync";
import { InputError } from "../input-error.ts";
import { fieldNamed, rowOf, type BadRow, type Field, type Row } from "./fields.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** How far down a header is looked for, below a title or notes. */
const HEADER_LINES = 50;
const LONGEST_HEADER = 10_000;

interface Header {
  /** How many lines stand above it. */
  readonly above: number;
  readonly separator: string;
  readonly columns: readonly (Field | undefined)[];
}

/** Reads CSV or TSV. The header tells the separator, whatever the file is called. */
export function readTable(text: string, name: string): (Row | BadRow)[] {
  const header = headerOf(text);
  if (!header) {
    throw new InputError(
      `${name} has no header row. One of its first ${HEADER_LINES} lines must name a "title" or an "abstract" column.`,
    );
  }
  const above = text.split("\n", header.above).reduce((size, line) => size + line.length + 1, 0);
  const body = text.slice(above);
  try {
    return rowsOf(body, header, {});
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Spreadsheets quote a TSV's cells. Scripts do not, and leave the quotes in a text as they are.
    if (header.separator === "\t") return rowsOf(body, header, { quote: false });
    throw new InputError(
      `${name}:${header.above + Number(error.lines)}: a quote on this line or above is not closed or not doubled.`,
      { cause: error },
    );
  }
}

/** The line and separator that name the most fields. */
function headerOf(text: string): Header | undefined {
  const named = ({ columns }: Header): number => columns.filter(Boolean).length;
  return text
    .split("\n", HEADER_LINES)
    .flatMap((line, above) =>
      SEPARATORS.map((separator): Header => {
        const options = { delimiter: separator, relax_quotes: true, skip_records_with_error: true };
        const [cells = []] = parse(line.slice(0, LONGEST_HEADER), options);
        return { above, separator, columns: cells.map(fieldNamed) };
      }),
    )
    .filter(({ columns }) => columns.includes("title") || columns.includes("abstract"))
    .sort((a, b) => named(b) - named(a))[0];
}

function rowsOf(body: string, header: Header, quoting: Options): (Row | BadRow)[] {
  const { above, separator, columns } = header;
  const rows: (Row | BadRow)[] = [];
  let lastLine = above;
  parse(body, {
    ...quoting,
    delimiter: separator,
    record_delimiter: "\n",
    relax_column_count: true,
    relax_quotes: separator !== "\t",
    ltrim: separator !== "\t",
    on_record(cells: string[], { lines }) {
      const line = lastLine + 1;
      lastLine = above + lines;
      const filled = cells.findLastIndex((cell) => cell.trim()) + 1;
      // Tables that were joined, or printed by the page, repeat their header.
      const isHeader = columns.every(
        (field, at) => !field || field === fieldNamed(cells[at] ?? ""),
      );
      if (filled > columns.length) {
        rows.push({ line, reason: "has more cells than the header. Put quotes round its texts" });
      } else if (filled > 0 && !isHeader) {
        rows.push(
          rowOf(
            line,
            columns.map((field, at) => [field, cells[at]]),
          ),
        );
      }
      return null;
    },
  });
  return rows;
}
