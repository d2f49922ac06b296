import { CATEGORY } from "../forms/category.ts";
import { TERMS } from "../forms/terms.ts";
import { beforeTitlePage } from "../write/place.ts";
import { has2012, with2012Commands, type ClassUse, type LatexClass } from "./latex-class.ts";

/** ACM's journal classes before acmart, which later took their names for its options. */
export function acmsmall(use: ClassUse): LatexClass | undefined {
  if (!/^acm(?:small|large|tog)/.test(use.name)) return undefined;
  const early = {
    writes: { ccs1998: [CATEGORY], terms: [TERMS] },
    place: beforeTitlePage,
    printer: "maketitle",
  } as const;
  if (!has2012(use)) return { ...early, scheme: "ccs1998", requires: ["ccs1998", "terms"] };
  return with2012Commands(early, use);
}
