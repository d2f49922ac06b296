import { CATEGORY } from "../forms/category.ts";
import { TERMS } from "../forms/terms.ts";
import { afterAbstract } from "../write/place.ts";
import { has2012, with2012Commands, type ClassUse, type LatexClass } from "./latex-class.ts";

/** Unless the class or the paper has the 2012 commands, it gets `\category`, which always compiles. */
export function sigchi(use: ClassUse): LatexClass | undefined {
  if (!/^(?:sigchi|chi-ext)/.test(use.name)) return undefined;
  const early = { writes: { ccs1998: [CATEGORY], terms: [TERMS] }, place: afterAbstract };
  if (!has2012(use)) return { ...early, scheme: "ccs1998", requires: ["ccs1998"] };
  return { ...with2012Commands(early, use), printCommand: "printccsdesc" };
}
