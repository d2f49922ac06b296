import type { Span } from "../paper/files.ts";
import type { Change, Defect, Entry, Paper } from "../paper/paper.ts";
import { displayName, type Concept } from "../taxonomy/taxonomy.ts";
import { choiceOf, meaningsOf, weightOf, WEIGHTS, type Claim } from "./claims.ts";
import type { Fix } from "./finding.ts";
import type { Report, Subject } from "./rule.ts";

// Each fix is made as a list, which is empty for a paper that cannot be edited.

export function fixOf(title: string, kind: Fix["kind"], edits: Fix["edits"] = []): Fix[] {
  return edits.length > 0 ? [{ title, kind, edits }] : [];
}

export const certainIf = (certain: boolean): Fix["kind"] => (certain ? "certain" : "candidate");

export function sourceOf(paper: Paper, { uri, start, end }: Span): string {
  return paper.sources.get(uri)?.slice(start, end) ?? "";
}

export function overlaps(a: Span, b: Span): boolean {
  return a.uri === b.uri && a.start < b.end && b.start < a.end;
}

export function revision(paper: Paper, title: string, kind: Fix["kind"], changes: Change[]): Fix[] {
  return fixOf(title, kind, paper.dialect.writer?.revise(changes));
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
function menuName(concept: Concept, all: readonly Concept[]): string {
  const name = displayName(concept);
  const shared = all.some((other) => other !== concept && displayName(other) === name);
  return `"${name}"${shared ? ` (under ${concept.parent?.label ?? ""})` : ""}`;
}

/** A fix for each concept, which puts it in the claim's place. Only a sole one can be certain. */
export function replacements(
  paper: Paper,
  { entries }: Claim,
  concepts: readonly Concept[],
  kind: Fix["kind"] = "candidate",
): Fix[] {
  const distinct = [...new Set(concepts)];
  // Rewriting an entry would lose a weight that is no number, which bad-weight is to settle.
  const sure = distinct.length === 1 && entries.every((entry) => weightOf(entry) > 0);
  return distinct.flatMap((concept) =>
    revision(
      paper,
      `Change to ${menuName(concept, distinct)}`,
      sure ? kind : "candidate",
      entries.map((remove) => ({ remove, add: choiceOf(remove, concept) })),
    ),
  );
}

/** Whether writing the claim afresh keeps all that its entries say. */
function isSound({ concept, entries, entry }: Claim): boolean {
  return entries.every(
    (twin) =>
      twin.concept?.label === concept?.label &&
      weightOf(twin) === weightOf(entry) &&
      WEIGHTS.includes(weightOf(twin)),
  );
}

/**
 * Writes the whole 2012 declaration afresh from these claims. There is no such fix while one names
 * no concept, and there is one for each id where a printed label stands for several.
 */
export function rebuilding(
  { paper, schemes }: Subject,
  title: string,
  kind: Fix["kind"],
  claims: readonly Claim[],
): Fix[] {
  if (claims.length === 0 || claims.some(({ concept }) => !concept)) return [];
  const write = (settled?: Claim, meaning?: Concept): Fix["edits"] | undefined => {
    const choices = claims.flatMap((claim) => {
      const concept = claim === settled ? meaning : claim.concept;
      return concept ? choiceOf(claim.entry, concept) : [];
    });
    return paper.dialect.writer?.declare(["ccs2012"], choices);
  };
  const open = claims.find((claim) => meaningsOf(claim, schemes).length > 1);
  if (!open) return fixOf(title, claims.every(isSound) ? kind : "candidate", write());
  return meaningsOf(open, schemes).flatMap((meaning, _, all) =>
    fixOf(`${title}, with ${menuName(meaning, all)}`, "candidate", write(open, meaning)),
  );
}

/** A fault that the dialect found, with its repair. */
export function reportOf({ message, span, repair }: Defect): Report {
  return { message, span, fixes: repair ? fixOf(repair.title, "certain", repair.edits) : [] };
}
