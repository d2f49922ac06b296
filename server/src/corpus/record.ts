import type { PaperRecord } from "../paper/record.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../taxonomy/taxonomy.ts";
import { isFilled } from "./columns.ts";
import type { Fields } from "./fields.ts";
import { keywordsOf } from "./keywords.ts";
import { readLabels, type Label } from "./labels.ts";
import { firstText, isObject, itemsOf, textOf } from "./values.ts";
import { isMarkup, MODEL_MARK } from "./written.ts";

export interface ReadRecord {
  readonly record: PaperRecord;
  /** The id that its file gives it, such as a submission's number. */
  readonly number?: string;
  /** Its concepts as they were typed or pasted, if they are text. */
  readonly written?: string;
}

/** Labels in the form that `read` prints keep their `weight` or `descriptors`. */
function labelsIn(values: readonly unknown[], scheme: AcmScheme, schemes: Schemes): Label[] {
  const read = (some: readonly unknown[]): Label[] =>
    readLabels(some.flatMap(itemsOf), schemes[scheme]);
  if (!values.every(isObject)) return read(values);
  return values.flatMap((value) =>
    read([value]).map((label) => ({
      ...label,
      weight: Number(textOf(value.weight)) || undefined,
      descriptors: [value.descriptors].flat().map(textOf).filter(Boolean),
    })),
  );
}

/** Labels under a general heading belong to the scheme that has most of them. */
function likeliestScheme(values: readonly unknown[], schemes: Schemes): AcmScheme | undefined {
  let [likeliest, mostKnown]: [AcmScheme | undefined, number] = [undefined, 0];
  for (const scheme of SCHEMES) {
    const labels = labelsIn(values, scheme, schemes);
    const known = labels.filter(({ concept }) => concept).length;
    if (known > mostKnown) [likeliest, mostKnown] = [scheme, known];
    if (known > 0 && known === labels.length) break;
  }
  return likeliest;
}

/** Whether a column's name says that it holds ACM's concepts. */
const hasCcsColumn = ({ ccs, ccs2012, ccs1998 }: Fields): boolean => !!(ccs ?? ccs2012 ?? ccs1998);

/** The cells that may hold concepts of either scheme. Beside a CCS column, "Category" seldom does. */
function openCells(fields: Fields, amongKeywords: readonly string[], schemes: Schemes): unknown[] {
  const general = (fields.labels ?? []).filter(
    (cell) => !hasCcsColumn(fields) || likeliestScheme([cell].flat(), schemes),
  );
  return [...(fields.ccs ?? []), ...general, ...amongKeywords].flat().filter(isFilled);
}

/** A label that names no concept stays as it was written, for `check` and `train` to report. */
export function recordOf(fields: Fields, fallbackId: string, schemes: Schemes): ReadRecord {
  const { keywords, labels: amongKeywords } = keywordsOf(fields, schemes);
  const open = openCells(fields, amongKeywords, schemes);
  const likeliest = likeliestScheme(open, schemes);
  const inScheme = (
    scheme: AcmScheme,
    own: readonly unknown[] = [],
  ): (Label & { id: string })[] => {
    const labels = labelsIn(own.flat(), scheme, schemes);
    return (
      labels.length === 0 && scheme === likeliest ? labelsIn(open, scheme, schemes) : labels
    ).map((label) => ({ ...label, id: label.concept?.id ?? label.written }));
  };
  const listed = [...(fields.ccs ?? []), ...(fields.labels ?? []), ...amongKeywords].flat();
  const labels = listed.flatMap(itemsOf);
  const own = [...(fields.ccs2012 ?? []), ...(fields.ccs1998 ?? [])].flat().filter(isFilled);
  const isMarked = [...own, ...listed, ...(fields.generalTerms ?? [])].some((cell) =>
    textOf(cell).includes(MODEL_MARK),
  );
  const isFlagged = fields.modelLabelled?.some((flag) => /^true$/i.test(String(flag)));
  const [className, source] = [firstText(fields.class), firstText(fields.source)];
  const year = /\b\d{4}\b/.exec(firstText(fields.year))?.[0];
  const number = firstText(fields.id) || firstText(fields.otherId);
  const record = {
    id: number || fallbackId,
    ...(className && { class: className }),
    title: firstText(fields.title),
    abstract: firstText(fields.abstract),
    keywords,
    ccs2012: inScheme("ccs2012", fields.ccs2012).map(({ id, weight = null }) => ({ id, weight })),
    ccs1998: inScheme("ccs1998", fields.ccs1998).map(({ id, descriptors = [] }) => ({
      id,
      descriptors,
    })),
    generalTerms: inScheme("terms", fields.generalTerms).map(({ id }) => id),
    ...(labels.length > 0 && { labels }),
    ...((isMarked || isFlagged) && { modelLabelled: true }),
    ...(source && { source }),
    ...(year && { year: Number(year) }),
  };
  const cells = [...own, ...open];
  const isText = cells.length > 0 && cells.every((cell) => typeof cell === "string");
  return {
    record,
    ...(number && { number }),
    ...(isText && { written: cells.join(cells.some(isMarkup) ? "\n" : "; ") }),
  };
}
