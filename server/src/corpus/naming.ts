import { addToGroup } from "../groups.ts";
import { ARROW } from "../formats/prose/paths.ts";
import { memoizeWeakly } from "../memoize.ts";
import { byLabels, labelKey, resolve } from "../taxonomy/lookup.ts";
import { keysOfUri } from "../taxonomy/own-tree.ts";
import { areaOf, type Concept, type Taxonomy } from "../taxonomy/taxonomy.ts";

/** What a label in a corpus turned out to name. */
export interface Naming {
  readonly concept: Concept | undefined;
  /** Why it names no concept, where there is more to say than that the scheme has none such. */
  readonly fault?: string;
}

/** An id of two parts looks like a decimal number, of which a spreadsheet keeps 15 digits or fewer. */
const ROUNDED_ID = /^(\d{8})[.,](\d{1,8})$/;
const OTHER_NUMBER = /^(?:\d(?:[.,]\d+)?E\+\d+|\d{1,3}(?:[., ]\d{3}){2,}(?:[.,]\d+)?|\d{15,})$/i;
const MANGLED =
  "is an id that a spreadsheet turned into a number. Format the column as text, and enter the ids again";

/** `previous` is the label before it in the list: ACM prints an area once for several leaves. */
export function conceptNamed(text: string, taxonomy: Taxonomy, previous?: Concept): Naming {
  const named = candidates(text, taxonomy);
  const nearby = named.filter((concept) => previous && areaOf(concept) === areaOf(previous));
  const [concept, ...others] = nearby.length > 0 ? nearby : named;
  if (!concept) return taxonomy.scheme === "ccs2012" ? restored(text, taxonomy) : { concept };
  if (others.every(({ key }) => key === concept.key)) return { concept };
  return { concept: undefined, fault: "names several concepts. Give its path or its id" };
}

function candidates(text: string, taxonomy: Taxonomy): readonly Concept[] {
  const ways = [
    () => byLabels(taxonomy, text.split(ARROW)),
    () => resolve(taxonomy, text),
    () => byLabels(taxonomy, text.split("/")),
    () => (taxonomy.scheme === "custom" ? byOtherName(text, taxonomy) : []),
  ];
  for (const way of ways) {
    const found = way();
    if (found.length > 0) return found;
  }
  return [];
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

/** A concept of a user's tree also goes by its URI, its notation and its labels in other languages. */
function byOtherName(text: string, taxonomy: Taxonomy): readonly Concept[] {
  const byUri = keysOfUri(text).flatMap((key) => taxonomy.paths(key));
  return byUri.length > 0 ? byUri : (otherNames(taxonomy).get(keyOf(text)) ?? []);
}

/** Gives back an id that a spreadsheet rounded or cut short, if only one concept can have been meant. */
function restored(text: string, taxonomy: Taxonomy): Naming {
  const [, area = "", decimals = ""] = ROUNDED_ID.exec(text) ?? [];
  const children = taxonomy.get(area)?.children;
  if (!children) return { concept: undefined, ...(OTHER_NUMBER.test(text) && { fault: MANGLED }) };
  const [shown, unit] = [Number(decimals.padEnd(8, "0")), 10 ** (8 - decimals.length)];
  const fitting = children.filter(({ key }) =>
    [Math.floor, Math.round].some((round) => round(Number(key) / unit) * unit === shown),
  );
  if (fitting.length === 1) return { concept: fitting[0] };
  return { concept: undefined, ...(decimals.length < 8 && { fault: MANGLED }) };
}
