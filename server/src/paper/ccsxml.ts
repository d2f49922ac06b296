import { areaOf, type Concept } from "../taxonomy/taxonomy.ts";
import { DEFAULT_WEIGHT, type Choice } from "./paper.ts";

/** `Area~Leaf`, however deep the concept is: how the XML and `\ccsdesc` name it. */
export function conceptDesc(concept: Concept): string {
  return concept.parent ? `${areaOf(concept).label}~${concept.label}` : concept.label;
}

/** One `concept` element. No 2012 label holds a character that XML would escape. */
export function conceptXml({ concept, weight = DEFAULT_WEIGHT }: Choice, indent = ""): string {
  return [
    "<concept>",
    `${indent}<concept_id>${concept.id}</concept_id>`,
    `${indent}<concept_desc>${conceptDesc(concept)}</concept_desc>`,
    `${indent}<concept_significance>${weight}</concept_significance>`,
    "</concept>",
  ].join("\n");
}

/** The `ccs2012` element, as ACM's submission forms take it and a `CCSXML` environment holds it. */
export function ccsXml(choices: readonly Choice[]): string {
  return ["<ccs2012>", ...choices.map((choice) => conceptXml(choice)), "</ccs2012>"].join("\n");
}
