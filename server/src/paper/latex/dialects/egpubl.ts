import { CCSCAT } from "../forms/category.ts";
import { OLD_CCSDESC } from "../forms/ccsdesc.ts";
import { XML } from "../forms/xml.ts";
import { endOfAbstract } from "../place.ts";
import { has2012, schemeInUse, type ClassUse, type LatexClass } from "./latex-class.ts";

/** Each event has a package with its year, such as `eg2014`. Those before 2017 came with `\CCScat`. */
const EARLY_EVENT = /^[a-z]+20(?:0\d|1[0-6])[a-z]*$/i;

/** Eurographics. */
export function egpubl(use: ClassUse): LatexClass | undefined {
  if (!use.name.startsWith("egpubl")) return undefined;
  const late = has2012(use) ?? ![...use.document.packages].some((name) => EARLY_EVENT.test(name));
  const scheme = late ? schemeInUse(use) : "ccs1998";
  const early = { scheme, requires: [scheme], writes: { ccs1998: [CCSCAT] }, place: endOfAbstract };
  if (!late) return early;
  return {
    ...early,
    needsXml: true,
    writes: { ccs2012: [XML, OLD_CCSDESC], ...early.writes },
    printer: "printccsdesc",
  };
}
