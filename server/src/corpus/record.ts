import { splitKeywords } from "../formats/prose/keywords.ts";
import type { PaperRecord } from "../paper/record.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import { SCHEMES, type AcmScheme } from "../taxonomy/taxonomy.ts";
import type { Row } from "./fields.ts";
import { readLabels, type Label } from "./labels.ts";

const ITEM_SEPARATOR = /[;|\n•]/;
/** The strings of a list as JSON or Python prints it into a cell. */
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WHOLE_ID = /\d{8}(?:\.\d{8})*/g;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function textOf(value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") return "";
  return String(value)
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim()
    .normalize();
}

const firstText = (values: readonly unknown[] = []): string =>
  values.flat().map(textOf).find(Boolean) ?? "";

/** The items of a list that was written into one cell. */
function itemsOf(value: unknown): string[] {
  if (typeof value !== "string")
    return [textOf(isObject(value) ? value.id : value)].filter(Boolean);
  const cell = value.trim();
  const split = (): string[] => {
    // CCSXML, or a list of objects: only the ids matter.
    if (/<concept_id>|^\[\{/.test(cell)) return cell.match(WHOLE_ID) ?? [cell];
    if (!/^\[\s*["'\]]/.test(cell)) return cell.split(ITEM_SEPARATOR);
    return [...cell.matchAll(QUOTED)].map(([, double, single]) => double ?? single ?? "");
  };
  return split().map(textOf).filter(Boolean);
}

function keywordsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean);
  return /^\[|\|/.test(textOf(value)) ? itemsOf(value) : splitKeywords(textOf(value));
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

/** A label that names no concept stays as it was written, for `check` and `train` to report. */
export function recordOf({ fields }: Row, fallbackId: string, schemes: Schemes): PaperRecord {
  const general = fields.labels?.flat() ?? [];
  const likeliest = likeliestScheme(general, schemes);
  const inScheme = (
    scheme: AcmScheme,
    own: readonly unknown[] = [],
  ): (Label & { id: string })[] => {
    const labels = labelsIn(own.flat(), scheme, schemes);
    return (
      labels.length === 0 && scheme === likeliest ? labelsIn(general, scheme, schemes) : labels
    ).map((label) => ({ ...label, id: label.concept?.id ?? label.written }));
  };
  const labels = general.flatMap(itemsOf);
  const [className, source] = [firstText(fields.class), firstText(fields.source)];
  const year = /\b\d{4}\b/.exec(firstText(fields.year))?.[0];
  return {
    id: firstText(fields.id) || fallbackId,
    ...(className && { class: className }),
    title: firstText(fields.title),
    abstract: firstText(fields.abstract),
    keywords: (fields.keywords ?? []).flatMap(keywordsOf),
    ccs2012: inScheme("ccs2012", fields.ccs2012).map(({ id, weight = null }) => ({ id, weight })),
    ccs1998: inScheme("ccs1998", fields.ccs1998).map(({ id, descriptors = [] }) => ({
      id,
      descriptors,
    })),
    generalTerms: inScheme("terms", fields.generalTerms).map(({ id }) => id),
    ...(labels.length > 0 && { labels }),
    ...(source && { source }),
    ...(year && { year: Number(year) }),
  };
}
