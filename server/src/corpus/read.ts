import { InputError } from "../input-error.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import * as bibtex from "./bibtex.ts";
import { columnNames, Columns, fills, isCcsColumn, type Column } from "./columns.ts";
import { contactOf } from "./contact.ts";
import { LABEL_FIELDS, type Fields } from "./fields.ts";
import { corpusFormat, type CorpusFormat } from "./format.ts";
import * as jsonLines from "./json-lines.ts";
import { withKeywordsAsLabels } from "./keywords.ts";
import { hasAcmConcepts } from "./labelling.ts";
import { recordOf, type ReadRecord } from "./record.ts";
import * as ris from "./ris.ts";
import type { BadRow, Place, Row, Syntax } from "./syntax.ts";
import * as table from "./table.ts";
import { textStart, fullText, type CorpusText } from "./text.ts";
import { textOf } from "./values.ts";

export interface CorpusOptions {
  /** The name of the column, key, field or tag that holds the concepts. */
  readonly column?: string;
  /** A user's own tree, whose concepts may stand among the keywords. */
  readonly taxonomy?: Taxonomy;
}

export interface CorpusEntry extends ReadRecord, Place {
  /** The authors' e-mail addresses. They are not in the record, so no corpus or model gets them. */
  readonly contact?: string;
  /** A submission system says that it was withdrawn or deleted. */
  readonly withdrawn?: true;
}

export interface Corpus {
  readonly records: readonly CorpusEntry[];
  readonly skips: readonly BadRow[];
  readonly columns: readonly Column[];
  /** Whether a column's name or values show that it holds ACM's concepts. */
  readonly hasConcepts: boolean;
}

const SYNTAXES: Record<CorpusFormat, Syntax> = { "json-lines": jsonLines, table, bibtex, ris };

/** In characters: enough for twenty concepts in CCSXML, the longest form, or hundreds of ids. */
const MAX_LABELS_LENGTH = 8000;
const OVERLONG_LABELS = `has more than ${MAX_LABELS_LENGTH} characters of labels`;

/** Labels are nested at most this deep: in a field, a column, a list, an object and its descriptors. */
const MAX_LABEL_DEPTH = 5;

function sizeOf(value: unknown, depth = 0): number {
  if (typeof value === "string") return value.length + 1;
  if (typeof value !== "object" || value === null || depth === MAX_LABEL_DEPTH) return 1;
  return Object.values(value).reduce<number>((size, part) => size + sizeOf(part, depth + 1), 1);
}

function formatByContent(text: CorpusText): CorpusFormat {
  if (/^(?:\{|\[\s*\{)/.test(textStart(text))) return "json-lines";
  const whole = fullText(text);
  if (/^TY {1,2}- /m.test(whole)) return "ris";
  return /^[ \t]{0,16}@\w+ ?[{(]/m.test(whole) ? "bibtex" : "table";
}

export const syntaxOf = (text: CorpusText, name: string): Syntax =>
  SYNTAXES[corpusFormat(name) ?? formatByContent(text)];

const isWithdrawn = ({ status = [], withdrawn = [] }: Fields): boolean =>
  status.some((value) => /^(?:withdrawn|deleted)$/i.test(textOf(value))) ||
  withdrawn.some((flag) => /^(?:true|y|yes|1|x|[✓✔]\uFE0F?)$/i.test(String(flag).trim()));

function entryOf(row: Row, fields: Fields, id: string, schemes: Schemes): CorpusEntry | BadRow {
  const { line, start, end } = row;
  if (sizeOf(LABEL_FIELDS.map((field) => fields[field])) > MAX_LABELS_LENGTH)
    return { line, reason: OVERLONG_LABELS };
  const [read, contact] = [recordOf(fields, id, schemes), contactOf(fields)];
  if (!read.record.title && !read.record.abstract)
    return { line, reason: "has no title and no abstract" };
  const withdrawn = isWithdrawn(fields);
  return {
    line,
    start,
    end,
    ...read,
    ...(contact && { contact }),
    ...(withdrawn && { withdrawn }),
  };
}

/** A column such as "Category" holds concepts only if most of its cells do. */
function hasConcepts(records: readonly CorpusEntry[], columns: readonly Column[]): boolean {
  const known = records.filter(({ record }) => hasAcmConcepts(record)).length;
  const filled = records.filter(({ written }) => written).length;
  return columns.some(isCcsColumn) || (known > 0 && known >= filled / 2);
}

/** What a record's own cells cannot tell, since a key or a field may be absent from it. */
function inContext(
  records: readonly CorpusEntry[],
  columns: readonly Column[],
  taxonomy: Taxonomy | undefined,
): CorpusEntry[] {
  const used = columns.filter(({ filled }) => filled.size > 0);
  const hasLabelColumn = records.some((it) => !it.record.modelLabelled && fills(it, used));
  const ccsColumns = used.filter(isCcsColumn);
  return records.map((entry) => {
    const isOtherText =
      ccsColumns.length > 0 && !fills(entry, ccsColumns) && !hasAcmConcepts(entry.record);
    const record =
      taxonomy && !hasLabelColumn ? withKeywordsAsLabels(entry.record, taxonomy) : entry.record;
    return { ...entry, record, ...(isOtherText && { written: undefined }) };
  });
}

/**
 * Reads JSON Lines, CSV, TSV, BibTeX or RIS, judged by `name` or else by the text. A paper needs no
 * labels. Throws an `InputError` if nothing in the file can be read.
 */
export function readCorpus(
  text: CorpusText,
  name: string,
  schemes: Schemes,
  { column, taxonomy }: CorpusOptions = {},
): Corpus {
  if (!textStart(text)) throw new InputError(`${name} is empty.`);
  const found = new Columns(column);
  const records: CorpusEntry[] = [];
  const skips: BadRow[] = [];
  for (const row of syntaxOf(text, name).read(text, found, name)) {
    const id = `${name}#${records.length + skips.length + 1}`;
    const entry = "reason" in row ? row : entryOf(row, found.fieldsOf(row), id, schemes);
    if ("reason" in entry) skips.push(entry);
    else records.push(entry);
  }
  if (records.length === 0) {
    const [first] = skips;
    const cause = first ? `: line ${first.line} ${first.reason}` : "";
    throw new InputError(`${name} has no papers${cause}.`);
  }
  const columns = found.all;
  if (column !== undefined && !columns.some((it) => found.isChosen(it.name))) {
    const names = columnNames(columns).join(", ");
    throw new InputError(`${name} has no column "${column}". Its columns are: ${names}.`);
  }
  return {
    records: inContext(records, columns, taxonomy),
    skips,
    columns,
    hasConcepts: hasConcepts(records, columns),
  };
}
