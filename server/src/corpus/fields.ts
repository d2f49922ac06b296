import { labelKey } from "../taxonomy/lookup.ts";

/** What a column, a JSON key or a BibTeX field may be called, in English and Portuguese. */
const NAMES = {
  id: "id, paper id, key, identifier, doi, identificador",
  class: "class",
  title: "title, paper title, article title, document title, título",
  abstract: "abstract, abstract note, summary, resumo",
  keywords: "keywords, keyword, author keywords, palavras-chave, palavra-chave",
  ccs2012: "ccs2012, acm2012, acm ccs 2012, ccsdesc, ccsxml",
  ccs1998: "ccs1998, ccs98, acm1998, acm ccs 1998",
  generalTerms: "general terms, terms",
  labels: `labels, label, ccs, acm ccs, acm class, ccs concepts, ccs ids, ccs codes, concepts,
    concept, concept ids, codes, code, categories, category, subjects, subject, classification,
    conceitos, categorias, categoria, assuntos, assunto, classificação, rótulos`,
  source: "source, group, venue, fonte",
  year: "year, publication year, ano",
};

export type Field = keyof typeof NAMES;

/** One paper as a file gave it. A field has several values where several columns hold it. */
export interface Row {
  readonly line: number;
  readonly fields: Partial<Record<Field, unknown[]>>;
}

/** A part of a corpus file that cannot be read. The reason follows "it", as in "is not JSON". */
export interface BadRow {
  readonly line: number;
  readonly reason: string;
}

/** Each reader finds line ends itself, because normalising them would copy the whole file. */
export const LINE_END = /\r\n?|\n/;

const MAX_NAME_LENGTH = 60;
const FIELDS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(",").map((name) => [labelKey(name), field as Field]),
  ),
);

/** Ignores case, accents, punctuation and the number in `Label 2`. */
export function fieldNamed(name: string): Field | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  const key = FIELDS.has(name) ? name : labelKey(name);
  return FIELDS.get(key) ?? FIELDS.get(key.replace(/\d\d?$/, ""));
}

export function rowOf(
  line: number,
  values: readonly (readonly [Field | undefined, unknown])[],
): Row {
  const fields: Row["fields"] = {};
  for (const [field, value] of values) {
    if (field) (fields[field] ??= []).push(value);
  }
  return { line, fields };
}
