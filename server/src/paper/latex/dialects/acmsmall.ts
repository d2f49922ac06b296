import { CATEGORY } from "../forms/category.ts";
import { OLD_CCSDESC } from "../forms/ccsdesc.ts";
import { TERMS } from "../forms/terms.ts";
import { XML } from "../forms/xml.ts";
import { beforeTitlePage } from "../place.ts";
import { has2012, schemeInUse, type ClassUse, type LatexClass } from "./latex-class.ts";

/** ACM's journal classes before acmart, which later took their names for its options. */
export function acmsmall(use: ClassUse): LatexClass | undefined {
  if (!/^acm(?:small|large|tog)/.test(use.name)) return undefined;
  const early = {
    writes: { ccs1998: [CATEGORY], terms: [TERMS] },
    place: beforeTitlePage,
    printer: "maketitle",
  } as const;
  if (!has2012(use)) return { ...early, scheme: "ccs1998", requires: ["ccs1998", "terms"] };
  const scheme = schemeInUse(use);
  return {
    ...early,
    scheme,
    requires: [scheme],
    needsXml: true,
    writes: { ccs2012: [XML, OLD_CCSDESC], ...early.writes },
  };
}
