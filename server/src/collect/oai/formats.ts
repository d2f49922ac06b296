import { plainText } from "../../paper/latex/plain-text.ts";
import type { PaperRecord } from "../../paper/record.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { abstractAmong, arxivId, doiAmong, yearOf } from "../citation.ts";
import { labelsOf, namedInList, namedOutright, sortSubjects } from "../subjects.ts";
import type { OaiRecord } from "./response.ts";

/** The metadata formats that are read, best first. */
export const FORMATS = ["arXiv", "oai_dc"];

const ARXIV_IDENTIFIER = /^oai:arXiv\.org:(.+)/i;

export function paperOf({ identifier, fields }: OaiRecord, schemes: Schemes): PaperRecord {
  const number = ARXIV_IDENTIFIER.exec(identifier)?.[1] ?? fields.first("id");
  const title = fields.first("title") ?? "";
  const abstract = fields.first("abstract") ?? abstractAmong(fields.all("description"));
  const year = yearOf(fields.all("created", "date"));
  if (!number) {
    const { named, keywords } = sortSubjects(fields.all("subject"), schemes);
    const id = doiAmong(fields.all("identifier")) ?? identifier;
    return { id, title, abstract, keywords, ...labelsOf(named), year };
  }
  // arXiv's other subjects are its own categories, some of which are spelt like CCS labels.
  const labels = labelsOf([
    ...fields.all("acm-class").flatMap((codes) => namedInList(codes, "ccs1998", schemes)),
    ...fields.all("subject").flatMap((subject) => namedOutright(subject, schemes)),
  ]);
  const id = arxivId(number);
  return { id, title: typeset(title), abstract: typeset(abstract), keywords: [], ...labels, year };
}

/** arXiv's text has TeX's accents and formulas, but its `%` and `&` mean themselves. */
function typeset(text: string): string {
  return /[\\$]/.test(text) ? plainText(text.replace(/(?<!\\)[%&#]/g, "\\$&")) : text;
}

/** More than chance, where an author now and then does type the same into both fields. */
const LEAST_REPEATS = 3;

/**
 * A release of arXiv's server fills `acm-class` from the MSC class, or with `None`. Its `oai_dc`
 * records have the true codes.
 */
export function lacksTrueCodes(records: readonly OaiRecord[]): boolean {
  const classed = records.filter(({ fields }) => fields.first("acm-class"));
  return (
    classed.length >= LEAST_REPEATS &&
    classed.every(
      ({ fields }) => fields.first("acm-class") === (fields.first("msc-class") ?? "None"),
    )
  );
}
