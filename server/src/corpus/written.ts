/** How concepts stand in a cell. */
import type { Choice } from "../paper/paper.ts";
import type { LabelStyle } from "./label-style.ts";

/** Follows each label that `fix --insert` writes. Whoever deletes it takes the label for their own. */
export const MODEL_MARK = " (model-labelled)";

export const markedNames = (choices: readonly Choice[], { nameOf }: LabelStyle): string[] =>
  choices.map(({ concept }) => nameOf(concept) + MODEL_MARK);

/** XML or LaTeX, as ACM's generator gives it and as authors paste it into a form. */
export const isMarkup = (text: string): boolean =>
  /<\/?(?:ccs2012|concept)|\\ccsdesc|\\category\s*\{/.test(text);
