import { InputError } from "../../input-error.ts";
import type { Assessment, Suggestion } from "../../model/ranking.ts";
import { declared } from "../../paper/declared.ts";
import { touches, type Span } from "../../paper/files.ts";
import { DEFAULT_WEIGHT, type Choice, type Entry, type Paper } from "../../paper/paper.ts";
import { choiceLike, claimsOf, MEDIUM, type Claim } from "../../rules/claims.ts";
import type { Rankings } from "../../rules/rule.ts";
import { fittingConcept, isPlaceholder, sampleEntries } from "../../rules/samples.ts";
import { SCHEME_NAMES } from "../../rules/wording.ts";
import {
  isDeclarable,
  lineage,
  SCHEMES,
  type AcmScheme,
  type Concept,
} from "../../taxonomy/taxonomy.ts";
import { feedbackId, matches, type Verdict } from "../feedback.ts";
import type { Host } from "../ports.ts";
import { rankings, type Draft } from "./draft.ts";
import type { ConceptItem, ConceptRef, Support } from "./types.ts";

/** Below this probability, the evidence for a concept is noise. */
const LEAST_EXPLAINED = 0.02;

/** A claim that names a real concept. */
export type ResolvedClaim = Claim & { readonly concept: Concept };

function resolvedClaims({ models }: Host, paper: Paper): ResolvedClaim[] {
  const claims = claimsOf(paper.declarations, models.schemes);
  return claims.filter((claim): claim is ResolvedClaim => claim.concept !== undefined);
}

export function claimsAt(host: Host, paper: Paper, span: Span): ResolvedClaim[] {
  return resolvedClaims(host, paper).filter(({ entries }) =>
    entries.some((entry) => touches(entry.span, span)),
  );
}

/** The entries that came with a template. A sample that the paper supports counts as the author's. */
export function sampleOf(host: Host, draft: Draft, ranked?: Rankings): Entry[] {
  const { paper } = draft;
  const sample = sampleEntries(paper);
  if (sample.every(isPlaceholder)) return sample;
  const fits = fittingConcept(sample, paper, ranked ?? rankings(host, draft, schemesOf(paper)));
  return fits ? sample.filter(isPlaceholder) : sample;
}

/** What the author has declared. A template's sample does not count. */
export function ownClaims(host: Host, draft: Draft, ranked?: Rankings): ResolvedClaim[] {
  const sample = new Set(sampleOf(host, draft, ranked));
  return resolvedClaims(host, draft.paper).filter(
    ({ entries }) => !entries.some((it) => sample.has(it)),
  );
}

/** Each concept once, as it was first written. */
export function ownChoices(host: Host, draft: Draft, ranked?: Rankings): Choice[] {
  const choices = new Map<Concept, Choice>();
  for (const { entry, concept } of ownClaims(host, draft, ranked)) {
    if (!choices.has(concept)) choices.set(concept, choiceLike(entry, concept));
  }
  return [...choices.values()];
}

/** As `ownChoices`, but as the page shows them: without what only the XML has. */
export function printedChoices(host: Host, draft: Draft): Choice[] {
  const sample = new Set(sampleOf(host, draft));
  const declarations = draft.paper.declarations.map((declaration) => ({
    ...declaration,
    entries: declaration.entries.filter((entry) => !sample.has(entry)),
  }));
  return SCHEMES.flatMap((scheme) => declared({ declarations }, scheme)).map((choice) => ({
    weight: DEFAULT_WEIGHT,
    ...choice,
  }));
}

/** The concepts that the user chose to keep, or never to have suggested, for this paper. */
export function chosenConcepts(host: Host, { paper }: Draft, verdict: Verdict): Concept[] {
  const entries = host.feedback.list().filter(matches({ paper: feedbackId(paper), verdict }));
  return entries.flatMap(
    ({ scheme, concept }) =>
      (scheme !== "custom" && host.models.schemes[scheme].get(concept)) || [],
  );
}

/** The schemes that the user chooses in, the main one first. */
export function schemesOf({ dialect: { scheme, accepts } }: Paper): AcmScheme[] {
  return scheme === "ccs1998" && accepts.includes("terms") ? [scheme, "terms"] : [scheme];
}

export function labelOf({ scheme, id, label }: Concept): string {
  return scheme === "ccs1998" ? `${id} ${label}` : label;
}

export function toRef({ concept, weight, descriptors }: Choice): ConceptRef {
  return { scheme: concept.scheme as AcmScheme, id: concept.id, weight, descriptors };
}

export function fromRef({ models }: Host, ref: ConceptRef): Choice {
  const { scheme, id, weight = MEDIUM, descriptors } = ref;
  const concept = models.schemes[scheme].get(id);
  if (!concept) throw new InputError(`"${id}" is not one of the ${SCHEME_NAMES[scheme]}.`);
  return scheme === "ccs2012" ? { concept, weight } : { concept, descriptors };
}

export function without(all: readonly ConceptRef[], some: readonly ConceptRef[]): ConceptRef[] {
  return all.filter(({ id }) => !some.some((other) => other.id === id));
}

export function supportOf({ probability, evidence }: Assessment | Suggestion): Support {
  return { probability, evidence: probability < LEAST_EXPLAINED ? [] : evidence };
}

/** It has a `support` if one of the `scores` is about it. */
export function toItem(
  choice: Choice,
  scores: readonly (Assessment | Suggestion)[] = [],
): ConceptItem {
  const { concept } = choice;
  const score = scores.find(({ id }) => id === concept.id);
  return {
    ...toRef(choice),
    label: labelOf(concept),
    path: lineage(concept).slice(0, -1).map(labelOf),
    note: concept.note,
    allDescriptors: concept.descriptors
      ?.filter(({ retired }) => !retired)
      .map(({ label }) => label),
    hasChildren: concept.children.length > 0,
    declarable: isDeclarable(concept),
    support: score && supportOf(score),
  };
}
