import { CCSCAT } from "../forms/category-lists.ts";
import { endOfAbstract } from "../write/place.ts";
import { has2012, with2012Commands, type ClassUse, type LatexClass } from "./latex-class.ts";

/** Each event has a package with its year, such as `eg2014`. Those before 2017 came with `\CCScat`. */
const EARLY_EVENT = /^[a-z]+20(?:0\d|1[0-6])[a-z]*$/i;

/** Eurographics. */
export function egpubl(use: ClassUse): LatexClass | undefined {
  if (!use.name.startsWith("egpubl")) return undefined;
  const late = has2012(use) ?? ![...use.document.packages].some((name) => EARLY_EVENT.test(name));
  const early = { writes: { ccs1998: [CCSCAT] }, place: endOfAbstract };
  if (!late) return { ...early, scheme: "ccs1998", requires: ["ccs1998"] };
  return { ...with2012Commands(early, use), printCommand: "printccsdesc" };
}
