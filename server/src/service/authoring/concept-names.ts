/** From the name that a user gives a concept to that concept, and back. */
import { ARROW } from "../../formats/prose/paths.ts";
import { InputError } from "../../input-error.ts";
import type { Choice } from "../../paper/paper.ts";
import { nameOf, quote, SCHEME_NAMES } from "../../rules/wording.ts";
import { convertAll } from "../../taxonomy/crosswalk.ts";
import { byLabels, descriptorNamed, labelKey, resolve } from "../../taxonomy/lookup.ts";
import { nearest } from "../../taxonomy/nearest.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import {
  isDeclarable,
  SCHEMES,
  type AcmScheme,
  type Concept,
  type Taxonomy,
} from "../../taxonomy/taxonomy.ts";
import type { Host } from "../ports.ts";
import { toItem } from "./concepts.ts";
import type { ConceptItem } from "./types.ts";

const NEAREST = 3;

/** A name that does not stand for one concept. Its message leads on to the candidates. */
export class UnresolvedName extends InputError {
  readonly candidates: readonly ConceptItem[];

  constructor(message: string, candidates: readonly Choice[]) {
    super(message);
    this.candidates = candidates.map((choice) => toItem(choice));
  }
}

export function labelsIn(name: string): string[] {
  return name.split(ARROW).filter(labelKey);
}

function namedIn(taxonomy: Taxonomy, name: string): Choice[] {
  const [, code, written] = /^\s*([A-K][.\dm]*)\/(.+)$/i.exec(name) ?? [];
  const labels = labelsIn(name);
  const found = [...new Set([...resolve(taxonomy, code ?? name), ...byLabels(taxonomy, labels)])];
  // A whole path is exact, even if a longer path has the same labels in it.
  const whole = found.filter(({ depth }) => labels.length > 1 && depth === labels.length);
  const concepts = (whole.length > 0 ? whole : found).map((concept): Choice => {
    const descriptors = written?.split(/\s*;\s*/);
    return {
      concept,
      descriptors: descriptors?.map((it) => descriptorNamed(concept, it)?.label ?? it),
    };
  });
  if (concepts.length > 0) return concepts;
  return taxonomy.concepts.flatMap((concept) => {
    const descriptor = descriptorNamed(concept, name);
    return descriptor && !descriptor.retired ? { concept, descriptors: [descriptor.label] } : [];
  });
}

/** All that a label, a path, an id, a code, a `code/descriptor` or a descriptor may stand for. */
export function conceptsNamed(
  schemes: Schemes,
  among: readonly AcmScheme[],
  name: string,
): Choice[] {
  const all = among.flatMap((scheme) => namedIn(schemes[scheme], name));
  // A General Term has no other name, and a category of the same label has its code.
  const terms = all.filter(({ concept }) => concept.scheme === "terms");
  return terms.length > 0 && !among.includes("ccs2012") ? terms : all;
}

export function ambiguous(name: string, candidates: readonly Choice[]): UnresolvedName {
  const message = `${quote(name)} stands for ${candidates.length} concepts. Give the id or the whole path of one:`;
  return new UnresolvedName(message, candidates);
}

function unknown(schemes: Schemes, scheme: AcmScheme, name: string): InputError {
  const problem = `${quote(name)} is not one of the ${SCHEME_NAMES[scheme]}.`;
  const [other] = conceptsNamed(schemes, SCHEMES, name);
  const counterparts = other && scheme !== "terms" ? convertAll([other], scheme, schemes) : [];
  const spelt = nearest(schemes[scheme], labelsIn(name), NEAREST).map((concept) => ({ concept }));
  const near = counterparts.length > 0 ? counterparts : spelt;
  return near.length > 0
    ? new UnresolvedName(`${problem} The nearest:`, near)
    : new InputError(`${problem} Find one with ccs-lens search.`);
}

function notDeclarable(schemes: Schemes, concept: Concept): InputError {
  const { retired, successors = [], children } = concept;
  const instead = retired ? successors.flatMap((id) => schemes.ccs1998.get(id) ?? []) : children;
  const problem = `${nameOf(concept)} is ${retired ? "retired" : "a whole area"}.`;
  const candidates = instead.filter(isDeclarable).map((it) => ({ concept: it }));
  return candidates.length > 0
    ? new UnresolvedName(`${problem} Choose one of these, or a concept below it:`, candidates)
    : new InputError(`${problem} Find another with ccs-lens search.`);
}

/**
 * The one concept that a name stands for, in these schemes. Throws an `InputError` if there is none
 * that a paper may declare, or several. Where it can list candidates, that is an `UnresolvedName`.
 */
export function resolveConcept(
  { models: { schemes } }: Host,
  name: string,
  among: readonly AcmScheme[] = ["ccs2012"],
): ConceptItem {
  const named = conceptsNamed(schemes, among, name);
  const [first] = named;
  if (!first) throw unknown(schemes, among[0] ?? "ccs2012", name);
  const usable = named.filter(({ concept }) => isDeclarable(concept));
  const [only, another] = usable;
  if (!only) throw notDeclarable(schemes, first.concept);
  if (another) throw ambiguous(name, usable);
  return toItem(only);
}

/** The shortest name that stands for this choice alone: its label, or else its id. */
export function shortName(schemes: Schemes, { concept, descriptors = [] }: Choice): string {
  if (concept.scheme === "ccs2012")
    return conceptsNamed(schemes, ["ccs2012"], concept.label).length === 1
      ? concept.label
      : concept.id;
  return descriptors.length > 0 ? `${concept.id}/${descriptors.join("; ")}` : concept.id;
}
