import { InputError } from "../input-error.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import * as bibtex from "./bibtex.ts";
import { Columns, type Column } from "./columns.ts";
import { contactOf } from "./contact.ts";
import { LABEL_FIELDS } from "./fields.ts";
import { corpusFormat, type CorpusFormat } from "./format.ts";
import * as jsonLines from "./json-lines.ts";
import { withKeywordsAsLabels } from "./keywords.ts";
import { schemesOf } from "./labelling.ts";
import { hasCcsColumn, recordOf, type ReadRecord } from "./record.ts";
import * as ris from "./ris.ts";
import type { BadRow, Place, Syntax } from "./syntax.ts";
import * as table from "./table.ts";
import { textStart, fullText, type CorpusText } from "./text.ts";

export interface CorpusOptions {
  /** The name of the column, key, field or tag that holds the concepts. */
  readonly column?: string;
  /** A user's own tree, whose concepts may stand among the keywords. */
  readonly taxonomy?: Taxonomy;
}

export interface CorpusEntry extends ReadRecord, Place {
  /** The authors' e-mail addresses. They are not in the record, so no corpus or model gets them. */
  readonly contact?: string;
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
  const columns = new Columns(column);
  let records: CorpusEntry[] = [];
  const skips: BadRow[] = [];
  let [hasConcepts, hasLabelColumn] = [false, false];
  for (const row of syntaxOf(text, name).read(text, columns, name)) {
    if ("reason" in row) {
      skips.push(row);
      continue;
    }
    const { line, start, end } = row;
    const fields = columns.fieldsOf(row);
    const labelsLength = sizeOf(LABEL_FIELDS.map((field) => fields[field]));
    if (labelsLength > MAX_LABELS_LENGTH) {
      skips.push({ line, reason: OVERLONG_LABELS });
      continue;
    }
    const read = recordOf(fields, `${name}#${records.length + skips.length + 1}`, schemes);
    const [{ record }, contact] = [read, contactOf(fields)];
    if (record.title || record.abstract)
      records.push({ line, start, end, ...read, ...(contact && { contact }) });
    else skips.push({ line, reason: "has no title and no abstract" });
    hasConcepts ||= hasCcsColumn(fields) || schemesOf(record).length > 0;
    hasLabelColumn ||= !record.modelLabelled && !!(fields.labels ?? fields.ccs) && !!record.labels;
  }
  if (records.length === 0) {
    const [first] = skips;
    const cause = first ? `: line ${first.line} ${first.reason}` : "";
    throw new InputError(`${name} has no papers${cause}.`);
  }
  if (column !== undefined && !columns.all.some((it) => columns.isChosen(it.name))) {
    const names = columnNames(columns.all).join(", ");
    throw new InputError(`${name} has no column "${column}". Its columns are: ${names}.`);
  }
  if (taxonomy && !hasLabelColumn)
    records = records.map((it) => ({ ...it, record: withKeywordsAsLabels(it.record, taxonomy) }));
  return { records, skips, columns: columns.all, hasConcepts };
}

const MAX_NAMES_SHOWN = 100;

/** The names to show to the user. */
export const columnNames = (columns: readonly Column[]): string[] =>
  columns.flatMap(({ name }) => name || []).slice(0, MAX_NAMES_SHOWN);
