import { addToGroup } from "../groups.ts";
import { memoizeWeakly } from "../memoize.ts";
import { labelKey } from "./lookup.ts";
import type { Schemes } from "./schemes.ts";
import { areaOf, isDeclarable, lineage, subtree, type Concept } from "./taxonomy.ts";

/** A concept of either scheme; in 1998, with the subject descriptors that narrow it. */
export interface Classification {
  readonly concept: Concept;
  readonly descriptors?: readonly string[];
}

/** What the other scheme has for a concept, best first. The crosswalk is model-labelled. */
export function convert(
  from: Classification,
  to: "ccs2012" | "ccs1998",
  schemes: Schemes,
): Classification[] {
  const { scheme } = from.concept;
  if (scheme === to) return [from];
  if (scheme === "ccs1998") return to2012(from, schemes);
  return scheme === "ccs2012" ? to1998(from.concept, schemes) : [];
}

/** The best counterpart of each that a paper may declare, each once. */
export function convertAll(
  all: readonly Classification[],
  to: "ccs2012" | "ccs1998",
  schemes: Schemes,
): Classification[] {
  // Each descriptor of a 1998 code is a concept of its own in 2012.
  const parts = all.flatMap(({ concept, descriptors = [] }): Classification[] =>
    descriptors.length > 0
      ? descriptors.map((it) => ({ concept, descriptors: [it] }))
      : [{ concept }],
  );
  const best = parts.flatMap((from) => declarableIn(convert(from, to, schemes)) ?? []);
  return best.filter((it, at) => best.findIndex(({ concept }) => concept === it.concept) === at);
}

/** Where the best is a whole 1998 area, its "General" or "Miscellaneous" claims no more than that. */
function declarableIn(counterparts: readonly Classification[]): Classification | undefined {
  const usable = counterparts.filter(({ concept }) => isDeclarable(concept));
  const area = counterparts[0]?.concept;
  const catchAll = usable.find(({ concept }) => concept.parent === area && isCatchAll(concept));
  return (area?.depth === 1 ? catchAll : undefined) ?? usable[0];
}

const isCatchAll = ({ id }: Concept): boolean => /\.[0m]$/.test(id);

function to2012({ concept, descriptors = [] }: Classification, schemes: Schemes): Classification[] {
  const { crosswalk, ccs2012 } = schemes;
  const written = new Set(descriptors.map(labelKey));
  const rows = (concept.descriptors ?? [])
    .filter(({ label }) => written.has(labelKey(label)))
    .map(({ label }) => crosswalk[`${concept.id}/${label}`] ?? []);
  // Each descriptor's best counterpart comes before any descriptor's second best.
  const keys =
    rows.length > 0
      ? [...rows.flatMap((row) => row.slice(0, 1)), ...rows.flat()]
      : (crosswalk[concept.id] ?? []);
  // For a concept with several parents, prefer the area that the code's ancestors map to.
  const areas = lineage(concept)
    .flatMap(({ id }) => crosswalk[id] ?? [])
    .flatMap((key) => ccs2012.paths(key).map(areaOf));
  const support = (path: Concept): number => areas.filter((area) => area === areaOf(path)).length;
  return [...new Set(keys)].flatMap((key) => {
    const [path] = ccs2012.paths(key).toSorted((a, b) => support(b) - support(a));
    return path ? { concept: path } : [];
  });
}

interface Source extends Classification {
  /** Where the 2012 concept stands in this node's row: 0 if it is the node's best counterpart. */
  readonly rank: number;
}

/** From the key of a 2012 concept to the 1998 nodes that lead to it and are still in use. */
const inverseOf = memoizeWeakly(({ crosswalk, ccs1998 }: Schemes) => {
  const inverse = new Map<string, Source[]>();
  const enter = (row: string, node: Classification): void => {
    for (const [rank, key] of crosswalk[row]?.entries() ?? []) {
      addToGroup(inverse, key, { ...node, rank });
    }
  };
  for (const concept of ccs1998.concepts.filter(({ retired }) => !retired)) {
    enter(concept.id, { concept });
    for (const { label, retired } of concept.descriptors ?? []) {
      if (!retired) enter(`${concept.id}/${label}`, { concept, descriptors: [label] });
    }
  }
  return inverse;
});

/** A concept with no 1998 counterpart maps like its parent or, if it is an area, like a child. */
function to1998(concept: Concept, schemes: Schemes): Classification[] {
  const inverse = inverseOf(schemes);
  const sources = inverse.get(concept.key);
  if (!sources) {
    const relative = concept.parent ?? concept.children.find(({ key }) => inverse.has(key));
    return relative ? to1998(relative, schemes) : [];
  }
  const below = subtree(concept).flatMap(({ key }) => inverse.get(key) ?? []);
  const coverage = (source: Source): number =>
    below.filter((s) => s.concept === source.concept).length;
  const isInSameArea = (source: Source): boolean =>
    to2012({ concept: source.concept }, schemes).some((c) => areaOf(c.concept) === areaOf(concept));
  // A descriptor with another label is narrower than the concept, so prefer a code without one.
  const distance = (source: Source): number =>
    (haveSameLabel(source, { concept }) ? 0 : 2) +
    source.rank +
    (isInSameArea(source) ? 0 : 1) +
    (source.descriptors ? 0.5 : 0) +
    (isCatchAll(source.concept) ? 0.25 : 0);
  return sources
    .toSorted((a, b) => distance(a) - distance(b) || coverage(b) - coverage(a))
    .filter((source, at, all) => all.findIndex((s) => s.concept === source.concept) === at)
    .map(({ concept, descriptors }) => (descriptors ? { concept, descriptors } : { concept }));
}

/** Whether two concepts of different schemes have the same label, and so surely correspond. */
export function haveSameLabel(a: Classification, b: Classification): boolean {
  const name = ({ concept, descriptors }: Classification): string =>
    labelKey(descriptors?.[0] ?? concept.label);
  return name(a) === name(b);
}
