import { InputError } from "../input-error.ts";
import type { Outline, Scheme, TaxonomyOutline } from "./taxonomy.ts";

/** A concept with several parents has a path under each, and so has all that lies below it. */
const MAX_PATHS = 100_000;
export const MAX_LEVELS = 32;

/** An id is keys joined by dots, so a key must not contain a dot. */
export const asKey = (name: string): string =>
  name.replace(/[^\p{L}\p{N}_+-]+/gu, "-").replace(/^-|-$/g, "");

/** The key of the concept with this URI: the first of these, unless another concept would share it. */
export function keysOfUri(uri: string): [short: string, whole: string] {
  // ACM's file calls a concept by its whole path, of which the last number is its own.
  const own = uri.replace(/(?<![\d.])(?:\d{8}\.)+(?=\d{8}$)/, "");
  return [asKey(own.split(/[#/]/).findLast(Boolean) ?? own), asKey(own)];
}

/** The size of a concept's subtree. */
type Extent = Readonly<Record<"paths" | "levels", number>>;

/** Finds the top level of these concepts, and refuses cycles. `name` is the file's name. */
export function treeOf(
  concepts: readonly Outline[],
  scheme: Scheme,
  name: string,
): TaxonomyOutline {
  if (concepts.length === 0) throw new InputError(`${name} has no concepts.`);
  const byKey = new Map(concepts.map((concept) => [concept.key, concept]));
  const extents = new Map<Outline, Extent>();

  const extentOf = (concept: Outline, above: readonly Outline[]): Extent => {
    if (above.includes(concept)) {
      const cycle = [...above.slice(above.indexOf(concept)), concept].map(({ label }) => label);
      throw new InputError(`${name} has a cycle: ${cycle.join(" → ")}.`);
    }
    let extent = extents.get(concept);
    if (above.length + (extent?.levels ?? 1) > MAX_LEVELS) {
      throw new InputError(`${name} is deeper than the limit of ${MAX_LEVELS} levels.`);
    }
    if (extent) return extent;
    extent = { paths: 1, levels: 1 };
    for (const child of (concept.narrower ?? []).flatMap((key) => byKey.get(key) ?? [])) {
      const { paths, levels } = extentOf(child, [...above, concept]);
      extent = { paths: extent.paths + paths, levels: Math.max(extent.levels, levels + 1) };
    }
    extents.set(concept, extent);
    return extent;
  };

  // A cycle may be unreachable from the top level, so start from every concept.
  for (const concept of concepts) extentOf(concept, []);
  const below = new Set(concepts.flatMap(({ narrower = [] }) => narrower));
  const areas = concepts.filter(({ key }) => !below.has(key));
  if (areas.reduce((paths, area) => paths + extentOf(area, []).paths, 0) > MAX_PATHS) {
    throw new InputError(
      `${name} has more than the limit of ${MAX_PATHS} paths. A concept with several parents counts under each, with all below it.`,
    );
  }
  return { scheme, areas: areas.map(({ key }) => key), concepts };
}
