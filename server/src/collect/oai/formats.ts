import { plainText } from "../../formats/latex/syntax/plain-text.ts";
import type { Choice } from "../../paper/paper.ts";
import { recordLabels, type PaperRecord } from "../../paper/record.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { pickAbstract, arxivId, firstDoi, yearOf } from "../citation.ts";
import type { Fields } from "../markup.ts";
import { conceptsInList, explicitConcepts, splitSubjects } from "../subjects.ts";
import type { OaiRecord } from "./response.ts";

/** The metadata formats that are read, best first. */
export const FORMATS = ["arXiv", "oai_dc"];

/** Far above any real abstract, and far below the limit at which the LaTeX reader refuses. */
const MAX_TEX_LENGTH = 20_000;
const ARXIV_IDENTIFIER = /^oai:arXiv\.org:(.+)/i;

/** Undefined for a record with no labels. */
export function paperOf(
  { identifier, fields }: OaiRecord,
  schemes: Schemes,
): PaperRecord | undefined {
  const number = ARXIV_IDENTIFIER.exec(identifier)?.[1] ?? fields.first("id");
  const { named, keywords } = number
    ? { named: arxivCodes(fields, schemes), keywords: [] }
    : splitSubjects(fields.all("subject"), schemes);
  if (named.length === 0) return undefined;
  const plain = number ? texToText : String;
  return {
    id: number ? arxivId(number) : (firstDoi(fields.all("identifier")) ?? identifier),
    title: plain(fields.first("title") ?? ""),
    abstract: plain(fields.first("abstract") ?? pickAbstract(fields.all("description"))),
    keywords,
    ...recordLabels(named),
    year: yearOf(fields.all("created", "date")),
  };
}

/** The subjects without a digit are arXiv's own categories, some of which look like CCS labels. */
function arxivCodes(fields: Fields, schemes: Schemes): Choice[] {
  return fields
    .all("acm-class", "subject")
    .flatMap((text) =>
      /\d/.test(text) ? conceptsInList(text, "ccs1998", schemes) : explicitConcepts(text, schemes),
    );
}

/** arXiv's text has TeX's accents and formulas, but its `%` and `&` are plain characters. */
function texToText(text: string): string {
  const isTex = /[\\$]/.test(text) && text.length < MAX_TEX_LENGTH;
  return isTex ? plainText(text.replace(/(?<!\\)[%&#]/g, "\\$&")) : text;
}

/**
 * A release of arXiv's server fills `acm-class` from the MSC class, or with `None`. Its `oai_dc`
 * records have the true codes. One such record is enough: a false alarm costs only a second list.
 */
export function hasWrongAcmClass(records: readonly OaiRecord[]): boolean {
  const classed = records.filter(({ fields }) => fields.first("acm-class"));
  return (
    classed.length > 0 &&
    classed.every(
      ({ fields }) => fields.first("acm-class") === (fields.first("msc-class") ?? "None"),
    )
  );
}
