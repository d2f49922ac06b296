import { DEFAULT_WEIGHT } from "../paper/paper.ts";
import type { PaperRecord } from "../paper/record.ts";
import { SCHEMES, type AcmScheme, type Scheme, type Taxonomy } from "../taxonomy/taxonomy.ts";
import { readLabels, type Label } from "./labels.ts";

function ownLabels(record: PaperRecord, scheme: Scheme): readonly string[] {
  switch (scheme) {
    case "ccs2012":
      return record.ccs2012
        .toSorted((a, b) => (b.weight ?? DEFAULT_WEIGHT) - (a.weight ?? DEFAULT_WEIGHT))
        .map(({ id }) => id);
    case "ccs1998":
      return record.ccs1998.map(({ id }) => id);
    case "terms":
      return record.generalTerms;
    case "custom":
      // A user's tree may be a part or a translation of one of ACM's.
      return (
        record.labels ??
        schemesOf(record)
          .slice(0, 1)
          .flatMap((acm) => ownLabels(record, acm))
      );
  }
}

/** Those of ACM's schemes in which a record has labels. */
export const schemesOf = (record: PaperRecord): AcmScheme[] =>
  SCHEMES.filter((scheme) => ownLabels(record, scheme).length > 0);

/** General Terms are not concepts. */
export const hasAcmConcepts = ({ ccs2012, ccs1998 }: PaperRecord): boolean =>
  ccs2012.length + ccs1998.length > 0;

/** A record's labels in a taxonomy, most relevant first. */
export function labelsOf(record: PaperRecord, taxonomy: Taxonomy): Label[] {
  const own = ownLabels(record, taxonomy.scheme);
  // A label such as "Hardware" exists in two schemes, but the record lists it under only one.
  return readLabels(own.length > 0 ? own : (record.labels ?? []), taxonomy);
}

/** The scheme in which most of these papers have labels. */
export function commonestScheme(papers: readonly { readonly record: PaperRecord }[]): AcmScheme {
  const used = papers.map(({ record }) => schemesOf(record)[0]);
  const counts = SCHEMES.map((scheme) => used.filter((first) => first === scheme).length);
  return SCHEMES[counts.indexOf(Math.max(...counts))] ?? "ccs2012";
}
