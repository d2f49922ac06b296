import { CRCAT } from "../forms/category-lists.ts";
import { afterAbstract } from "../write/place.ts";
import { has2012, with2012Commands, type ClassUse, type LatexClass } from "./latex-class.ts";

/** SIGGRAPH's class before acmart. */
export function acmsiggraph(use: ClassUse): LatexClass | undefined {
  if (!use.name.startsWith("acmsiggraph")) return undefined;
  const early = { writes: { ccs1998: [CRCAT] }, place: afterAbstract };
  if (!has2012(use)) return { ...early, scheme: "ccs1998", requires: ["ccs1998"] };
  return { ...with2012Commands(early, use), printCommand: "conceptlist" };
}
