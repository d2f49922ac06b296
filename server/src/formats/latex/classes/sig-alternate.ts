import { CATEGORY } from "../forms/category.ts";
import { TERMS } from "../forms/terms.ts";
import { afterAbstract } from "../write/place.ts";
import { has2012, with2012Commands, type ClassUse, type LatexClass } from "./latex-class.ts";

/** ACM's proceedings classes before acmart. */
export function sigAlternate(use: ClassUse): LatexClass | undefined {
  if (!/^(?:sig-?alt|acm_proc_article)/.test(use.name)) return undefined;
  const early = { writes: { ccs1998: [CATEGORY] }, place: afterAbstract };
  // The class of May 2015 is also found under the old name. Its file, or `\printccsdesc`, shows that.
  const isFrom2015 =
    use.source === undefined
      ? use.name.includes("2015") || (has2012(use) && use.document.first("printccsdesc"))
      : has2012(use);
  if (isFrom2015)
    return {
      ...with2012Commands(early, use),
      scheme: "ccs2012",
      ignores: [TERMS],
      printCommand: "printccsdesc",
    };
  const writes = { ...early.writes, terms: [TERMS] };
  return { ...early, writes, scheme: "ccs1998", requires: ["ccs1998", "terms"] };
}
