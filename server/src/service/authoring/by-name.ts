/** Adding and removing the concepts that a user names in words. */
import { InputError } from "../../input-error.ts";
import type { Edit } from "../../paper/edit.ts";
import { textsAfter } from "../../paper/guard.ts";
import { RELEVANCE, type Change, type Choice } from "../../paper/paper.ts";
import { planRevise } from "../../paper/plan.ts";
import { choiceLike, claimsOf, labelsOf, type Claim } from "../../rules/claims.ts";
import { asWritten, nameOf, quote } from "../../rules/wording.ts";
import { labelKey } from "../../taxonomy/lookup.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import { SCHEMES } from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import {
  ambiguous,
  conceptsNamed,
  labelsIn,
  resolveConcept,
  UnresolvedName,
} from "./concept-names.ts";
import { fromRef, sampleOf, schemesOf } from "./concepts.ts";
import { declareConcepts, declaredConcepts } from "./declare.ts";
import type { Draft } from "./draft.ts";
import { checkEdits } from "./findings.ts";
import type { ConceptRef } from "./types.ts";

/** Edits that passed the guard, and what they do, a line each. */
export interface DescribedEdits {
  readonly edits: readonly Edit[];
  readonly titles: readonly string[];
}

function described({ concept, weight, descriptors = [] }: Choice): string {
  const relevance = weight && `, ${RELEVANCE.get(weight) ?? "unknown"} relevance (${weight})`;
  const narrowed = descriptors.length > 0 && ` (${descriptors.join(", ")})`;
  return nameOf(concept) + (relevance || narrowed || "");
}

/** A concept that is already declared takes the weight, if one is given, and any new descriptor. */
export async function addNamed(
  host: Host,
  draft: Draft,
  names: readonly string[],
  weight?: number,
): Promise<DescribedEdits> {
  const before = new Map(declaredConcepts(host, draft).map((ref) => [ref.id, ref]));
  const after = new Map(before);
  for (const name of names) {
    const { scheme, id, descriptors = [] } = resolveConcept(host, name, schemesOf(draft.paper));
    const old = after.get(id);
    const all = [...new Set([...(old?.descriptors ?? []), ...descriptors])];
    after.set(id, { scheme, id, weight: weight ?? old?.weight, descriptors: all });
  }
  const isSame = (ref: ConceptRef): boolean => {
    const old = before.get(ref.id);
    return !!old && described(fromRef(host, old)) === described(fromRef(host, ref));
  };
  const changed = [...after.values()].filter((ref) => !isSame(ref));
  if (changed.length === 0) return { edits: [], titles: [] };
  const { edits } = await declareConcepts(host, draft, [...after.values()]);
  const { declarations } = await draft.reread(textsAfter(draft.paper, edits));
  const hasWeights = declarations.some(({ entries }) => entries.some((entry) => entry.weight));
  if (weight && !hasWeights) {
    throw new InputError("This paper lists its concepts without weights. Name no weight.");
  }
  const titles = changed.map((ref) => {
    const choice = { ...fromRef(host, ref), ...(!hasWeights && { weight: undefined }) };
    return `${before.has(ref.id) ? "Change to" : "Add"} ${described(choice)}`;
  });
  const hadSample = sampleOf(host, draft).length > 0;
  return { edits, titles: hadSample ? ["Remove the template's sample", ...titles] : titles };
}

/** An entry that names no concept answers to the label or the id that it is written with. */
function isWrittenAs({ concept, entries }: Claim, name: string): boolean {
  const key = labelKey(labelsIn(name).at(-1) ?? name);
  const written = entries.flatMap((entry) => [entry.id?.text ?? [], labelsOf(entry).slice(-1)]);
  return !concept && written.flat().some((text) => labelKey(text) === key);
}

/** Naming some of a category's descriptors takes away only those. */
function removalOf({ entries }: Claim, { concept, descriptors: named }: Choice): Change[] {
  const gone = new Set(named?.map(labelKey));
  return entries.flatMap((remove) => {
    const { descriptors: all = [] } = choiceLike(remove, concept);
    const descriptors = all.filter((it) => !gone.has(labelKey(it)));
    if (named && descriptors.length === all.length) return [];
    return named && descriptors.length > 0 ? { remove, add: { concept, descriptors } } : { remove };
  });
}

function removalNamed(
  schemes: Schemes,
  claims: readonly Claim[],
  name: string,
): { title: string; changes: Change[] } {
  const found = conceptsNamed(schemes, SCHEMES, name).flatMap((choice) => {
    const own = claims.filter(({ concept }) => concept === choice.concept);
    const changes = own.flatMap((claim) => removalOf(claim, choice));
    return changes.length > 0 ? { choice, changes } : [];
  });
  const [only, another] = found;
  if (another)
    throw ambiguous(
      name,
      found.map(({ choice }) => choice),
    );
  if (only) return { title: `Remove ${described(only.choice)}`, changes: only.changes };
  const unknown = claims.filter((claim) => isWrittenAs(claim, name));
  const changes = unknown.flatMap(({ entries }) => entries.map((remove) => ({ remove })));
  if (unknown[0]) return { title: `Remove ${asWritten(unknown[0].entry)}`, changes };
  const declared = claims.flatMap(({ concept }) => (concept ? { concept } : []));
  const problem = `The paper does not declare ${quote(name)}.`;
  throw declared.length > 0
    ? new UnresolvedName(`${problem} It declares:`, declared)
    : new InputError(problem);
}

/** A name is looked for among what the paper has: a template's sample and invented concepts too. */
export async function removeNamed(
  host: Host,
  draft: Draft,
  names: readonly string[],
): Promise<DescribedEdits> {
  const { schemes } = host.models;
  const claims = claimsOf(draft.paper.declarations, schemes);
  const removals = names.map((name) => removalNamed(schemes, claims, name));
  const changes = new Map<unknown, Change>();
  for (const change of removals.flatMap((it) => it.changes)) {
    const earlier = changes.get(change.remove);
    changes.set(change.remove, earlier ? both(earlier, change) : change);
  }
  const plan = planRevise(draft.paper, [...changes.values()]);
  const { edits, refusal } = await checkEdits(host, draft, plan);
  if (refusal) throw new InputError(refusal);
  return { edits, titles: [...new Set(removals.map(({ title }) => title))] };
}

/** Two removals from one entry leave the descriptors that both leave. */
function both({ remove, add }: Change, other: Change): Change {
  const descriptors = add?.descriptors?.filter((it) => other.add?.descriptors?.includes(it));
  return add && descriptors?.length ? { remove, add: { ...add, descriptors } } : { remove };
}
