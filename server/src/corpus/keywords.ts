/** A record's keywords and tags, among which its labels may stand. */
import { splitKeywords } from "../formats/prose/keywords.ts";
import type { PaperRecord } from "../paper/record.ts";
import { labelKey, PATH_SEPARATOR } from "../taxonomy/lookup.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { Taxonomy } from "../taxonomy/taxonomy.ts";
import type { Fields } from "./fields.ts";
import { readLabels } from "./labels.ts";
import { matchLabel } from "./match-label.ts";
import { itemsOf, textOf } from "./values.ts";
import { MODEL_MARK } from "./written.ts";

const ID_OR_CODE = /^(?:\d{8}\b|[A-K]\.(?:\d|m\b))/;
/** The commas of a path are not separators. ACM's longest label with commas has this many parts. */
const MOST_PARTS = 6;

const isPath = (text: string): boolean => PATH_SEPARATOR.test(text);

/** An author's "Machine learning" is a keyword. Only an id, a code or a path is surely a label. */
function isLabel(text: string, { ccs2012, ccs1998 }: Schemes): boolean {
  if (text.endsWith(MODEL_MARK)) return true;
  if (ID_OR_CODE.test(text))
    return [ccs2012, ccs1998].some((scheme) => readLabels([text], scheme)[0]?.concept);
  const [area = "", leaf] = text.split(PATH_SEPARATOR);
  return !!leaf && ccs2012.areas.some(({ label }) => labelKey(label) === labelKey(area));
}

function listIn(value: unknown, { ccs2012 }: Schemes): string[] {
  if (Array.isArray(value)) return value.map(textOf).filter(Boolean);
  const text = textOf(value);
  if (text.endsWith(MODEL_MARK)) return text.split(";").map(textOf);
  // EasyChair has a keyword a line.
  const isListed =
    /^\[|\|/.test(text) || (!/[,;]/.test(text) && /\S\s*\n\s*\S/.test(String(value)));
  if (isListed) return itemsOf(value);
  const parts = splitKeywords(text);
  if (!isPath(text)) return parts;
  const list: string[] = [];
  while (parts.length > 0) {
    const runs = parts.slice(0, MOST_PARTS).map((_, last) => parts.slice(0, last + 1).join(", "));
    const whole = runs.findLastIndex((run) => isPath(run) && matchLabel(run, ccs2012).concept);
    list.push(parts.splice(0, Math.max(whole, 0) + 1).join(", "));
  }
  return list;
}

/** A tag is a label also where it is spelled exactly as a 2012 concept is. */
export function keywordsOf(
  fields: Fields,
  schemes: Schemes,
): Record<"keywords" | "labels", string[]> {
  const found = { keywords: new Array<string>(), labels: new Array<string>() };
  for (const field of ["keywords", "tags"] as const) {
    for (const text of fields[field]?.flatMap((value) => listIn(value, schemes)) ?? []) {
      const isNamed = field === "tags" && matchLabel(text, schemes.ccs2012).concept?.label === text;
      found[isNamed || isLabel(text, schemes) ? "labels" : "keywords"].push(text);
    }
  }
  return found;
}

/** Takes the keywords that name a concept of a user's own tree for labels. */
export function withKeywordsAsLabels(record: PaperRecord, taxonomy: Taxonomy): PaperRecord {
  const named = record.keywords.filter((keyword) => matchLabel(keyword, taxonomy).concept);
  if (named.length === 0) return record;
  const keywords = record.keywords.filter((keyword) => !named.includes(keyword));
  return { ...record, keywords, labels: [...(record.labels ?? []), ...named] };
}
