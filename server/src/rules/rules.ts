import { badWeight } from "./faults/bad-weight.ts";
import { breaksBuild } from "./faults/breaks-build.ts";
import { duplicateBlock } from "./faults/duplicate-block.ts";
import { malformedXml } from "./faults/malformed-xml.ts";
import { missingCcs } from "./faults/missing-ccs.ts";
import { missingTerms } from "./faults/missing-terms.ts";
import { notPrinted } from "./faults/not-printed.ts";
import { redundantConcept } from "./faults/redundant-concept.ts";
import { retiredCode } from "./faults/retired-code.ts";
import { rootOnly } from "./faults/root-only.ts";
import { templateSample } from "./faults/template-sample.ts";
import { unknownConcept } from "./faults/unknown-concept.ts";
import { unknownTerm } from "./faults/unknown-term.ts";
import { wrongLabel } from "./faults/wrong-label.ts";
import { wrongScheme } from "./faults/wrong-scheme.ts";
import { xmlMismatch } from "./faults/xml-mismatch.ts";
import { missingConcept } from "./opinions/missing-concept.ts";
import { moreSpecific } from "./opinions/more-specific.ts";
import { unlikelyConcept } from "./opinions/unlikely-concept.ts";
import type { Rule } from "./rule.ts";

/**
 * Every rule, in the order in which they run: faults of a whole declaration, then of one entry, then
 * opinions. A rule does not see what an earlier one has accounted for.
 */
export const RULES: readonly Rule[] = [
  templateSample,
  wrongScheme,
  malformedXml,
  duplicateBlock,
  breaksBuild,
  notPrinted,
  missingCcs,
  missingTerms,
  xmlMismatch,
  badWeight,
  unknownConcept,
  unknownTerm,
  wrongLabel,
  retiredCode,
  redundantConcept,
  rootOnly,
  missingConcept,
  unlikelyConcept,
  moreSpecific,
];
