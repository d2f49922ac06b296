import { byLabels } from "../../taxonomy/lookup.ts";
import type { Schemes } from "../../taxonomy/schemes.ts";
import type { AcmScheme, Taxonomy } from "../../taxonomy/taxonomy.ts";
import type { Choice, Entry, Written } from "../../paper/paper.ts";
import { CODE, readCategories, writeCategory } from "./categories.ts";
import { asLabel, pieces, slice } from "./passage.ts";
import { groupPaths, pathOf, readPaths } from "./paths.ts";

/** A real list of concepts has a few hundred characters. What lies past this is not read. */
const LONGEST_LIST = 20_000;

/**
 * Reads a list of concepts as a page prints it. The passage's text must be as long as its span, so
 * blank out any markup with spaces. A weight is read only if it is a number: `Leaf (300)`.
 */
export function readProse(scheme: AcmScheme, passage: Written, schemes: Schemes): Entry[] {
  const read = { ccs2012: readPaths, ccs1998: readCategories, terms: readTerms }[scheme];
  return read(slice(passage, 0, Math.min(passage.text.length, LONGEST_LIST)), schemes[scheme]);
}

/** The scheme that a list is written in, whatever its heading says. */
export function schemeOfProse(text: string, headed: AcmScheme): AcmScheme {
  if (headed === "terms") return headed;
  if (text.search(CODE) >= 0) return "ccs1998";
  return /→|->|rightarrow|•/.test(text) ? "ccs2012" : headed;
}

function readTerms(passage: Written, taxonomy: Taxonomy): Entry[] {
  return pieces(passage, /[,;•·]|\.(?=\s)|\band\b|\n {0,8}[-+*]\s/g).map((term) => ({
    span: term.span,
    concept: byLabels(taxonomy, [term.text])[0],
    labels: [asLabel(term)],
    descriptors: [],
  }));
}

/** Writes concepts of one scheme as plain text, with no weights. LaTeX passes its own arrow and dash. */
export function writeProse(
  choices: readonly Choice[],
  marks: { readonly arrow?: string; readonly dash?: string } = {},
): string {
  const concepts = choices.map(({ concept }) => concept);
  switch (concepts[0]?.scheme) {
    case "ccs2012":
      return groupPaths(concepts.map(pathOf), marks.arrow).join("; ");
    case "ccs1998":
      return choices.map((choice) => writeCategory(choice, marks.dash)).join("; ");
    default:
      return concepts.map(({ label }) => label).join(", ");
  }
}
