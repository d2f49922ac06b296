import { InputError } from "../../input-error.ts";
import type { Edit } from "../../paper/edit.ts";
import type { Change, Choice, Entry } from "../../paper/paper.ts";
import { planDeclare, planRevise, type EditPlan } from "../../paper/plan.ts";
import { choiceLike, claimsOf } from "../../rules/claims.ts";
import { labelKey } from "../../taxonomy/lookup.ts";
import type { Host } from "../ports.ts";
import {
  fromRef,
  ownChoices,
  ownClaims,
  sampleOf,
  schemesOf,
  toRef,
  without,
  type ResolvedClaim,
} from "./concepts.ts";
import type { Draft } from "./draft.ts";
import { checkEdits } from "./findings.ts";
import { overview } from "./overview.ts";
import type { ConceptChange, ConceptRef } from "./types.ts";

/** A change of a paper's concepts that passed the guard. Nothing is written: the caller applies the edits. */
export interface ConceptEdit {
  readonly edits: readonly Edit[];
}

export function declaredConcepts(host: Host, draft: Draft): ConceptRef[] {
  return ownChoices(host, draft).map(toRef);
}

/** Makes the paper declare exactly these concepts. Of its unknown entries, those in `unwanted` go. */
export async function declareConcepts(
  host: Host,
  draft: Draft,
  after: readonly ConceptRef[],
  unwanted: readonly Entry[] = [],
): Promise<ConceptEdit> {
  const choices = after.map((ref) => fromRef(host, ref));
  const { edits, refusal } = await checkEdits(host, draft, planFor(host, draft, choices, unwanted));
  if (refusal) throw new InputError(refusal);
  return { edits };
}

export function changeConcepts(
  host: Host,
  draft: Draft,
  { set = [], remove = [] }: ConceptChange,
): Promise<ConceptEdit> {
  const kept = without(declaredConcepts(host, draft), [...set, ...remove]);
  return declareConcepts(host, draft, [...kept, ...set]);
}

/** A concept that is declared already keeps its weight. */
export function addConcepts(
  host: Host,
  draft: Draft,
  added: readonly ConceptRef[],
): Promise<ConceptEdit> {
  return changeConcepts(host, draft, { set: without(added, declaredConcepts(host, draft)) });
}

export function removeConcepts(
  host: Host,
  draft: Draft,
  remove: readonly ConceptRef[],
): Promise<ConceptEdit> {
  return changeConcepts(host, draft, { remove });
}

/** It changes nothing in a paper that has concepts. */
export async function insertRecommended(host: Host, draft: Draft): Promise<ConceptEdit> {
  const { declared, suggested, abstention } = overview(host, draft);
  if (declared.some(({ scheme }) => scheme === draft.paper.dialect.scheme)) {
    return { edits: [] };
  }
  const recommended = suggested.filter((concept) => concept.recommended);
  if (recommended.length === 0) throw new InputError(abstention ?? "No concept is recommended.");
  return addConcepts(host, draft, recommended);
}

/**
 * The edits also remove a template's sample. An entry that stays keeps its bytes, and one that names
 * no concept is left for its quick fix, unless it is `unwanted`.
 */
function planFor(
  host: Host,
  draft: Draft,
  choices: readonly Choice[],
  unwanted: readonly Entry[],
): EditPlan {
  const { paper } = draft;
  if (!paper.dialect.writer) throw new InputError("This document has no place for CCS concepts.");
  const own = ownClaims(host, draft);
  const sample = sampleOf(host, draft);
  const byRelevance = choices.toSorted((a, b) => (b.weight ?? 0) - (a.weight ?? 0));
  const claims = claimsOf(paper.declarations, host.models.schemes);
  if (claims.every(({ entry }) => sample.includes(entry))) {
    const sampled = paper.declarations.map(({ scheme }) => scheme);
    return planDeclare(paper, [...new Set([...schemesOf(paper), ...sampled])], byRelevance);
  }
  const changes: Change[] = [...new Set([...sample, ...unwanted])].map((remove) => ({ remove }));
  for (const claim of own) {
    const add = choices.find((choice) => choice.concept === claim.concept);
    if (!add || differs(add, claim, own))
      changes.push(...claim.entries.map((remove) => ({ remove, add })));
  }
  const fresh = byRelevance.filter(({ concept }) => !own.some((it) => it.concept === concept));
  return planRevise(paper, [...changes, ...fresh.map((add) => ({ add }))]);
}

/** Whether a choice has another weight than its claim, or a descriptor that the paper lacks. */
function differs(choice: Choice, claim: ResolvedClaim, own: readonly ResolvedClaim[]): boolean {
  const { concept, weight, descriptors = [] } = choice;
  if (weight !== undefined) return weight !== choiceLike(claim.entry, concept).weight;
  const same = own.filter((it) => it.concept === concept);
  const written = same.flatMap(({ entry }) => entry.descriptors.map(({ text }) => labelKey(text)));
  return claim === same[0] && descriptors.some((it) => !written.includes(labelKey(it)));
}
