import type { Span } from "../paper/files.ts";
import type { Entry, Paper } from "../paper/paper.ts";
import { bareKey } from "../taxonomy/lookup.ts";
import { labelKey } from "../taxonomy/lookup.ts";
import { lineage, type Concept } from "../taxonomy/taxonomy.ts";
import { labelsOf } from "./claims.ts";
import { sourceOf } from "./fixes.ts";

/** From an entry's first label to its last. */
export function labelSpan({ labels, span }: Entry): Span {
  const [first, last] = [labels[0]?.span, labels.at(-1)?.span];
  return first && last && first.start < last.end ? { ...first, end: last.end } : span;
}

/** Whether the entry is a `\ccsdesc` command, whose argument the class takes apart at one `~`. */
export function isCcsdesc(paper: Paper, entry: Entry): boolean {
  return sourceOf(paper, entry.span).startsWith("\\ccsdesc");
}

/**
 * ACM's spelling of each of the entry's labels, if they are the concept's own and, before that,
 * some of its ancestors'.
 */
export function spellingsOf(entry: Entry, concept: Concept): string[] | undefined {
  const keys = labelsOf(entry).map(labelKey);
  if (keys.pop() !== labelKey(concept.label)) return undefined;
  const spellings: string[] = [];
  for (const { label } of lineage(concept).slice(0, -1)) {
    if (labelKey(label) === keys[spellings.length]) spellings.push(label);
  }
  return spellings.length === keys.length ? [...spellings, concept.label] : undefined;
}

/**
 * How well an entry's labels match its 1998 code. They fit if they name some of the code's ancestors,
 * and then the code itself or one of its descriptors; anything may follow. They are `vague` if they
 * stop at an ancestor, and `misfiled` if they name the code under something that is not an ancestor.
 */
export function fitOf1998(entry: Entry, concept: Concept): "fits" | "vague" | "misfiled" | "other" {
  const labels = labelsOf(entry).map(bareKey).join("");
  if (labels === "") return "fits";
  const own = [concept, ...(concept.descriptors ?? [])].map(({ label }) => bareKey(label));
  const above = lineage(concept)
    .slice(0, -1)
    .map(({ label }) => bareKey(label));
  // One label may start another, as "Software" does "Software Engineering": the longest is meant.
  const keys = [...own, ...above].sort((a, b) => b.length - a.length);
  const descriptors = entry.descriptors.map(({ text }) => bareKey(text)).join("");
  let rest = labels + descriptors;
  for (let step = 0; step <= above.length; step++) {
    const key = keys.find((key) => rest.startsWith(key)) ?? "";
    if (own.includes(key)) return "fits";
    rest = rest.slice(key.length);
  }
  if (rest === descriptors) return "vague";
  return labels.endsWith(bareKey(concept.label)) ? "misfiled" : "other";
}
