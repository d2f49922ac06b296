import { memoizeWeakly } from "../../memoize.ts";
import { byLabels, labelKey } from "../../taxonomy/lookup.ts";
import { areaOf, lineage, subtree, type Concept, type Taxonomy } from "../../taxonomy/taxonomy.ts";
import type { Entry, Written } from "../../paper/paper.ts";
import { asLabel, between, commaList, pieces, slice, split, trim } from "./passage.ts";

/** What people and converters put between the labels of a path. No label holds one. */
export const ARROW =
  /\$ ?\\(?:long)?(?:rightarrow|to) ?\$|\\(?:text)?rightarrow\b|&rarr;|(?:-{1,3}|=)?(?:\\?>|&gt;)|-{2,3}|\\ |[→⟶⇒⇨⇾➔➙-➾›»—~:]|(?<=\s)–(?=\s)/g;
/** A bullet, or a list item's mark, begins a new area. */
const BULLET = /[•∙●·]|\$\\bullet\$|(?<=^|\n|; ) {0,8}(?:[-+*]|\d{1,2}[.)])(?=\s)/g;
const LEAF_SEPARATOR = /(?<!&gt|&rarr);|\.(?=\s)/g;
const STATED_WEIGHT = /[([](\d{1,4})[)\]]?$/;

/** Reads `• Area → Leaf; Leaf; • Area → Middle → Leaf`, with or without the bullets. */
export function readPaths(passage: Written, taxonomy: Taxonomy): Entry[] {
  const entries: Entry[] = [];
  for (const group of split(passage, BULLET).flatMap((part) => split(part, areaBreak(taxonomy)))) {
    let area: Written | undefined;
    for (const item of pieces(group, LEAF_SEPARATOR)) {
      const steps = pieces(item, ARROW);
      const last = steps.pop();
      if (!last) continue;
      if (steps[0]) area = steps[0];
      const above = steps.length > 0 || !area || isOtherArea(last, area, taxonomy) ? steps : [area];
      for (const [at, leaf] of leavesOf(last, above, taxonomy).entries()) {
        const { span } = between(item, at === 0 ? item : leaf, leaf);
        entries.push({ ...entryOf(above, leaf, taxonomy), span });
      }
    }
  }
  return joinSteps(entries, passage, taxonomy);
}

/** ACM's Word template leads authors to write one path as `• Area • Middle • Leaf`. */
function joinSteps(entries: readonly Entry[], passage: Written, taxonomy: Taxonomy): Entry[] {
  const joined: Entry[] = [];
  let path: Entry | undefined;
  for (const entry of entries) {
    const [from, to] = [path?.span.end ?? 0, entry.span.start].map((at) => at - passage.span.start);
    const isStep = entry.labels.length === 1 && passage.text.slice(from, to).trim() === "•";
    const labels = [...(path?.labels ?? []), ...entry.labels];
    const concept = path && isStep && find(taxonomy, labels);
    if (path && concept) {
      path = { ...entry, concept, labels, span: { ...path.span, end: entry.span.end } };
      joined.pop();
    } else path = entry.concept?.depth === 1 ? entry : undefined;
    joined.push(path ?? entry);
  }
  return joined;
}

/** Where a line or a comma alone stands before the next `Area →`, or a comma before an area alone. */
function areaBreak({ areas }: Taxonomy): RegExp {
  const area = areas.map(({ label }) => label).join("|");
  const next = ` {0,8}(?:${area}) {0,8}`;
  return new RegExp(`[\\n,](?=${next}(?:${ARROW.source}))|,(?=${next}(?:,|$))`, "gi");
}

const find = (taxonomy: Taxonomy, labels: readonly Written[]): Concept | undefined =>
  byLabels(
    taxonomy,
    labels.map(({ text }) => text.replace(STATED_WEIGHT, "")),
  )[0];

function isOtherArea(label: Written, area: Written, taxonomy: Taxonomy): boolean {
  return !find(taxonomy, [area, label]) && find(taxonomy, [label])?.depth === 1;
}

/** Labels hold commas, so a comma separates two leaves only if both are real. */
function leavesOf(text: Written, above: readonly Written[], taxonomy: Taxonomy): Written[] {
  if (!text.text.includes(",")) return [text];
  const isLeaf = (leaf: string): boolean => !!find(taxonomy, [...above, { ...text, text: leaf }]);
  const leaves = commaList(text, isLeaf);
  return leaves.every((leaf) => isLeaf(leaf.text)) ? leaves : [text];
}

function entryOf(above: readonly Written[], leaf: Written, taxonomy: Taxonomy): Entry {
  const stated = STATED_WEIGHT.exec(leaf.text);
  const labels = [...above, stated ? trim(slice(leaf, 0, stated.index)) : leaf].map(asLabel);
  const entry = { span: leaf.span, concept: find(taxonomy, labels), labels, descriptors: [] };
  if (!stated?.[1]) return entry;
  return { ...entry, weight: slice(leaf, stated.index + 1, stated.index + 1 + stated[1].length) };
}

/** `Area, Leaf` as ACM prints it, or the whole path where that would name two concepts. */
export const pathOf = memoizeWeakly((concept: Concept): readonly string[] => {
  const area = areaOf(concept);
  const key = labelKey(concept.label);
  const isAmbiguous = subtree(area).some(
    (other) => other !== concept && labelKey(other.label) === key,
  );
  const steps = isAmbiguous ? lineage(concept) : [...new Set([area, concept])];
  return steps.map(({ label }) => label);
});

/** Joins paths into one `Area → Leaf; Leaf` for each run of them under one area. */
export function groupPaths(paths: readonly (readonly string[])[], arrow = " → "): string[] {
  const groups: string[][] = [];
  for (const [at, path] of paths.entries()) {
    const before = paths[at - 1] ?? [];
    const follows = path.length === 2 && before.length === 2 && before[0] === path[0];
    if (follows) groups.at(-1)?.push(...path.slice(1));
    else groups.push([path.join(arrow)]);
  }
  return groups.map((group) => group.join("; "));
}
