import { OLD_CCSDESC } from "../forms/ccsdesc.ts";
import { XML } from "../forms/xml.ts";
import { inPreamble } from "../write/place.ts";
import type { ClassUse, LatexClass } from "./latex-class.ts";

/** The journal The Art, Science, and Engineering of Programming. */
export function programming({ name }: ClassUse): LatexClass | undefined {
  if (name !== "programming") return undefined;
  return {
    scheme: "ccs2012",
    requires: ["ccs2012"],
    needsXml: true,
    writes: { ccs2012: [XML, OLD_CCSDESC] },
    place: inPreamble,
    printer: "end{abstract}",
  };
}
