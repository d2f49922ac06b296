import { CATEGORY } from "../forms/category.ts";
import { OLD_CCSDESC } from "../forms/ccsdesc.ts";
import { TERMS } from "../forms/terms.ts";
import { XML } from "../forms/xml.ts";
import { afterAbstract } from "../write/place.ts";
import { has2012, schemeInUse, type ClassUse, type LatexClass } from "./latex-class.ts";

/** ACM's proceedings classes before acmart. */
export function sigAlternate(use: ClassUse): LatexClass | undefined {
  if (!/^(?:sig-?alt|acm_proc_article)/.test(use.name)) return undefined;
  // The class of May 2015 also goes by the old name. A paper that prints with it has such a copy.
  const renamed = has2012(use) && (use.source !== undefined || use.document.first("printccsdesc"));
  if (!(use.name.includes("2015") && has2012(use) !== false) && !renamed) {
    return {
      scheme: "ccs1998",
      requires: ["ccs1998", "terms"],
      writes: { ccs1998: [CATEGORY], terms: [TERMS] },
      place: afterAbstract,
    };
  }
  return {
    scheme: "ccs2012",
    requires: [schemeInUse(use)],
    needsXml: true,
    writes: { ccs2012: [XML, OLD_CCSDESC], ccs1998: [CATEGORY] },
    ignores: [TERMS],
    place: afterAbstract,
    printer: "printccsdesc",
  };
}
