import { addToGroup } from "../../groups.ts";
import type { Choice } from "../../paper/paper.ts";
import { areaOf, type Concept } from "../../taxonomy/taxonomy.ts";
import { writeProse } from "./prose.ts";

/** A stretch of rich text. */
export interface Run {
  readonly text: string;
  readonly style?: "bold" | "italic";
}

const STYLES = new Map<number | undefined, Run["style"]>([
  [500, "bold"],
  [300, "italic"],
]);

const joined = (items: readonly Run[][], separator: string): Run[] =>
  items.flatMap((runs, at) => (at > 0 ? [{ text: separator }, ...runs] : runs));

/**
 * Concepts of one scheme, as ACM prints them. In 2012 that is `• Area → Concept; Concept; • Area →
 * Concept`, with areas and weight 500 in bold, and weight 300 in italics.
 */
export function lineRuns(choices: readonly Choice[]): Run[] {
  if (choices[0] && choices[0].concept.scheme !== "ccs2012") return [{ text: writeProse(choices) }];
  const byArea = new Map<Concept, Choice[]>();
  for (const choice of choices) addToGroup(byArea, areaOf(choice.concept), choice);
  const groups = [...byArea].map(([area, members]): Run[] => {
    const leaves = members
      .filter(({ concept }) => concept !== area)
      .map(({ concept, weight }) => [{ text: concept.label, style: STYLES.get(weight) }]);
    const arrow = leaves.length > 0 ? [{ text: " → " }] : [];
    return [{ text: "• " }, { text: area.label, style: "bold" }, ...arrow, ...joined(leaves, "; ")];
  });
  return joined(groups, "; ");
}
