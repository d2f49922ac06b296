import { freeText } from "../forms/free-text.ts";
import { afterKeywords } from "../place.ts";
import type { ClassUse, LatexClass } from "./latex-class.ts";

/** `\CRclass{D.2.4 \and F.3.1}`. Its neighbour `\subclass` holds MSC codes. */
const CRCLASS = freeText("CRclass", "ccs1998", " \\and ", ({ concept }) => concept.id);

/** Springer's journals, few of which ask for codes. */
export function svjour({ name }: ClassUse): LatexClass | undefined {
  if (!name.startsWith("svjour")) return undefined;
  return { scheme: "ccs1998", requires: [], writes: { ccs1998: [CRCLASS] }, place: afterKeywords };
}
