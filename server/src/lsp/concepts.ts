import { schemes } from "../node/shipped.ts";
import { InputError } from "../input-error.ts";
import type { Assessment, Suggestion } from "../model/ranking.ts";
import type { Span } from "../paper/files.ts";
import type { Choice, Paper } from "../paper/paper.ts";
import { choiceOf, claimsOf, type Claim } from "../rules/claims.ts";
import { sampleEntries } from "../rules/samples.ts";
import { isDeclarable, lineage, type AcmScheme, type Concept } from "../taxonomy/taxonomy.ts";
import type { Chosen, Shown, Support } from "./protocol.ts";
import { touches } from "./workspace/ranges.ts";

/** A claim that names a real concept. */
export type Named = Claim & { readonly concept: Concept };

const isNamed = (claim: Claim): claim is Named => claim.concept !== undefined;

export function claimsAt(paper: Paper, span: Span): Named[] {
  return claimsOf(paper.declarations, schemes)
    .filter(isNamed)
    .filter(({ entries }) => entries.some((entry) => touches(entry.span, span)));
}

/** What the author has declared, which a template's sample is not. */
export function ownClaims(paper: Paper): Named[] {
  const sample = new Set(sampleEntries(paper));
  return claimsOf(paper.declarations, schemes)
    .filter(isNamed)
    .filter(({ entries }) => !entries.some((entry) => sample.has(entry)));
}

/** Each concept once, as it was first written. */
export function ownChoices(paper: Paper): Choice[] {
  const choices = new Map<Concept, Choice>();
  for (const { entry, concept } of ownClaims(paper)) {
    if (!choices.has(concept)) choices.set(concept, choiceOf(entry, concept));
  }
  return [...choices.values()];
}

/** The schemes that the user chooses in, the main one first. */
export function schemesOf({ dialect: { scheme, accepts } }: Paper): AcmScheme[] {
  return scheme === "ccs1998" && accepts.includes("terms") ? [scheme, "terms"] : [scheme];
}

export function labelOf({ scheme, id, label }: Concept): string {
  return scheme === "ccs1998" ? `${id} ${label}` : label;
}

export function toChosen({ concept, weight, descriptors }: Choice): Chosen {
  return { scheme: concept.scheme as AcmScheme, id: concept.id, weight, descriptors };
}

export function toShown(choice: Choice): Shown {
  const { concept } = choice;
  return {
    ...toChosen(choice),
    label: labelOf(concept),
    path: lineage(concept).slice(0, -1).map(labelOf),
    note: concept.note,
    hasChildren: concept.children.length > 0,
    declarable: isDeclarable(concept),
  };
}

/** The weight of a concept that is added without one. */
export const MEDIUM = 300;

export function fromChosen({ scheme, id, weight = MEDIUM, descriptors }: Chosen): Choice {
  const concept = schemes[scheme].get(id);
  if (!concept) throw new InputError(`${id} is not a concept of ${scheme}.`);
  return scheme === "ccs2012" ? { concept, weight } : { concept, descriptors };
}

export function without(all: readonly Chosen[], some: readonly Chosen[]): Chosen[] {
  return all.filter(({ id }) => !some.some((other) => other.id === id));
}

/** Below this probability, the words that count most for a concept are mere chance. */
const LEAST_EXPLAINED = 0.02;

export function supportOf({ probability, evidence }: Assessment | Suggestion): Support {
  return { probability, evidence: probability < LEAST_EXPLAINED ? [] : evidence };
}
