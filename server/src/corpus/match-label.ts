import { addToGroup } from "../groups.ts";
import { ARROW } from "../formats/prose/paths.ts";
import { memoizeWeakly } from "../memoize.ts";
import { byLabels, labelKey, resolve } from "../taxonomy/lookup.ts";
import { keysOfUri } from "../taxonomy/own-tree.ts";
import { areaOf, type Concept, type Taxonomy } from "../taxonomy/taxonomy.ts";

/** The concept that a label in a corpus refers to. */
export interface LabelMatch {
  readonly concept: Concept | undefined;
  /** Why there is no concept, if the label is not simply unknown. */
  readonly reason?: string;
}

/** An id of two parts looks like a decimal number, of which a spreadsheet keeps 15 digits or fewer. */
const ROUNDED_ID = /^(\d{8})[.,](\d{1,8})$/;
const OTHER_NUMBER = /^(?:\d(?:[.,]\d+)?E\+\d+|\d{1,3}(?:[., ]\d{3}){2,}(?:[.,]\d+)?|\d{15,})$/i;
const CHANGED_BY_SPREADSHEET =
  "is an id that a spreadsheet turned into a number. Format the column as text, and enter the ids again";

/** `previous` is the label before it in the list: ACM prints an area once for several leaves. */
export function matchLabel(text: string, taxonomy: Taxonomy, previous?: Concept): LabelMatch {
  const named = candidates(text, taxonomy);
  const nearby = named.filter((concept) => previous && areaOf(concept) === areaOf(previous));
  const [concept, ...others] = nearby.length > 0 ? nearby : named;
  if (!concept) return taxonomy.scheme === "ccs2012" ? restoreId(text, taxonomy) : { concept };
  if (others.every(({ key }) => key === concept.key)) return { concept };
  return { concept: undefined, reason: "matches several concepts. Give its path or its id" };
}

function candidates(text: string, taxonomy: Taxonomy): readonly Concept[] {
  const lookups = [
    () => byLabels(taxonomy, text.split(ARROW)),
    () => resolve(taxonomy, text),
    () => byLabels(taxonomy, text.split("/")),
  ];
  for (const lookup of lookups) {
    const found = lookup();
    if (found.length > 0) return found;
  }
  return taxonomy.scheme === "custom" ? byOtherName(text, taxonomy) : [];
}

/** Dots stay, because the notations 1.12 and 11.2 differ in nothing else. */
const keyOf = (name: string): string => name.split(".").map(labelKey).join(".");

const otherNames = memoizeWeakly(({ concepts }: Taxonomy) => {
  const index = new Map<string, Concept[]>();
  for (const concept of concepts) {
    for (const name of [concept.id, concept.key, ...(concept.synonyms ?? [])].map(keyOf)) {
      addToGroup(index, name, concept);
    }
  }
  return index;
});

/** A concept of a user's tree can also be named by its URI, its notation or a label in another language. */
function byOtherName(text: string, taxonomy: Taxonomy): readonly Concept[] {
  const byUri = keysOfUri(text).flatMap((key) => taxonomy.paths(key));
  return byUri.length > 0 ? byUri : (otherNames(taxonomy).get(keyOf(text)) ?? []);
}

/** Restores an id that a spreadsheet rounded or truncated, if only one concept fits. */
function restoreId(text: string, taxonomy: Taxonomy): LabelMatch {
  const [, area = "", decimals = ""] = ROUNDED_ID.exec(text) ?? [];
  const children = taxonomy.get(area)?.children;
  if (!children)
    return {
      concept: undefined,
      ...(OTHER_NUMBER.test(text) && { reason: CHANGED_BY_SPREADSHEET }),
    };
  const [shown, unit] = [Number(decimals.padEnd(8, "0")), 10 ** (8 - decimals.length)];
  const fitting = children.filter(({ key }) =>
    [Math.floor, Math.round].some((round) => round(Number(key) / unit) * unit === shown),
  );
  if (fitting.length === 1) return { concept: fitting[0] };
  return { concept: undefined, ...(decimals.length < 8 && { reason: CHANGED_BY_SPREADSHEET }) };
}
