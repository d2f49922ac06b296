import { areaOf, lineage, type Concept, type Taxonomy } from "./taxonomy.ts";

/** What stands between the labels of a path, in LaTeX, on the page and in plain text. */
const PATH_SEPARATOR = /~|→|⟶|->|---|—|>/;
/** A 1998 code at the start of a text, as in `h.3.3.` and `H.3.3 [Information Storage]`. */
const LEADING_CODE = /^([a-k])((?:\.(?:\d+|m\b))+|\.?$)/i;

/** What is left of a label without its case, accents, spacing and punctuation. */
export function labelKey(label: string): string {
  return label
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}+#]/gu, "");
}

const indexes = new WeakMap<Taxonomy, Map<string, Concept[]>>();

function labelled(taxonomy: Taxonomy, key: string): readonly Concept[] {
  let index = indexes.get(taxonomy);
  if (!index) {
    index = new Map();
    for (const concept of taxonomy.concepts) {
      const own = labelKey(concept.label);
      index.set(own, [...(index.get(own) ?? []), concept]);
    }
    indexes.set(taxonomy, index);
  }
  return index.get(key) ?? [];
}

/** Whether these label keys name some of the concept's ancestors, in order. */
function liesUnder(concept: Concept, keys: readonly string[]): boolean {
  let found = 0;
  for (const ancestor of lineage(concept).slice(0, -1)) {
    if (labelKey(ancestor.label) === keys[found]) found++;
  }
  return found === keys.length;
}

/**
 * The concepts that these labels name, outermost label first: a leaf alone, an area and a leaf, or
 * a whole path. Case, spacing and punctuation do not count. The shallowest concept comes first.
 */
export function byLabels(taxonomy: Taxonomy, labels: readonly string[]): Concept[] {
  const keys = labels.map(labelKey).filter(Boolean);
  const found = labelled(taxonomy, keys.pop() ?? "").filter((concept) => liesUnder(concept, keys));
  const areas = found.filter((concept) => !concept.parent);
  return areas.length > 0 ? areas : found.sort((a, b) => a.depth - b.depth);
}

/** The concepts that a text names: by id, by the last number of one, by code or by printed label. */
export function resolve(taxonomy: Taxonomy, text: string): Concept[] {
  const name = text.trim();
  const [, area, rest] = (taxonomy.scheme === "ccs1998" && LEADING_CODE.exec(name)) || [];
  const code = area && area.toUpperCase() + (rest ?? "").toLowerCase().replace(/\.$/, "");
  const exact = taxonomy.get(code ?? name);
  if (exact) return [exact];
  const paths = taxonomy.paths(name);
  return paths.length > 0 ? [...paths] : byLabels(taxonomy, name.split(PATH_SEPARATOR));
}

function trigramsOf(label: string): Set<string> {
  const key = ` ${labelKey(label)} `;
  return new Set(Array.from({ length: key.length - 2 }, (_, at) => key.slice(at, at + 3)));
}

/** Dice's coefficient. */
function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const trigram of a) if (b.has(trigram)) shared++;
  return (2 * shared) / (a.size + b.size || 1);
}

const spellings = new WeakMap<Concept, Set<string>[]>();

/** The trigrams of the concept's label, then of its other names. */
function spellingsOf(concept: Concept): Set<string>[] {
  let known = spellings.get(concept);
  if (!known) {
    const descriptors = (concept.descriptors ?? []).map(({ label }) => label);
    known = [concept.label, ...(concept.synonyms ?? []), ...descriptors].map(trigramsOf);
    spellings.set(concept, known);
  }
  return known;
}

/** Below this, two labels share no more than an ending or a short word. */
const LEAST_LIKENESS = 0.4;
const SYNONYM_DISCOUNT = 0.9;
const SAME_AREA_BONUS = 0.4;
/** No real label is longer, and the cost of a comparison grows with the text. */
const LONGEST_LABEL = 120;

/**
 * Up to `count` concepts that are spelt most like these labels, best first, each by one path. Only
 * concepts that a paper should declare: no retired ones, and no areas that have concepts below.
 */
export function nearest(taxonomy: Taxonomy, labels: readonly string[], count: number): Concept[] {
  const leaf = trigramsOf((labels.at(-1) ?? "").slice(0, LONGEST_LABEL));
  const [area] = byLabels(taxonomy, labels.slice(0, -1).slice(0, 1)).map(areaOf);
  const scored = taxonomy.concepts.flatMap((concept) => {
    if (concept.retired || (!concept.parent && concept.children.length > 0)) return [];
    const best = Math.max(
      ...spellingsOf(concept).map((name, i) => likeness(leaf, name) * (i ? SYNONYM_DISCOUNT : 1)),
    );
    if (best < LEAST_LIKENESS) return [];
    return { concept, score: best + (areaOf(concept) === area ? SAME_AREA_BONUS : 0) };
  });
  return scored
    .sort((a, b) => b.score - a.score)
    .map(({ concept }) => concept)
    .filter((concept, at, all) => all.findIndex(({ key }) => key === concept.key) === at)
    .slice(0, count);
}
