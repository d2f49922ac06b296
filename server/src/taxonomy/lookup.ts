import { addToGroup } from "../groups.ts";
import { memoizeWeakly } from "../memoize.ts";
import { lineage, type Concept, type Descriptor, type Taxonomy } from "./taxonomy.ts";

/** What stands between the labels of a path, in LaTeX, on the page and in plain text. */
export const PATH_SEPARATOR = /~|→|⟶|->|---|—|>/;
/** A 1998 code at the start of a text, as in `h.3.3.` and `H.3.3 [Information Storage]`. */
const LEADING_CODE = /^([a-k])((?:\.(?:\d+|m\b))+|\.?$)/i;

/** A label without its case, accents, spacing and punctuation. */
export function labelKey(label: string): string {
  return label
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("&", "and")
    .replace(/[^\p{L}\p{N}+#]/gu, "");
}

const conceptsByLabel = memoizeWeakly(({ concepts }: Taxonomy) => {
  const index = new Map<string, Concept[]>();
  for (const concept of concepts) addToGroup(index, labelKey(concept.label), concept);
  return index;
});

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
  const labelled = conceptsByLabel(taxonomy).get(keys.pop() ?? "") ?? [];
  const found = labelled.filter((concept) => liesUnder(concept, keys));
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

/** A 1998 label without its note in brackets, such as "(e.g., HCI)", which papers write in many ways. */
export const bareKey = (label: string): string => labelKey(label.replace(/\([^()]*\)/g, ""));

/** The code's descriptor that a text names, with or without ACM's note in brackets. */
export function descriptorNamed(
  concept: Concept | undefined,
  text: string,
): Descriptor | undefined {
  const key = labelKey(text);
  return concept?.descriptors?.find(
    ({ label }) => key === labelKey(label) || key === bareKey(label),
  );
}
