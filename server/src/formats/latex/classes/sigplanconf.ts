import { CATEGORY } from "../forms/category.ts";
import { HEADED_TERMS } from "../forms/terms.ts";
import { afterAbstract } from "../write/place.ts";
import type { ClassUse, LatexClass } from "./latex-class.ts";

export function sigplanconf({ name }: ClassUse): LatexClass | undefined {
  if (!name.startsWith("sigplanconf")) return undefined;
  return {
    scheme: "ccs1998",
    // Its template says that General Terms may be left out.
    requires: ["ccs1998"],
    writes: { ccs1998: [CATEGORY], terms: [HEADED_TERMS] },
    place: afterAbstract,
  };
}
