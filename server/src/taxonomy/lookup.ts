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

/** A concept's label, or another name that it goes by. */
interface Name {
  readonly concept: Concept;
  readonly trigrams: number;
  readonly trust: number;
}

/** Below this, two labels share no more than an ending or a short word. */
const LEAST_LIKENESS = 0.4;
const SYNONYM_TRUST = 0.9;
const SAME_AREA_BONUS = 0.4;
/** No real label is longer, and the cost of a search grows with the text. */
const LONGEST_LABEL = 120;

const trigramIndexes = new WeakMap<Taxonomy, Map<string, Name[]>>();

function namesByTrigram(taxonomy: Taxonomy): Map<string, Name[]> {
  const known = trigramIndexes.get(taxonomy);
  if (known) return known;
  const index = new Map<string, Name[]>();
  for (const concept of taxonomy.concepts) {
    const { label, synonyms = [], descriptors = [], retired, parent, children } = concept;
    if (retired || (!parent && children.length > 0)) continue;
    for (const text of [label, ...synonyms, ...descriptors.map((it) => it.label)]) {
      const trigrams = trigramsOf(text);
      const name = { concept, trigrams: trigrams.size, trust: text === label ? 1 : SYNONYM_TRUST };
      for (const trigram of trigrams) {
        if (!index.get(trigram)?.push(name)) index.set(trigram, [name]);
      }
    }
  }
  trigramIndexes.set(taxonomy, index);
  return index;
}

/**
 * Up to `count` concepts that are spelt most like these labels, best first, each by one path. Only
 * concepts that a paper should declare: no retired ones, and no areas that have concepts below.
 */
export function nearest(taxonomy: Taxonomy, labels: readonly string[], count: number): Concept[] {
  const trigrams = trigramsOf((labels.at(-1) ?? "").slice(0, LONGEST_LABEL));
  const [area] = byLabels(taxonomy, labels.slice(0, -1).slice(0, 1)).map(areaOf);
  const index = namesByTrigram(taxonomy);
  const shared = new Map<Name, number>();
  for (const trigram of trigrams) {
    for (const name of index.get(trigram) ?? []) shared.set(name, (shared.get(name) ?? 0) + 1);
  }
  const scored = [...shared].flatMap(([{ concept, trigrams: size, trust }, common]) => {
    // Dice's coefficient.
    const likeness = (trust * 2 * common) / (size + trigrams.size);
    if (likeness < LEAST_LIKENESS) return [];
    return { concept, score: likeness + (areaOf(concept) === area ? SAME_AREA_BONUS : 0) };
  });
  const found = new Map<string, Concept>();
  scored.sort((a, b) => b.score - a.score || a.concept.index - b.concept.index);
  for (const { concept } of scored) if (!found.has(concept.key)) found.set(concept.key, concept);
  return [...found.values()].slice(0, count);
}
