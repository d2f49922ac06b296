import { addToGroup } from "../groups.ts";
import { entriesOf, namedBy } from "../paper/declared.ts";
import {
  DEFAULT_WEIGHT,
  RELEVANCE,
  type Choice,
  type Declaration,
  type Entry,
} from "../paper/paper.ts";
import { labelKey } from "../taxonomy/lookup.ts";
import type { Schemes } from "../taxonomy/schemes.ts";
import type { AcmScheme, Concept } from "../taxonomy/taxonomy.ts";

export const WEIGHTS: readonly number[] = [...RELEVANCE.keys()];

/** The weight of a concept that is added without one. */
export const MEDIUM = 300;

/** One thing that the author declared, which in 2012 is often written twice: in XML and for print. */
export interface Claim {
  readonly scheme: AcmScheme;
  /** The XML's concept where it has one, since an id says more than a label. */
  readonly concept: Concept | undefined;
  readonly xml: Entry | undefined;
  readonly printed: Entry | undefined;
  /** The entry that a finding marks: the printed one, if there is one. */
  readonly entry: Entry;
  readonly entries: readonly Entry[];
}

export const labelsOf = (entry: Entry): string[] => entry.labels.map(({ text }) => text);

export const pathKey = (entry: Entry): string => labelsOf(entry).map(labelKey).join("~");

export const weightOf = (entry: Entry): number =>
  entry.weight ? Number(entry.weight.text.trim() || NaN) : DEFAULT_WEIGHT;

/** The choice that writes this concept with the entry's weight or descriptors. */
export function choiceLike(entry: Entry, concept: Concept): Choice {
  if (concept.scheme === "ccs2012") return { concept, weight: weightOf(entry) || DEFAULT_WEIGHT };
  return { concept, descriptors: entry.descriptors.map(({ text }) => text) };
}

/** Every concept that a claim may mean: 41 printed forms of the 2012 scheme have several ids. */
export function candidatesOf({ concept, entries, entry }: Claim, schemes: Schemes): Concept[] {
  if (!concept) return [];
  if (concept.scheme !== "ccs2012" || entries.some(({ id }) => id?.text === concept.id)) {
    return [concept];
  }
  return [...new Set([concept, ...namedBy(schemes.ccs2012, entry.labels)])];
}

/** Ways to tell that two entries are one claim, surest first. Each gives an entry's keys. */
const MATCH_KEYS: readonly ((entry: Entry, schemes: Schemes) => string[])[] = [
  ({ concept }) => (concept ? [concept.id] : []),
  (entry) => [pathKey(entry)],
  (entry, { ccs2012 }) =>
    [entry.concept ?? [], namedBy(ccs2012, entry.labels)].flat().map(({ id }) => id),
];

/** From each printed entry to its match in the XML. */
function pair(xml: Entry[], printed: Entry[], schemes: Schemes): Map<Entry, Entry> {
  const matches = new Map<Entry, Entry>();
  const unmatched = new Set(xml);
  for (const keysOf of MATCH_KEYS) {
    const waiting = new Map<string, Entry[]>();
    for (const entry of [...unmatched].reverse()) {
      for (const key of keysOf(entry, schemes)) {
        addToGroup(waiting, key, entry);
      }
    }
    for (const entry of printed.filter((entry) => !matches.has(entry))) {
      for (const key of keysOf(entry, schemes)) {
        const match = matches.has(entry) ? undefined : waiting.get(key)?.pop();
        if (match && unmatched.delete(match)) matches.set(entry, match);
      }
    }
  }
  // An entry that names no concept is paired by position with what is left in the other form.
  const left = [...unmatched];
  printed
    .filter((entry) => !matches.has(entry))
    .forEach((entry, place) => {
      const match = left[place];
      if (match && !(match.concept && entry.concept)) matches.set(entry, match);
    });
  return matches;
}

/** What these declarations claim, scheme by scheme, in printed order. */
export function claimsOf(declarations: readonly Declaration[], schemes: Schemes): Claim[] {
  return [...new Set(declarations.map(({ scheme }) => scheme))].flatMap((scheme) => {
    const xml = entriesOf(declarations, scheme, "xml");
    const printed = entriesOf(declarations, scheme, "printed");
    const matches = xml.length > 0 ? pair(xml, printed, schemes) : new Map<Entry, Entry>();
    const paired = new Set(matches.values());
    const claim = (entry: Entry, xml?: Entry, printed?: Entry): Claim => ({
      scheme,
      concept: xml?.concept ?? printed?.concept,
      xml,
      printed,
      entry,
      entries: [xml ?? [], printed ?? []].flat(),
    });
    return [
      ...printed.map((entry) => claim(entry, matches.get(entry), entry)),
      ...xml.filter((entry) => !paired.has(entry)).map((entry) => claim(entry, entry)),
    ];
  });
}
