import type { Span } from "../paper/files.ts";
import type { Change, Defect, Entry, Paper } from "../paper/paper.ts";
import { planRevise, type EditPlan } from "../paper/plan.ts";
import { displayName, type Concept } from "../taxonomy/taxonomy.ts";
import { choiceLike, weightOf, type Claim } from "./claims.ts";
import type { Fix } from "./finding.ts";
import type { Report } from "./rule.ts";

// Each fix is made as a list, which is empty for a paper that cannot be edited.

export function fixOf(title: string, kind: Fix["kind"], plan: Partial<EditPlan>): Fix[] {
  const { edits = [], changes = [] } = plan;
  return edits.length > 0 ? [{ title, kind, edits, changes }] : [];
}

export const certainIf = (certain: boolean): Fix["kind"] => (certain ? "certain" : "candidate");

export function sourceOf(paper: Paper, { uri, start, end }: Span): string {
  return paper.sources.get(uri)?.slice(start, end) ?? "";
}

export function overlaps(a: Span, b: Span): boolean {
  return a.uri === b.uri && a.start < b.end && b.start < a.end;
}

export function revision(paper: Paper, title: string, kind: Fix["kind"], changes: Change[]): Fix[] {
  return fixOf(title, kind, planRevise(paper, changes));
}

export function removal(
  paper: Paper,
  title: string,
  kind: Fix["kind"],
  entries: readonly Entry[],
): Fix[] {
  const changes = entries.map((remove) => ({ remove }));
  return revision(paper, title, kind, changes);
}

/** The names of concepts in a menu: with the parent's label where two would read the same. */
export function menuName(concept: Concept, all: readonly Concept[]): string {
  const name = displayName(concept);
  const shared = all.some((other) => other !== concept && displayName(other) === name);
  return `"${name}"${shared ? ` (under ${concept.parent?.label ?? ""})` : ""}`;
}

/** A fix for each concept, which puts it in the claim's place. It can be certain only if it is the only one. */
export function replacements(
  paper: Paper,
  { entries }: Claim,
  concepts: readonly Concept[],
  kind: Fix["kind"] = "candidate",
): Fix[] {
  const distinct = [...new Set(concepts)];
  // Rewriting an entry would lose a weight that is not a number, which is left to bad-weight.
  const sure = distinct.length === 1 && entries.every((entry) => weightOf(entry) > 0);
  return distinct.flatMap((concept) =>
    revision(
      paper,
      `Change to ${menuName(concept, distinct)}`,
      sure ? kind : "candidate",
      entries.map((remove) => ({ remove, add: choiceLike(remove, concept) })),
    ),
  );
}

/** A problem that the reader found, with its repair. */
export function reportOf({ message, span, repair }: Defect, kind: Fix["kind"] = "certain"): Report {
  return { message, span, fixes: repair ? fixOf(repair.title, kind, repair) : [] };
}
