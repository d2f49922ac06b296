import { InputError } from "../input-error.ts";
import type { PaperRecord } from "../paper/record.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { readBibtex } from "./bibtex.ts";
import type { BadRow, Row } from "./fields.ts";
import { corpusFormat, type CorpusFormat } from "./format.ts";
import { readJsonLines } from "./json-lines.ts";
import { recordOf } from "./record.ts";
import { readTable } from "./table.ts";
import { textStart, fullText, type CorpusText } from "./text.ts";

export interface Corpus {
  readonly records: readonly { readonly line: number; readonly record: PaperRecord }[];
  readonly skips: readonly BadRow[];
}

const READERS = {
  "json-lines": readJsonLines,
  table: (text: CorpusText, name: string) => readTable(fullText(text), name),
  bibtex: (text: CorpusText) => readBibtex(fullText(text)),
};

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

function hasOverlongLabels({ fields }: Row): boolean {
  const { labels, ccs2012, ccs1998, generalTerms } = fields;
  return sizeOf([labels, ccs2012, ccs1998, generalTerms]) > MAX_LABELS_LENGTH;
}

function formatByContent(text: CorpusText): CorpusFormat {
  if (/^(?:\{|\[\s*\{)/.test(textStart(text))) return "json-lines";
  return /^[ \t]{0,16}@\w+ ?[{(]/m.test(fullText(text)) ? "bibtex" : "table";
}

/**
 * Reads JSON Lines, CSV, TSV or BibTeX, judged by `name` or else by the text. A paper needs no labels.
 * Throws an `InputError` if nothing in the file can be read.
 */
export function readCorpus(text: CorpusText, name: string, schemes: Schemes): Corpus {
  if (!textStart(text)) throw new InputError(`${name} is empty.`);
  const read = READERS[corpusFormat(name) ?? formatByContent(text)];
  const records: Corpus["records"][number][] = [];
  const skips: BadRow[] = [];
  for (const row of read(text, name)) {
    const { line } = row;
    if ("reason" in row) skips.push(row);
    else if (hasOverlongLabels(row)) skips.push({ line, reason: OVERLONG_LABELS });
    else {
      const record = recordOf(row, `${name}#${records.length + skips.length + 1}`, schemes);
      if (record.title || record.abstract) records.push({ line, record });
      else skips.push({ line, reason: "has no title and no abstract" });
    }
  }
  if (records.length > 0) return { records, skips };
  const [first] = skips;
  throw new InputError(
    `${name} has no papers${first ? `: line ${first.line} ${first.reason}` : ""}.`,
  );
}
