import { labelKey } from "../taxonomy/lookup.ts";

/**
 * What a column, a JSON key or a BibTeX field may be called: in English and Portuguese,
 * and by HotCRP, EasyChair, PCS, DSpace and Zotero.
 */
const NAMES = {
  id: "id, pid, paper id, paper number, submission id, submission #, key, identifier, identificador",
  /** These name a paper that has no `id`. */
  otherId: "#, paper, doi",
  class: "class",
  title: "title, paper title, article title, document title, título, dc.title",
  abstract: `abstract, abstract note, summary, resumo, dc.description.abstract,
    dc.description.resumo`,
  keywords: `keywords, keyword, author keywords, palavras-chave, palavra-chave, dc.subject,
    dc.subject.other, dc.subject.keyword, automatic tags`,
  /** Keywords that the catalogue's owner gave. */
  tags: "tags, manual tags",
  ccs2012: "ccs2012, acm2012, acm ccs 2012, ccsdesc, ccsxml",
  ccs1998: "ccs1998, ccs98, acm1998, acm ccs 1998",
  generalTerms: "general terms, terms",
  /** Concepts of either of ACM's schemes. `CCS_COLUMN` has more names. */
  ccs: "acm class, dc.subject.acm, dc.subject.ccs",
  /** Labels of any taxonomy, or of none. */
  labels: `labels, label, concepts, concept, concept ids, codes, code, categories, category,
    subjects, subject, classification, dc.subject.classification, conceitos, categorias, categoria,
    assuntos, assunto, classificação, rótulos`,
  modelLabelled: "model-labelled",
  source: "source, group, venue, fonte",
  year: "year, publication year, ano, date, dc.date.issued",
  contact: `contact, contacts, contact email, contact emails, email, contact author email,
    primary contact author email, corresponding author email`,
  authors: "authors, author email, author emails",
  status: "status, decision",
  /** Flags that a submission no longer counts. */
  withdrawn: "withdrawn, deleted",
  /** EasyChair's one column for all the fields that a chair added to the form. */
  formFields: "form fields",
};

export type Field = keyof typeof NAMES;

/** These are too short to be matched loosely. */
const RIS_TAGS = new Map<string, Field>(
  Object.entries({
    ...{ TI: "title", T1: "title", AB: "abstract", N2: "abstract", KW: "keywords" },
    ...{ DO: "otherId", PY: "year", Y1: "year", DA: "year" },
  } as const),
);

/** The fields that hold labels and nothing else. */
export const LABEL_FIELDS: readonly Field[] = [
  "ccs2012",
  "ccs1998",
  "generalTerms",
  "ccs",
  "labels",
];

/** A field has several values where several columns hold it. */
export type Fields = Partial<Record<Field, unknown[]>>;

const MAX_NAME_LENGTH = 60;
const FIELDS = new Map(
  Object.entries(NAMES).flatMap(([field, names]) =>
    names.split(",").map((name) => [labelKey(name), field as Field]),
  ),
);
/** Each chair words the form's field anew: "ACM Computing Classification", "CCS Concepts XML". */
const CCS_COLUMN =
  /^(?:(?:acm)?(?:ccs|computingclassification(?:system)?)|acm(?:subject)?classifications?)(?:2012)?(?:concepts?|categories|classifications?|codes?|ids?|terms|xml|(?:la)?tex)*$/;
/** DSpace's language, or a hint for authors: `dc.title[en]`, `Abstract (200 words)`. */
const QUALIFIER = /(?<=\S) ?[[(][^[(]*[\])]\s*$/;

/** Ignores case, accents, punctuation, a qualifier in brackets, and the number in `Label 2`. */
export function fieldNamed(name: string): Field | undefined {
  if (name.length > MAX_NAME_LENGTH) return undefined;
  for (const key of [name, name.replace(QUALIFIER, "")].map(labelKey)) {
    const unnumbered = key.replace(/(?<=\D)\d\d?$/, "");
    const field = FIELDS.get(key) ?? FIELDS.get(unnumbered);
    if (field ?? CCS_COLUMN.test(unnumbered)) return field ?? "ccs";
  }
  return RIS_TAGS.get(name);
}
