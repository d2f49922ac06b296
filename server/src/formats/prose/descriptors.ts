import { bareKey, descriptorNamed } from "../../taxonomy/lookup.ts";
import { lineage, type Concept } from "../../taxonomy/taxonomy.ts";
import type { Entry, Written } from "../../paper/paper.ts";
import { asLabel, commaList } from "./passage.ts";

/** The items of a list of descriptors, some of which hold commas. */
export function descriptorsIn(list: Written, concept: Concept | undefined): Written[] {
  return commaList(list, (item) => !!descriptorNamed(concept, item)).map(asLabel);
}

/**
 * Separates a code's labels from its descriptors, where the author has moved them by a level: up, as in
 * `D.3.4 [Processors]: Interpreters`, or down. `last` is the last label, read as a list.
 */
export function separateDescriptors(
  concept: Concept | undefined,
  labels: readonly Written[],
  last: readonly Written[],
  descriptors: readonly Written[],
): Pick<Entry, "labels" | "descriptors"> {
  const path = concept ? lineage(concept).map(({ label }) => bareKey(label)) : [];
  const keys = labels.map(({ text }) => bareKey(text));
  const own = path.at(-1);
  const [first, ...others] = descriptors;
  if (first && bareKey(first.text) === own && !keys.includes(own)) {
    return { labels: [...labels, first], descriptors: others };
  }
  const movedUp =
    last[0] &&
    keys.at(-1) !== own &&
    (keys.length > 2 ||
      descriptorNamed(concept, last[0].text) ||
      (own && keys.at(-2) === own && !path.includes(keys.at(-1) ?? "")));
  return movedUp
    ? { labels: labels.slice(0, -1), descriptors: [...last, ...descriptors] }
    : { labels, descriptors };
}
