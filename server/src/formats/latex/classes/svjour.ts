import { CRCLASS } from "../forms/free-text.ts";
import { afterKeywords } from "../write/place.ts";
import type { ClassUse, LatexClass } from "./latex-class.ts";

/** Springer's journals, few of which ask for codes. */
export function svjour({ name }: ClassUse): LatexClass | undefined {
  if (!name.startsWith("svjour")) return undefined;
  return { scheme: "ccs1998", requires: [], writes: { ccs1998: [CRCLASS] }, place: afterKeywords };
}
