import { CCSCAT_LIST, CCSCAT_TWELVE } from "../forms/category-lists.ts";
import { beforeTitlePage } from "../write/place.ts";
import { defines, type ClassUse, type LatexClass } from "./latex-class.ts";

/** IEEE's visualization conferences. They print concepts as "Index Terms", and do not ask for them. */
export function vgtc({ name, source, document }: ClassUse): LatexClass | undefined {
  if (!name.startsWith("vgtc")) return undefined;
  const has2012 = source === undefined || defines(source, "CCScatTwelve");
  const uses1998 = document.first("CCScat") && !document.first("CCScatTwelve");
  return {
    scheme: has2012 && !uses1998 ? "ccs2012" : "ccs1998",
    requires: [],
    writes: { ...(has2012 && { ccs2012: [CCSCAT_TWELVE] }), ccs1998: [CCSCAT_LIST] },
    place: beforeTitlePage,
    printer: "maketitle",
  };
}
