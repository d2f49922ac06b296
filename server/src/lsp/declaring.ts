import { schemes } from "../node/shipped.ts";
import { InputError } from "../input-error.ts";
import type { Edit } from "../paper/edit.ts";
import type { Change, Choice, Paper, Writer } from "../paper/paper.ts";
import { claimsOf, weightOf } from "../rules/claims.ts";
import { sampleEntries } from "../rules/samples.ts";
import type { AcmScheme } from "../taxonomy/taxonomy.ts";
import { ownClaims, schemesOf } from "./concepts.ts";

function writerOf({ dialect }: Paper): Writer {
  if (!dialect.writer) throw new InputError("This document has no place for CCS concepts.");
  return dialect.writer;
}

/**
 * Afterwards the paper declares these concepts, and no template's sample. An entry that stays keeps
 * its bytes, and one that names no concept is left to its quick fix.
 */
export function declaring(paper: Paper, choices: readonly Choice[]): Edit[] {
  const own = ownClaims(paper);
  const sample = sampleEntries(paper);
  const byRelevance = choices.toSorted((a, b) => (b.weight ?? 0) - (a.weight ?? 0));
  const written = claimsOf(paper.declarations, schemes).filter(
    ({ entry }) => !sample.includes(entry),
  );
  if (written.length === 0) {
    const sampled = paper.declarations.map(({ scheme }) => scheme);
    const replaced = new Set<AcmScheme>([...schemesOf(paper), ...sampled]);
    return writerOf(paper).declare([...replaced], byRelevance);
  }
  const changes: Change[] = sample.map((remove) => ({ remove }));
  for (const { concept, entry, entries } of own) {
    const add = choices.find((choice) => choice.concept === concept);
    const same = add && (add.weight === undefined || add.weight === weightOf(entry));
    if (!same) changes.push(...entries.map((remove) => ({ remove, add })));
  }
  const fresh = byRelevance.filter(
    ({ concept }) => !own.some((claim) => claim.concept === concept),
  );
  return writerOf(paper).revise([...changes, ...fresh.map((add) => ({ add }))]);
}
