import { badWeight } from "./certain/bad-weight.ts";
import { breaksBuild } from "./certain/breaks-build.ts";
import { duplicateBlock } from "./certain/duplicate-block.ts";
import { malformedXml } from "./certain/malformed-xml.ts";
import { missingCcs } from "./certain/missing-ccs.ts";
import { missingTerms } from "./certain/missing-terms.ts";
import { notPrinted } from "./certain/not-printed.ts";
import { pdfMismatch } from "./certain/pdf-mismatch.ts";
import { redundantConcept } from "./certain/redundant-concept.ts";
import { retiredCode } from "./certain/retired-code.ts";
import { rootOnly } from "./certain/root-only.ts";
import { templateSample } from "./certain/template-sample.ts";
import { unknownConcept } from "./certain/unknown-concept.ts";
import { unknownTerm } from "./certain/unknown-term.ts";
import { wrongLabel } from "./certain/wrong-label.ts";
import { wrongScheme } from "./certain/wrong-scheme.ts";
import { xmlMismatch } from "./certain/xml-mismatch.ts";
import { missingConcept } from "./opinions/missing-concept.ts";
import { moreSpecific } from "./opinions/more-specific.ts";
import { unlikelyConcept } from "./opinions/unlikely-concept.ts";
import type { Rule } from "./rule.ts";

/**
 * Every rule, in the order in which they run: problems of a whole declaration, then of one entry, then
 * opinions. A rule does not see what an earlier one has covered.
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
  pdfMismatch,
  missingConcept,
  unlikelyConcept,
  moreSpecific,
];
