import { CATEGORY } from "../forms/category.ts";
import { OLD_CCSDESC } from "../forms/ccsdesc.ts";
import { TERMS } from "../forms/terms.ts";
import { XML } from "../forms/xml.ts";
import { afterAbstract } from "../place.ts";
import { has2012, schemeInUse, type ClassUse, type LatexClass } from "./latex-class.ts";

/** With no sign of a late copy it gets `\category`, which compiles under every one. */
export function sigchi(use: ClassUse): LatexClass | undefined {
  if (!/^(?:sigchi|chi-ext)/.test(use.name)) return undefined;
  const early = { writes: { ccs1998: [CATEGORY], terms: [TERMS] }, place: afterAbstract };
  if (!has2012(use)) return { ...early, scheme: "ccs1998", requires: ["ccs1998"] };
  const scheme = schemeInUse(use);
  return {
    ...early,
    scheme,
    requires: [scheme],
    needsXml: true,
    writes: { ccs2012: [XML, OLD_CCSDESC], ...early.writes },
    printer: "printccsdesc",
  };
}
